"""Races with modules set up by hand, with upgrades that tuning does not touch."""

from dataclasses import replace

import engines
from engines.dynamic_racing.state import Garage
from engines.dynamic_racing.upgrades import UPGRADES, Upgrade
from engines.dynamic_racing.weather import Weather
from tests.engines.dynamic_racing import builders
from tests.engines.dynamic_racing.builders import cards

GAME = "dynamic-racing"
EVERYTHING = {"garage": "draft", "weather": True}


def _design(*speeds, **symbols):
    return Upgrade("test", speeds or (2,), **symbols)


TEST_UPGRADES = {
    "plain": _design(),
    "plus": _design(plus=1),
    "plusplus": _design(0, plus=2),
    "either": _design(1, 4),
    "costs1": _design(6, cost=1, cooldown=1, limit=2),
    "costs2": _design(8, cost=2),
    "scrap2": _design(scrap=2),
    "wider": _design(limit=1),
    "tighter": _design(limit=-2),
    "cools": _design(cooldown=1),
    "slip1": _design(slipstream=1),
    "slip3": _design(slipstream=3, refresh=True),
    "calm2": _design(calm=2),
    "salvage2": _design(salvage=2),
    "direct": _design(direct=True),
    "directcost": _design(3, direct=True, cost=1, limit=2, scrap=1),
    "directcool": _design(1, direct=True, cooldown=1, slipstream=1),
    "surge": _design(surge=True),
    "refresh": _design(refresh=True),
}
"""Those that name no speed have speed 2."""


def end_turn(*, adrenaline=False, slipstream=0, **lists):
    action = {"type": "end_turn", "adrenaline": adrenaline, "slipstream": slipstream}
    return {**action, **{name: cards(text) for name, text in lists.items()}}


def step(kind, **fields):
    moves = kind in ("accelerate", "direct", "surge")
    return {"type": kind, **({"adrenaline": False} if moves else {}), **fields}


class Race(builders.Race):
    """With the garage, unless told otherwise. `weather` is its kind, and then each token."""

    def __init__(self, *cars, garage=True, weather="", **set_up):
        super().__init__(*cars, **set_up)
        piles = [car.hand + car.deck + car.discard for car in self.cars]
        owned = [tuple(sorted(card for card in pile if card in UPGRADES)) for pile in piles]
        kind, *tokens = weather.split() or [None]
        self.state = self.match.snapshot().state = replace(
            self.state,
            garage=Garage(owned, [()] * len(owned)) if garage else None,
            weather=kind and Weather(kind, tuple(tokens)),
        )
        self.match.snapshot().options |= {
            "garage": "random" if garage else "off",
            "weather": bool(kind),
        }

    def step(self, kind, **fields):
        return self.play(step(kind, **fields))

    def end(self, **choices):
        return self.play(end_turn(**choices))

    @property
    def types(self):
        return {action["type"] for action in self.match.legal_actions(0)}


def random_moves(players, seed, **options):
    """Each decision of a race, before it is played. Every type of action is as likely."""
    match, rng = engines.new_match(GAME, players, seed, options), engines.Rng.seeded(seed).fork()
    while not match.over:
        seat = match.waiting[0]
        actions = match.legal_actions(seat)
        kind = rng.choice(sorted({action["type"] for action in actions}))
        action = rng.choice([action for action in actions if action["type"] == kind])
        yield match, seat, action
        match.play(seat, action)
