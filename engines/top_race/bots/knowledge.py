"""A seat's view, read back into the terms of the rules."""

from dataclasses import dataclass

from engines.game import View
from engines.top_race.cards import CARS, DECK, Card
from engines.top_race.field import Field


@dataclass(slots=True)
class Knowledge:
    view: View
    seat: int
    players: int
    field: Field
    hand: list[Card]
    unseen: list[Card]
    """The cards in other hands, and any that were left out of the deal."""
    owners: dict[str, int | None]
    bets: list[str]
    shares: dict[str, int] | None

    @classmethod
    def of(cls, view: View) -> "Knowledge":
        cars, me = view["cars"], view["me"]
        field = Field(
            view["options"]["track"],
            spaces={car: cars[car]["space"] for car in CARS if cars[car]["space"] is not None},
            off=[car for car in view["order"] if cars[car]["off"]],
            home=[car for car in view["order"] if cars[car]["space"] is None],
        )
        hand = [card["id"] for card in me["hand"]]
        seen = set(hand).union(*view["played"])
        return cls(
            view,
            view["seat"],
            view["players"],
            field,
            hand=[DECK[card] for card in hand],
            unseen=[card for card in DECK if card.id not in seen],
            owners={car: cars[car]["owner"] for car in CARS},
            bets=me["bets"],
            shares=me["shares"],
        )

    @property
    def own_cars(self) -> list[str]:
        return [car for car in CARS if self.owners[car] == self.seat]

    @property
    def card(self) -> Card:
        """The card being resolved."""
        card: int = self.view["card"]["id"]
        return DECK[card]

    @property
    def pair(self) -> list[str]:
        """The leading car and the trailing one of the special card being resolved."""
        return sorted(self.card.pair, key=self.view["order"].index)

    @property
    def moving_car(self) -> str:
        """The car whose destination is being chosen."""
        car = self.card.lines[self.view["line"]].car
        named: str = self.view["wild"]
        return car if car in CARS else named


def steps_for(cards: list[Card]) -> dict[str, int]:
    """How many steps these cards print for each car."""
    totals = dict.fromkeys(CARS, 0)
    for card in cards:
        for car, steps in card.lines:
            if car in totals:
                totals[car] += steps
    return totals
