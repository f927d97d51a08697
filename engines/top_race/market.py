"""The stock market: after each round of the table, everybody buys two shares and sells two."""

from functools import cache
from itertools import combinations_with_replacement

from engines.actions import Shape, read_type
from engines.errors import IllegalAction
from engines.game import Action, Event
from engines.top_race.cards import CARS
from engines.top_race.checks import check_car
from engines.top_race.state import State, Trade

STARTING_SHARES = 5
SHARES_TRADED = 2

_SHAPES: dict[str, Shape] = {"trade": {"buy": list[str], "sell": list[str]}}
_NO_TRADE = Trade((), ())


def as_action(trade: Trade) -> Action:
    return {"type": "trade", "buy": [*trade.buy], "sell": [*trade.sell]}


def actions(state: State, seat: int) -> list[Action]:
    # Not through `as_action`: up to 240 calls would add a third to the time.
    return [
        {"type": "trade", "buy": [*trade.buy], "sell": [*trade.sell]}
        for trade in _possible_trades(state, seat)
    ]


def check(state: State, seat: int, action: Action) -> Action:
    read_type(action, _SHAPES, "Buy two shares and sell two")
    buy, sell = action["buy"], action["sell"]
    if not buy and not sell and _possible_trades(state, seat) == (_NO_TRADE,):
        return as_action(_NO_TRADE)
    if len(buy) != SHARES_TRADED or len(sell) != SHARES_TRADED:
        raise IllegalAction("A trade buys two shares and sells two, whenever that is possible.")
    for car in buy + sell:
        check_car(car)
        if car in state.field.home:
            raise IllegalAction(f"The {car} car has finished, so its shares no longer trade.")
    for car in sell:
        if car in buy:
            raise IllegalAction(f"You cannot both buy and sell shares in the {car} car.")
        if sell.count(car) > state.shares[seat][car]:
            raise IllegalAction(f"You cannot sell more shares in the {car} car than you hold.")
    buy, sell = sorted(buy, key=CARS.index), sorted(sell, key=CARS.index)
    return {"type": "trade", "buy": buy, "sell": sell}


def seal(state: State, seat: int, action: Action, events: list[Event]) -> None:
    state.sealed_trades[seat] = Trade(tuple(action["buy"]), tuple(action["sell"]))
    trades = [trade for trade in state.sealed_trades if trade is not None]
    if len(trades) < len(state.seats):
        return
    for trader, trade in enumerate(trades):
        for car in trade.buy:
            state.shares[trader][car] += 1
        for car in trade.sell:
            state.shares[trader][car] -= 1
        state.sealed_trades[trader] = None
        events.append({**as_action(trade), "seat": trader, "audience": [trader]})
    state.trade_due = False
    events.append({"type": "trades_made"})


def _possible_trades(state: State, seat: int) -> tuple[Trade, ...]:
    held = state.shares[seat]
    return _trades(tuple((car, min(held[car], SHARES_TRADED)) for car in state.field.racing()))


@cache
def _trades(for_sale: tuple[tuple[str, int], ...]) -> tuple[Trade, ...]:
    """Every trade among these cars, given how many shares in each could be sold."""
    limits = dict(for_sale)
    pairs = list(combinations_with_replacement(limits, SHARES_TRADED))
    sales = [sell for sell in pairs if all(sell.count(car) <= limits[car] for car in sell)]
    trades = (_trade(buy, sell) for buy in pairs for sell in sales if not {*buy} & {*sell})
    return tuple(trades) or (_NO_TRADE,)


# The thousands of lists above share the 240 trades that there are.
_trade = cache(Trade)
