"""A casual player: it cheers its own cars on, and gives no thought to anybody else's."""

from collections.abc import Sequence

from engines.game import Action, View
from engines.rng import Rng
from engines.top_race.bots.bidding import bid_up_to
from engines.top_race.bots.knowledge import Knowledge, steps_for
from engines.top_race.cards import DECK

_LIMITS = (30_000, 40_000, 50_000, 60_000, 70_000)
_ATTENTION = 0.5
"""How often it picks a card for its own cars, and not just any card."""


def choose(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    known = Knowledge.of(view)
    liked = _liked_cars(known)
    phase = view["phase"]
    if phase == "auction":
        return bid_up_to(rng.choice(_LIMITS) / (1 + len(known.own_cars)), actions)
    if phase == "play" and rng.random() < _ATTENTION:
        return max(actions, key=lambda action: _steps_for_liked(action["card"], liked))
    if phase == "move" and known.moving_car in liked:
        return max(actions, key=lambda action: known.field.road.rank[action["to"]])
    if phase == "special":
        return _special(known, liked, actions)
    if phase == "trade":
        front = [car for car in view["order"] if car in known.field.spaces][:2]
        return rng.choice([action for action in actions if action["buy"][0] in front] or actions)
    return rng.choice([action for action in actions if action.get("car") in liked] or actions)


def _liked_cars(known: Knowledge) -> list[str]:
    held = known.shares
    if held is None:
        return known.own_cars
    return [car for car in held if held[car] == max(held.values())]


def _steps_for_liked(card: int, liked: list[str]) -> int:
    steps = steps_for([DECK[card]])
    return sum(steps[car] for car in liked)


def _special(known: Knowledge, liked: list[str], actions: Sequence[Action]) -> Action:
    """It forces off any car but its own."""
    wanted = "catch_up" if known.pair[0] in liked else "force_off"
    return next((action for action in actions if action["type"] == wanted), actions[0])
