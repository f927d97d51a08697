"""The flow of a race: the draft, round after round, and the finish."""

from typing import Protocol

from engines.dynamic_racing import garage, turns
from engines.dynamic_racing.piles import refill_hand
from engines.dynamic_racing.planning import seal_plan, shift_and_lay
from engines.dynamic_racing.road import standings, track_order
from engines.dynamic_racing.rule_sets import rule_set_of
from engines.dynamic_racing.state import Race, Turn
from engines.dynamic_racing.stepwise import turns as stepwise_turns
from engines.game import Action, Event

ROUND_LIMIT = 100


class TurnRules(Protocol):
    def begin(self, race: Race, seat: int, events: list[Event]) -> None: ...

    def play(self, race: Race, turn: Turn, action: Action, events: list[Event]) -> None: ...


def turn_rules(race: Race) -> TurnRules:
    return stepwise_turns if race.has_modules else turns


def start(race: Race, events: list[Event]) -> None:
    """Shuffle the decks, deal the hands, and begin the first round."""
    for seat, car in enumerate(race.cars):
        race.rng.shuffle(car.deck)
        refill_hand(race, seat, [], events)
    _begin_round(race, events)


def waiting(state: Race) -> list[int]:
    if state.turn:
        return [state.turn.seat]
    if state.over:
        return []
    if state.draft:
        return [garage.picker(state, state.draft)]
    seats, cars = [], state.cars
    for seat in state.order:
        if cars[seat].plan is None:
            seats.append(seat)
    seats.sort()
    return seats


def apply(state: Race, seat: int, action: Action) -> list[Event]:
    events: list[Event] = []
    if turn := state.turn:
        turn_rules(state).play(state, turn, action, events)
        _continue_round(state, seat, events)
    elif state.draft:
        garage.pick(state, state.draft, action["card"], events)
        if not state.draft:
            start(state, events)
    else:
        seal_plan(state, seat, action)
        if not waiting(state):
            shift_and_lay(state, events)
            _begin_turn(state, state.order[0], events)
    return events


def _begin_round(race: Race, events: list[Event]) -> None:
    race.round += 1
    race.order = tuple(track_order(race))
    events.append({"type": "round", "round": race.round})


def _begin_turn(race: Race, seat: int, events: list[Event]) -> None:
    turn_rules(race).begin(race, seat, events)
    _continue_round(race, seat, events)


def _continue_round(race: Race, seat: int, events: list[Event]) -> None:
    """If the seat's turn is over, go on to the next turn, the next round or the end."""
    if race.turn:
        return
    round_over = seat == race.order[-1]
    if round_over if rule_set_of(race).places_at_round_end else race.cars[seat].finish_round:
        _place_finishers(race, events)
    if len(race.finishers) >= len(race.cars) - 1:
        _end_race(race, "flag", events)
    elif not round_over:
        _begin_turn(race, race.order[race.order.index(seat) + 1], events)
    elif race.round == ROUND_LIMIT:
        _end_race(race, "round_limit", events)
    else:
        _begin_round(race, events)


def _place_finishers(race: Race, events: list[Event]) -> None:
    """The cars that are across the final line take their places and leave the track."""
    for seat in track_order(race):
        if race.cars[seat].finish_round:
            race.finishers += (seat,)
            events.append({"type": "finish", "seat": seat, "place": len(race.finishers)})


def _end_race(race: Race, reason: str, events: list[Event]) -> None:
    race.over = True
    events.append({"type": "end", "reason": reason, "standings": standings(race)})
