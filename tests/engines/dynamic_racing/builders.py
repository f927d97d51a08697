"""Races set up by hand, on tracks that tuning does not touch.

Cards are written as text: "12S T" is a 1, a 2, a Stress and a Turbo. A deck is written top first.
A word in small letters is an upgrade.
"""

import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

import engines
from engines.dynamic_racing.road import track_order
from engines.dynamic_racing.state import Car
from engines.dynamic_racing.tracks import Corner

RULES = ["standard", "engine"]
each_rule_set = pytest.mark.parametrize("rules", RULES)


def _track(*corners):
    return SimpleNamespace(
        length=40, laps=2, turbo=6, stress=3, corners=[Corner(*corner) for corner in corners]
    )


TEST_TRACKS = {
    "open": _track(),
    "bends": _track((20, 5), (23, 3)),
    "halves": _track((10, 20), (30, 20)),
    "hairpin": _track((20, 1)),
    "boundary": _track((2, 3), (39, 4)),
}
FINISH = 80


def cards(text):
    names = re.findall(r"[a-z]\w+|\S", text)
    return [{"S": "stress", "T": "turbo"}.get(card, card) for card in names]


def car(at, hand="0112234", *, spot=0, gear=1, deck="1234" * 3, discard="", engine=0):
    piles = sorted(cards(hand)), cards(deck)[::-1], cards(discard)
    return Car(at, spot, 3, gear, *piles, engine)


def plan(gear, laid, **more):
    return {"type": "plan", "gear": gear, "cards": cards(laid), **more}


def react(*, adrenaline=False, cool=0, slipstream=False, discard=""):
    choices = {"adrenaline": adrenaline, "cool": cool, "slipstream": slipstream}
    return {"type": "react", **choices, "discard": cards(discard)}


def accelerate(*, adrenaline=False, cool=0):
    return {"type": "accelerate", "adrenaline": adrenaline, "cool": cool}


class Race:
    """A race about to plan its first round. `me` is seat 0; a lone car gets a distant rival."""

    def __init__(self, *cars, track="open", rules="standard", version=None):
        cars = [*cars, car(-3)] if len(cars) == 1 else list(cars)
        self.match = engines.new_match("dynamic-racing", len(cars), 0, {"rules": rules}, version)
        self.match.snapshot().options["track"] = track
        self.state = replace(self.match.state, track=track, laps=2, cars=cars)
        self.match.snapshot().state = self.state
        self.state.order = tuple(track_order(self.state))
        self.cars, self.me = cars, cars[0]
        self.events = []

    def play(self, action, seat=0):
        self.events += self.match.play(seat, action)
        return self

    def drive(self, gear, laid):
        """Seat 0 plans this, the others idle, and play goes on until seat 0's turn."""
        return self.play(plan(gear, laid)).idle(until=0)

    def idle(self, until=None):
        """Everybody does the least that they can, until a seat's turn or the end of the round."""
        this_round = self.state.round
        while self.state.round == this_round and not self.match.over:
            seat = self.match.waiting[0]
            if self.state.turn and seat == until:
                break
            self.play(self.match.legal_actions(seat)[0], seat)
        return self

    def react(self, **choices):
        return self.play(react(**choices))

    def accelerate(self, **choices):
        return self.play(accelerate(**choices))

    def offered(self, field, seat=0):
        """The values that this field takes in a seat's legal actions."""
        values = [action[field] for action in self.match.legal_actions(seat) if field in action]
        return {tuple(value) if isinstance(value, list) else value for value in values}

    def refuses(self, action, code, rule, seat=0):
        before = self.match.dumps()
        with pytest.raises(engines.IllegalAction, match=rule) as refusal:
            self.match.play(seat, action)
        assert refusal.value.code == code
        assert action not in self.match.legal_actions(seat)
        assert self.match.dumps() == before

    def is_asked(self):
        """Whether seat 0 has to finish its turn."""
        return self.state.turn is not None and self.match.waiting == [0]

    def told(self, kind, *fields, seat=0):
        """These fields of each event of a kind that concerns this seat."""
        events = [e for e in self.events if e["type"] == kind and e.get("seat", seat) == seat]
        return [tuple(event[field] for field in fields) for event in events]

    def preview(self, action):
        return self.match.preview(0, action)

    @property
    def place(self):
        return self.me.position, self.me.spot

    @property
    def standings(self):
        return [result.seat for result in self.match.results]
