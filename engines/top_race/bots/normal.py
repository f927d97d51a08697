"""A sound player: it backs the cars that its hand can drive, and wastes its rivals' steps."""

from collections.abc import Callable, Sequence

from engines.game import Action, View
from engines.rng import Rng
from engines.top_race.bots.bidding import bid_up_to
from engines.top_race.bots.judgement import Weights, chance_ahead, prospects, step_values
from engines.top_race.bots.knowledge import Knowledge
from engines.top_race.cards import DECK, WILD, Card
from engines.top_race.field import Field
from engines.top_race.money import PRIZES
from engines.top_race.race import wild_cars

_BID_SHARE = 0.75
"""How much of a car's expected prize it will pay."""
_LOST_STEP = 1.0
"""Every card is played some time, so a step that is lost counts beyond not being driven now."""
_VERGE_STEPS = 4
"""What being forced off costs a car, beyond its lead over its partner."""


def choose(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    known = Knowledge.of(view)
    if view["phase"] == "auction":
        return bid_up_to(_BID_SHARE * _expected_prize(known, view["auction"]["car"]), actions)
    return max(actions, key=appraiser(known))


def appraiser(known: Knowledge) -> Callable[[Action], float]:
    """A score for any action of the race: the higher, the better."""
    phase, field = known.view["phase"], known.field
    if phase in ("bet", "trade"):
        outlook = prospects(known)
        if phase == "bet":
            return lambda action: outlook[action["car"]]
        worth = outlook.__getitem__
        return lambda action: sum(map(worth, action["buy"])) - sum(map(worth, action["sell"]))
    values = step_values(known)
    if phase == "play":
        return lambda action: _card_value(field.copy(), DECK[action["card"]], values)
    if phase == "wild":
        steps = known.card.lines[known.view["line"]].steps
        return lambda action: _drive(field.copy(), action["car"], steps, values)
    if phase == "move":
        return lambda action: values[known.moving_car] * _progress(field, action["to"])
    return lambda action: _effect_value(field, known.card, action.get("to"), values)


def _expected_prize(known: Knowledge, car: str) -> float:
    outlook = prospects(known)
    behind = sum(chance_ahead(outlook[other] - outlook[car]) for other in outlook if other != car)
    place = int(behind)
    return PRIZES[place] + (behind - place) * (PRIZES[place + 1] - PRIZES[place])


def _progress(field: Field, space: int) -> float:
    """Steps towards the line; among equals, the space that ranks ahead."""
    return field.road.rank[space] / 1000 - field.road.to_go[space]


def _card_value(field: Field, card: Card, values: Weights) -> float:
    if card.pair:
        pair = field.leader_and_trailer(card.pair)
        if pair is None:
            return 0.0
        choices = (None, *field.catch_up_spaces(*pair))
        return max(_effect_value(field, card, space, values) for space in choices)
    total = 0.0
    for car, steps in card.lines:
        if car == WILD:
            car = max(wild_cars(field, card), key=values.__getitem__, default=WILD)
        if field.can_move(car):
            total += _drive(field, car, steps, values)
        elif car in field.off:
            total -= values[car] * _LOST_STEP * steps
    return total


def _drive(field: Field, car: str, steps: int, values: Weights) -> float:
    """Move a car as suits the seat, and say what that was worth."""
    to_go = field.road.to_go
    pick = max if values[car] > 0 else min
    end = pick(field.destinations(car, steps), key=lambda space: _progress(field, space))
    gained = to_go[field.spaces[car]] - to_go[end]
    lost = 0 if end == field.road.finish else steps - gained
    field.put(car, end)
    return values[car] * (gained - _LOST_STEP * lost)


def _effect_value(field: Field, card: Card, space: int | None, values: Weights) -> float:
    """The worth of catching up to a space, or with None of forcing off."""
    pair = field.leader_and_trailer(card.pair)
    assert pair is not None
    leader, trailer = pair
    start = _progress(field, field.spaces[trailer])
    if space is None:
        lead = _progress(field, field.spaces[leader]) - start
        return -values[leader] * (lead + _VERGE_STEPS)
    return values[trailer] * (_progress(field, space) - start)
