"""Builders of positions, and shorthands for making moves and reading their results."""

import pytest

import engines
from engines.top_race.cards import CARS, DECK
from engines.top_race.field import Field
from engines.top_race.state import Sale
from tests.engines.top_race.strip import STRIP, across

RED_10 = "red 10"
RED_5 = "red 5"
WILD_5 = "white 5"
RED_4_YELLOW_2 = "red 4, yellow 2"
WITH_A_WILD = "red 6, white 4, yellow 2, black 1"
ALL_SIX = "red 6, orange 5, yellow 4, blue 3, black 2, green 1"
RED_AND_BLUE = "red and blue"


def card(face):
    """A card's id, from its lines (`red 4, yellow 2`) or its pair (`red and blue`)."""
    return next(c.id for c in DECK if face in (" and ".join(c.pair), _lines(c)))


def _lines(of):
    return ", ".join(f"{car} {steps}" for car, steps in of.lines)


def auction(players=3):
    """An auction that sells the cars in the order of `CARS`."""
    match = engines.new_match("top-race", players, seed=1)
    state = match.state
    state.field.spaces = dict(zip(CARS, map(state.field.spaces.get, state.grid), strict=True))
    state.grid, state.lot.car = CARS, CARS[0]
    return match


def bid(match, seat, amount, car=None):
    return match.play(seat, {"type": "bid", "car": car or match.state.lot.car, "amount": amount})


def pass_(match, seat, car=None):
    return match.play(seat, {"type": "pass", "car": car or match.state.lot.car})


def sell(match, buyer=None, price=10_000):
    """One seat bids, or none does, and all the others pass."""
    car = match.state.lot.car
    events = [] if buyer is None else bid(match, buyer, price)
    while car not in match.state.sales:
        events += pass_(match, match.waiting[0])
    return events


def race(
    *, players=2, home=(), off=(), owners=None, cards=8, stockmarket=False, options=None, **spaces
):
    """A race on the strip with seat 0 to play. Cars that are not placed stand in rows 0 and 1.

    The bets for the section lines that lie behind a car have been made, all on orange.
    """
    match = engines.new_match(
        "top-race", players, 1, {"stockmarket": stockmarket, **(options or {})}
    )
    match.snapshot().options["track"] = "strip"
    state = match.state
    parking = (space for space in across(0) + across(1) if space not in spaces.values())
    placed = {car: spaces[car] if car in spaces else next(parking) for car in _racing(home)}
    state.field = Field("strip", placed, list(off), list(home))
    state.phase, state.lot, state.grid, state.turn, state.starter = "play", None, CARS, 0, 0
    state.hands = [hand[:cards] for hand in state.hands]
    if not stockmarket:
        state.sales = {car: Sale((owners or {}).get(car), 0) for car in CARS}
    state.sections = 3 if home else max(STRIP.spaces[space].sector for space in placed.values())
    state.bets = [["orange"] * state.sections for _ in state.seats]
    state.bet_orders = tuple(tuple(state.field.order()) * (n < state.sections) for n in range(3))
    return match


def _racing(home):
    return [car for car in CARS if car not in home]


def all_but(*cars):
    return _racing(cars)


def give_card(match, face):
    """Put this card in place of the first in the hand that is to play; return its action."""
    match.state.hands[match.state.turn][0] = card(face)
    return {"type": "play", "card": card(face)}


def play(match, face):
    return match.play(match.state.turn, give_card(match, face))


def act(match, kind, **fields):
    """The first waited-for seat does this."""
    return match.play(match.waiting[0], {"type": kind, **fields})


def play_through(match, face):
    """Play a card and take the first of every choice that it brings."""
    events = play(match, face)
    while match.state.card is not None:
        events += match.play(match.state.turn, match.legal_actions(match.state.turn)[0])
    return events


def offered(match, field):
    """One field of the actions that the first waited-for seat is offered."""
    return [action[field] for action in match.legal_actions(match.waiting[0]) if field in action]


def view_field(match, key):
    return match.view(None)[key]


def car(match, colour):
    return view_field(match, "cars")[colour]


def event_fields(events, kind, *fields):
    """These fields of each event of one type."""
    found = [tuple(event[f] for f in fields) for event in events if event["type"] == kind]
    return [values[0] for values in found] if len(fields) == 1 else found


def assert_refused(match, seat, action, message, code="illegal_action"):
    """Assert that the action is refused with this message and code, and changes nothing."""
    before = match.dumps()
    with pytest.raises(engines.IllegalAction, match=message) as refusal:
        match.play(seat, action)
    assert refusal.value.code == code
    assert match.dumps() == before
    return refusal.value
