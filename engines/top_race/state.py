"""The state of a game of Top Race, as plain data."""

from dataclasses import dataclass
from typing import Literal

from engines.codec import copier
from engines.top_race.field import Field

Phase = Literal["auction", "play", "wild", "move", "special", "bet", "trade", "over"]


@dataclass(slots=True)
class Lot:
    """The car that is being auctioned."""

    car: str
    bidders: list[int]
    """The seats that may bid for it, including those that have passed."""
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


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """The position before one choice on the card being resolved, kept for `undo`."""

    phase: Phase
    field: Field
    line: int
    wild: str | None
    sections: int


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
    """Each seat's holdings. The list is empty without the stock market."""
    sealed_bets: list[str | None]
    sealed_trades: list[Trade | None]
    lot: Lot | None = None
    starter: int = 0
    turn: int = 0
    card: int | None = None
    """The id of the card being resolved."""
    line: int = 0
    """The index of that card's next line."""
    wild: str | None = None
    """The car that was named for that card's wild line."""
    sections: int = 0
    """How many section lines the first car has crossed."""
    trade_due: bool = False
    long_odds: bool = False
    share_prices: bool = False
    bet_orders: tuple[tuple[str, ...], ...] = ((), (), ())
    """For each bet, the order of the cars when it was made. Empty until then, or if not saved."""
    checkpoints: tuple[Checkpoint, ...] = ()
    undos_used: int = 0
    """How many undos the card being resolved has had."""
    opening_cash: tuple[int, ...] = ()
    """In a series, what each seat began this race with. Otherwise it is empty."""

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def resolving_lines(self) -> bool:
        """Whether the game waits for a choice on one of a card's lines."""
        return self.phase in ("wild", "move")

    def owner_of(self, car: str) -> int | None:
        return self.sales[car].owner if car in self.sales else None

    def cars_of(self, seat: int) -> list[str]:
        return [car for car in self.grid if self.owner_of(car) == seat]

    def copy(self) -> "State":
        state = _shallow_copy(self)
        state.field = self.field.copy()
        state.hands = [hand.copy() for hand in self.hands]
        state.played = [cards.copy() for cards in self.played]
        state.cash = self.cash.copy()
        state.sales = self.sales.copy()
        state.bets = [cars.copy() for cars in self.bets]
        state.shares = [held.copy() for held in self.shares]
        state.sealed_bets = self.sealed_bets.copy()
        state.sealed_trades = self.sealed_trades.copy()
        state.lot = self.lot and self.lot.copy()
        return state


_shallow_copy = copier(State)
