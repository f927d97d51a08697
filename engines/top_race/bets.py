"""The three secret bets on the winner."""

from engines.actions import Shape, read_type
from engines.errors import IllegalAction
from engines.game import Action, Event
from engines.top_race import money
from engines.top_race.cards import check_car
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
        raise IllegalAction(
            "The {car} car has finished, so it cannot be bet on.",
            reason="bet_on_finished_car",
            car=car,
        )
    return {"type": "bet", "car": car}


def seal(state: State, seat: int, action: Action, events: list[Event]) -> None:
    """Keep a seat's bet secret, and place all the bets once the last one is in."""
    state.sealed_bets[seat] = action["car"]
    cars = [car for car in state.sealed_bets if car is not None]
    if len(cars) < len(state.seats):
        return
    index, order = placed(state), tuple(state.field.order())
    state.bet_orders = (*state.bet_orders[:index], order, *state.bet_orders[index + 1 :])
    for bettor, car in enumerate(cars):
        state.bets[bettor].append(car)
        state.sealed_bets[bettor] = None
        odds = money.odds_field(state, money.odds(state, order, car))
        bet = {"type": "bet", "seat": bettor, "number": index + 1, "car": car, **odds}
        events.append({**bet, "audience": [bettor]})
    events.append({"type": "bets_placed", "number": index + 1})
