"""A game of Top Race as plain data."""

from dataclasses import dataclass
from typing import Literal

from engines.top_race.field import Field

Phase = Literal["auction", "play", "wild", "move", "special", "bet", "trade", "over"]


@dataclass(slots=True)
class Lot:
    """The car on the block."""

    car: str
    bidders: list[int]
    """The seats that the rules let bid for it."""
    passed: list[int]
    bid: int = 0
    bidder: int | None = None

    def copy(self) -> "Lot":
        return Lot(self.car, self.bidders.copy(), self.passed.copy(), self.bid, self.bidder)


@dataclass(frozen=True, slots=True)
class Sale:
    owner: int | None
    price: int


@dataclass(frozen=True, slots=True)
class Trade:
    buy: tuple[str, ...]
    sell: tuple[str, ...]


@dataclass(slots=True)
class State:
    phase: Phase
    field: Field
    grid: tuple[str, ...]
    """The cars in the order of the auction and of the start."""
    hands: list[list[int]]
    played: list[list[int]]
    cash: list[int]
    sales: dict[str, Sale]
    bets: list[list[str]]
    shares: list[dict[str, int]]
    """Each seat's holdings; no entries at all without the stock market."""
    sealed_bets: list[str | None]
    sealed_trades: list[Trade | None]
    lot: Lot | None = None
    starter: int = 0
    turn: int = 0
    card: int | None = None
    """The card being resolved, of which `line` is next; `wild` is the car named for its wild."""
    line: int = 0
    wild: str | None = None
    sections: int = 0
    """How many section lines the first car has crossed."""
    trade_due: bool = False

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    def cars_of(self, seat: int) -> list[str]:
        sales = self.sales
        return [car for car in self.grid if car in sales and sales[car].owner == seat]

    def copy(self) -> "State":
        return State(
            self.phase,
            self.field.copy(),
            self.grid,
            [*map(list.copy, self.hands)],
            [*map(list.copy, self.played)],
            self.cash.copy(),
            self.sales.copy(),
            [*map(list.copy, self.bets)],
            [*map(dict.copy, self.shares)],
            self.sealed_bets.copy(),
            self.sealed_trades.copy(),
            self.lot and self.lot.copy(),
            self.starter,
            self.turn,
            self.card,
            self.line,
            self.wild,
            self.sections,
            self.trade_due,
        )
