"""The flow of a race: the grid, round after round, and the finish."""

from engines.dynamic_racing import turns
from engines.dynamic_racing.cards import STARTING_SPEED_CARDS, STRESS
from engines.dynamic_racing.piles import refill_hand
from engines.dynamic_racing.planning import seal_plan, shift_and_lay
from engines.dynamic_racing.road import standings, track_order
from engines.dynamic_racing.rule_sets import rule_set_of
from engines.dynamic_racing.state import Car, Race
from engines.game import Action, Event

ROUND_LIMIT = 100


def new_car(race: Race, position: int, spot: int) -> Car:
    """A car with the track's cards in its unshuffled deck."""
    stress = race.course.stress
    car = Car(position, spot, stress, deck=[*STARTING_SPEED_CARDS, *[STRESS] * stress])
    rule_set_of(race).deal_turbo(car, race.course.turbo)
    return car


def start(race: Race) -> list[Event]:
    """Put a car on each slot of the grid, deal the hands, and begin the first round."""
    events: list[Event] = [{"type": "grid", "order": [*race.grid]}]
    for seat in range(len(race.grid)):
        row, spot = divmod(race.grid.index(seat), 2)
        car = new_car(race, -1 - row, spot)
        race.rng.shuffle(car.deck)
        race.cars.append(car)
        refill_hand(race, seat, [], events)
    _begin_round(race, events)
    return events


def waiting(state: Race) -> list[int]:
    if state.turn:
        return [state.turn.seat]
    if state.over:
        return []
    seats, cars = [], state.cars
    for seat in state.order:
        if cars[seat].plan is None:
            seats.append(seat)
    seats.sort()
    return seats


def apply(state: Race, seat: int, action: Action) -> list[Event]:
    events: list[Event] = []
    if state.turn:
        turns.play(state, state.turn, action, events)
        _continue_round(state, seat, events)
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
    turns.begin(race, seat, events)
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
