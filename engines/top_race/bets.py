"""The three secret bets on the winner."""

from engines.actions import Shape, read_type
from engines.errors import IllegalAction
from engines.game import Action, Event
from engines.top_race.checks import check_car
from engines.top_race.state import State

_SHAPES: dict[str, Shape] = {"bet": {"car": str}}


def placed(state: State) -> int:
    """How many bets each player has made."""
    return len(state.bets[0])


def actions(state: State, seat: int) -> list[Action]:
    return [{"type": "bet", "car": car} for car in state.field.racing()]


def check(state: State, seat: int, action: Action) -> Action:
    read_type(action, _SHAPES, "Bet on a car")
    car = action["car"]
    check_car(car)
    if car in state.field.home:
        raise IllegalAction(f"The {car} car has finished, so it cannot be bet on.")
    return {"type": "bet", "car": car}


def seal(state: State, seat: int, action: Action, events: list[Event]) -> None:
    state.sealed_bets[seat] = action["car"]
    cars = [car for car in state.sealed_bets if car is not None]
    if len(cars) < len(state.seats):
        return
    number = placed(state) + 1
    for bettor, car in enumerate(cars):
        state.bets[bettor].append(car)
        state.sealed_bets[bettor] = None
        events.append(
            {"type": "bet", "seat": bettor, "number": number, "car": car, "audience": [bettor]}
        )
    events.append({"type": "bets_placed", "number": number})
