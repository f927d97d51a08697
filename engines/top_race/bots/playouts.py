"""Monte Carlo playouts on the real rules, with a greedy policy in every seat."""

from dataclasses import dataclass

from engines.game import Action
from engines.top_race import flow, market
from engines.top_race.bots.forecast import ByCar, prospects
from engines.top_race.bots.policy import play_card, quick_card
from engines.top_race.bots.stakes import likely_payoffs, step_values
from engines.top_race.state import State


@dataclass(slots=True)
class Playout:
    """A state in which every hand is known, and what a step by each car is worth to each seat."""

    state: State
    values: list[ByCar]

    @classmethod
    def of(cls, state: State) -> "Playout":
        return cls(state, _step_values(state))

    def copy(self) -> "Playout":
        return Playout(self.state.copy(), self.values)

    def play(self, seat: int, action: Action, cards: int) -> None:
        """Take this action, and play on by the policy until `cards` more cards have been played."""
        state = self.state
        if state.phase in ("bet", "trade"):
            flow.apply(state, seat, action, [])
            self._invest()
            self.values = _step_values(state)
        else:
            play_card(state, action, self.values[seat])
        for _ in range(cards):
            self._invest()
            if state.phase == "over":
                break
            values = self.values[state.turn]
            play_card(state, quick_card(state, values), values)

    def _invest(self) -> None:
        """Make the bets and trades that are due."""
        state = self.state
        while state.phase in ("bet", "trade"):
            seat = flow.waiting(state)[0]
            flow.apply(state, seat, _back_the_favourite(state, seat), [])


def _step_values(state: State) -> list[ByCar]:
    guesses = [likely_payoffs(state, seat, len(state.bets[seat])) for seat in state.seats]
    return [step_values(state, seat, guesses) for seat in state.seats]


def _back_the_favourite(state: State, seat: int) -> Action:
    """Bet on the car that looks best to this seat, or buy it with shares in the worst."""
    scores = prospects(state.field, state.hands[seat])
    *others, best = sorted(scores, key=scores.__getitem__)
    if state.phase == "bet":
        return {"type": "bet", "car": best}
    sell = [car for car in others for _ in range(state.shares[seat][car])][: market.SHARES_TRADED]
    if len(sell) < market.SHARES_TRADED:
        return market.actions(state, seat)[0]
    return {"type": "trade", "buy": [best] * len(sell), "sell": sell}
