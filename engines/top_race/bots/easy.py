"""The `easy` bot: it helps its own cars half the time, and ignores everybody else's."""

from collections.abc import Sequence

from engines.game import Action, View
from engines.rng import Rng
from engines.top_race import race, special
from engines.top_race.bots.bidding import bid_up_to
from engines.top_race.bots.forecast import steps_for
from engines.top_race.bots.sampling import state_from_view
from engines.top_race.state import State

_LIMITS = (30_000, 40_000, 50_000, 60_000, 70_000)
_ATTENTION = 0.5
"""How often it picks a card for its own cars, and not just any card."""


def choose(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    known, seat = state_from_view(view), view["seat"]
    liked, phase = _liked_cars(known, seat), known.phase
    if phase == "auction":
        return bid_up_to(rng.choice(_LIMITS) / (1 + len(known.cars_of(seat))), actions)
    if phase == "play" and rng.random() < _ATTENTION:
        return max(actions, key=lambda action: _steps_for_liked(action["card"], liked))
    if phase == "move" and race.line_in_play(known).car in liked:
        return max(actions, key=lambda action: known.field.road.rank[action["to"]])
    if phase == "special":
        wanted = "catch_up" if special.pair_in_play(known)[0] in liked else "force_off"
        return next((action for action in actions if action["type"] == wanted), actions[0])
    if phase == "trade":
        front = [car for car in view["order"] if car in known.field.spaces][:2]
        return rng.choice([action for action in actions if action["buy"][0] in front] or actions)
    return rng.choice([action for action in actions if action.get("car") in liked] or actions)


def _liked_cars(known: State, seat: int) -> list[str]:
    if not known.shares:
        return known.cars_of(seat)
    held = known.shares[seat]
    return [car for car in held if held[car] == max(held.values())]


def _steps_for_liked(card: int, liked: list[str]) -> int:
    steps = steps_for([card])
    return sum(steps[car] for car in liked)
