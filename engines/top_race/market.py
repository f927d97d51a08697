"""The stock market: after each round of the table, everybody buys two shares and sells two."""

from itertools import combinations_with_replacement

from engines.actions import Shape, read_type
from engines.errors import IllegalAction
from engines.game import Action, Event
from engines.top_race.cards import CARS, check_car
from engines.top_race.money import PRIZES
from engines.top_race.state import State, Trade

STARTING_SHARES = 5
SHARES_TRADED = 2

_SHAPES: dict[str, Shape] = {"trade": {"buy": list[str], "sell": list[str]}}
_NO_TRADE = Trade((), ())


def as_action(trade: Trade) -> Action:
    return {"type": "trade", "buy": [*trade.buy], "sell": [*trade.sell]}


def as_trade(action: Action) -> Trade:
    return Trade(tuple(action["buy"]), tuple(action["sell"]))


def prices(state: State) -> dict[str, int]:
    """A share's price for each racing car: half its place's prize, or 0 without `share_prices`."""
    field = state.field
    return {
        car: prize // 2 if state.share_prices else 0
        for car, prize in zip(field.order(), PRIZES, strict=True)
        if car in field.spaces
    }


def cost(price_of: dict[str, int], trade: Trade) -> int:
    """What a trade takes from the trader's cash. It is negative if the sales bring in more."""
    return sum(price_of[car] for car in trade.buy) - sum(price_of[car] for car in trade.sell)


def actions(state: State, seat: int) -> list[Action]:
    return [as_action(trade) for trade in _possible_trades(state, seat)]


def check(state: State, seat: int, action: Action) -> Action:
    read_type(action, _SHAPES, "Buy two shares and sell two")
    buy, sell = action["buy"], action["sell"]
    if not buy and not sell and _possible_trades(state, seat) == (_NO_TRADE,):
        return as_action(_NO_TRADE)
    if len(buy) != SHARES_TRADED or len(sell) != SHARES_TRADED:
        raise IllegalAction(
            "A trade buys two shares and sells two, whenever that is possible.", reason="trade_size"
        )
    for car in buy + sell:
        check_car(car)
        if car in state.field.home:
            raise IllegalAction(
                "The {car} car has finished, so its shares no longer trade.",
                reason="trade_in_finished_car",
                car=car,
            )
    for car in sell:
        if car in buy:
            raise IllegalAction(
                "You cannot both buy and sell shares in the {car} car.",
                reason="bought_and_sold",
                car=car,
            )
        if sell.count(car) > state.shares[seat][car]:
            raise IllegalAction(
                "You cannot sell more shares in the {car} car than you hold.",
                reason="too_few_shares",
                car=car,
            )
    buy, sell = sorted(buy, key=CARS.index), sorted(sell, key=CARS.index)
    return {"type": "trade", "buy": buy, "sell": sell}


def seal(state: State, seat: int, action: Action, events: list[Event]) -> None:
    """Keep a seat's trade secret, and make all the trades once the last one is in."""
    state.sealed_trades[seat] = as_trade(action)
    trades = [trade for trade in state.sealed_trades if trade is not None]
    if len(trades) < len(state.seats):
        return
    for trader, trade in enumerate(trades):
        for car in trade.buy:
            state.shares[trader][car] += 1
        for car in trade.sell:
            state.shares[trader][car] -= 1
        state.sealed_trades[trader] = None
        event = {**as_action(trade), "seat": trader, "audience": [trader]}
        if state.share_prices:
            event["cost"] = cost(prices(state), trade)
            state.cash[trader] -= event["cost"]
        events.append(event)
    state.trade_due = False
    events.append({"type": "trades_made"})


def _possible_trades(state: State, seat: int) -> tuple[Trade, ...]:
    held = state.shares[seat]
    pairs = list(combinations_with_replacement(state.field.racing(), SHARES_TRADED))
    sales = [sell for sell in pairs if all(sell.count(car) <= held[car] for car in sell)]
    trades = (Trade(buy, sell) for buy in pairs for sell in sales if set(buy).isdisjoint(sell))
    return tuple(trades) or (_NO_TRADE,)
