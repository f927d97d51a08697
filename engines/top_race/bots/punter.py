"""A seat as it is imagined in a playout: its cards, its money, and the habits of `normal`."""

from dataclasses import dataclass

from engines.top_race.bots.judgement import Weights, paid_at, standing
from engines.top_race.bots.knowledge import steps_for
from engines.top_race.bots.normal import BET_STAKE, STEP_IN_HAND
from engines.top_race.cards import CARS, Card
from engines.top_race.field import Field
from engines.top_race.market import SHARES_TRADED
from engines.top_race.money import BET_PAYOUTS


@dataclass(slots=True)
class Punter:
    """Its parts are replaced, never changed, so copies share them."""

    hand: list[Card]
    cash: int
    holdings: dict[str, int]
    """How many times over it collects each car's prize: as the owner, or by shares."""
    bets: list[str]
    wishes: Weights
    """How much more it has riding on each car than on the average one."""
    thrift: float = 0.0
    """How much it minds a step that is lost for good, beyond its not being driven now."""

    def copy(self) -> "Punter":
        return Punter(self.hand, self.cash, self.holdings, self.bets, self.wishes, self.thrift)

    def take_sides(self, field: Field, stockmarket: bool) -> None:
        stakes: Weights = {**self.holdings}
        for car in self.bets:
            stakes[car] += BET_STAKE
        if stockmarket and field.spaces:
            stakes[self.fancies(field)[0]] += SHARES_TRADED
        average = sum(stakes.values()) / len(CARS)
        self.wishes = {car: stake - average for car, stake in stakes.items()}

    def fancies(self, field: Field) -> list[str]:
        """The racing cars, best prospect first."""
        steps = steps_for(self.hand)
        return sorted(
            field.spaces, key=lambda car: -standing(field, car) - STEP_IN_HAND * steps[car]
        )

    def bet(self, car: str) -> None:
        self.bets = [*self.bets, car]

    def trade(self, field: Field) -> None:
        """Sell the worst prospects for the best."""
        best, *others = self.fancies(field)
        holdings, wanted = self.holdings.copy(), SHARES_TRADED
        while wanted and others:
            worst = others.pop()
            sold = min(wanted, holdings[worst])
            holdings[worst] -= sold
            holdings[best] += sold
            wanted -= sold
        self.holdings = holdings

    def money(self, places: Weights, prizes: Weights) -> float:
        total = self.cash + sum(self.holdings[car] * prize for car, prize in prizes.items())
        for car, payouts in zip(self.bets, BET_PAYOUTS, strict=False):
            total += paid_at(payouts, places[car])
        return total
