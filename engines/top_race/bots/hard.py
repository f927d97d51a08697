"""A searching player: it deals the unseen cards many times over and races each deal to its end."""

from collections.abc import Sequence
from dataclasses import dataclass

from engines.game import Action, View
from engines.rng import Rng
from engines.search import best_by_playouts
from engines.top_race.bots import normal
from engines.top_race.bots.bidding import bid_up_to
from engines.top_race.bots.judgement import Weights, step_values
from engines.top_race.bots.knowledge import Knowledge, steps_for
from engines.top_race.bots.playout import (
    Driver,
    drive,
    guess_hands,
    play_card,
    race_on,
    wishing_for,
)
from engines.top_race.cards import CARS, DECK, Card
from engines.top_race.field import Field
from engines.top_race.market import STARTING_SHARES
from engines.top_race.money import BET_PAYOUTS, PRIZES

_CANDIDATES = 4
"""Only this many of `normal`'s best choices are searched."""
_PLAYOUTS = {"auction": 60, "play": 200, "wild": 60, "move": 60, "special": 100, "bet": 150}
_TRADE_PLAYOUTS = 60
_BID_SHARE = 0.75


@dataclass(frozen=True, slots=True)
class World:
    """One guess at all that is hidden."""

    drivers: list[Driver]
    backed: list[list[str]]
    """The cars that each seat is taken to have put its money on."""


def choose(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    known = Knowledge.of(view)
    phase = view["phase"]
    if phase == "auction":
        return bid_up_to(_BID_SHARE * _expected_prize(known, rng), actions)
    wishes = step_values(known)
    if phase == "trade":
        return _trade(known, wishes, actions, rng)
    candidates = sorted(actions, key=normal.appraiser(known), reverse=True)[:_CANDIDATES]
    return best_by_playouts(
        candidates,
        lambda: _guess_world(known, wishes, rng),
        lambda world, action: _play_out(known, world, action),
        _PLAYOUTS[phase],
    )


def _guess_world(known: Knowledge, wishes: Weights, rng: Rng) -> World:
    hands = guess_hands(known, rng)
    backed = [_backed_cars(known, seat, hand) for seat, hand in enumerate(hands)]
    drivers = [
        Driver.holding(hand, wishes if seat == known.seat else wishing_for(backed[seat]))
        for seat, hand in enumerate(hands)
    ]
    return World(drivers, backed)


def _backed_cars(known: Knowledge, seat: int, hand: list[Card]) -> list[str]:
    """A seat's own cars; failing those, the one for which it has had the most steps."""
    owned = [car for car, owner in known.owners.items() if owner == seat]
    if owned:
        return owned
    steps = steps_for(hand + [DECK[card] for card in known.view["played"][seat]])
    return [max(CARS, key=steps.__getitem__)]


def _expected_prize(known: Knowledge, rng: Rng) -> float:
    """What the car on the block would win if this seat drove for it."""
    car = known.view["auction"]["car"]
    wishes = wishing_for([*known.own_cars, car])
    total = 0
    for _ in range(_PLAYOUTS["auction"]):
        drivers = _guess_world(known, wishes, rng).drivers
        order = race_on(known.field.copy(), drivers, rng.below(known.players))
        total += PRIZES[order.index(car)]
    return total / _PLAYOUTS["auction"]


def _trade(known: Knowledge, wishes: Weights, actions: Sequence[Action], rng: Rng) -> Action:
    worth = dict.fromkeys(CARS, 0)
    for _ in range(_TRADE_PLAYOUTS):
        drivers = _guess_world(known, wishes, rng).drivers
        order = race_on(known.field.copy(), drivers, known.view["turn"])
        for car, value in zip(order, PRIZES, strict=True):
            worth[car] += value
    return max(
        actions,
        key=lambda trade: (
            sum(worth[c] for c in trade["buy"]) - sum(worth[c] for c in trade["sell"])
        ),
    )


def _play_out(known: Knowledge, world: World, action: Action) -> float:
    field, drivers = known.field.copy(), world.drivers.copy()
    me, turn, bets = drivers[known.seat], known.view["turn"], known.bets
    if action["type"] == "bet":
        bets = [*bets, action["car"]]
    else:
        if action["type"] == "play":
            rest = [card for card in me.cards if card.id != action["card"]]
            drivers[known.seat] = Driver(me.wishes, rest)
        _finish_turn(known, field, action, me.wishes)
        turn = (turn + 1) % known.players
    return _lead(known, world, bets, race_on(field, drivers, turn))


def _finish_turn(known: Knowledge, field: Field, action: Action, wishes: Weights) -> None:
    """Carry out the action, and the rest of its card by habit."""
    kind, line = action["type"], known.view["line"]
    if kind == "play":
        play_card(field, DECK[action["card"]], wishes)
        return
    card = known.card
    if kind == "wild":
        drive(field, action["car"], card.lines[line].steps, wishes)
    elif kind == "move":
        field.put(known.moving_car, action["to"])
    else:
        leader, trailer = sorted(card.pair, key=known.view["order"].index)
        if kind == "force_off":
            field.off.append(leader)
        else:
            field.put(trailer, action["to"])
    field.rejoin()
    if card.lines:
        play_card(field, card, wishes, line + 1)


def _lead(known: Knowledge, world: World, bets: list[str], order: list[str]) -> float:
    """How much more the seat makes from this finish than its average rival."""
    prize = dict(zip(order, PRIZES, strict=True))
    lead: float = sum(row[order.index(car)] for car, row in zip(bets, BET_PAYOUTS, strict=False))
    if known.shares is not None:
        return lead + sum((known.shares[car] - STARTING_SHARES) * prize[car] for car in CARS)
    for car, owner in known.owners.items():
        if owner == known.seat:
            lead += prize[car]
        elif owner is not None:
            lead -= prize[car] / (known.players - 1)
    return lead
