"""Monte Carlo playouts on the real rules, with a greedy policy in every seat."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from engines.game import Action, View
from engines.rng import Rng
from engines.search import Playouts
from engines.top_race import finish_card, flow, market
from engines.top_race.bots.chances import GUESS_ERRORS, guess_error, kind_of_stakes, lead_in
from engines.top_race.bots.forecast import ByCar, prospects
from engines.top_race.bots.policy import play_card, quick_card
from engines.top_race.bots.sampling import sample_even_world, state_from_view
from engines.top_race.bots.stakes import likely_payoffs, step_values
from engines.top_race.state import State

ANALYSED_CARDS = 3
"""How many cards follow a choice in the race. More would add more luck than knowledge."""
RACE_BUDGET = 240
MONEY_BUDGETS = {"auction": 280, "bet": 400, "trade": 600}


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
            _invest(state)
            self.values = _step_values(state)
        elif action["type"] == "finish_card":
            finish_card.apply(state, seat, [])
        else:
            play_card(state, action, self.values[seat])
        for _ in range(cards):
            _invest(state)
            if state.phase == "over":
                break
            values = self.values[state.turn]
            play_card(state, quick_card(state, values), values)


def analysis_playouts(view: View, rng: Rng) -> Playouts[Any]:
    """A choice in the race is played on from. One about money is judged as the cars stand."""
    known, seat = state_from_view(view), view["seat"]
    error = guess_error(view, GUESS_ERRORS[kind_of_stakes(view)])

    def race_on(start: Playout, action: Action) -> float:
        playout = start.copy()
        playout.play(seat, action, ANALYSED_CARDS)
        return lead_in(playout.state).chance(seat, error)

    def settle(start: State, action: Action) -> float:
        state = start.copy()
        flow.apply(state, seat, action, [])
        _invest(state)
        return lead_in(state).chance(seat, error)

    sample = partial(sample_even_world, known, view, rng)
    if known.phase in MONEY_BUDGETS:
        return Playouts(sample, settle, MONEY_BUDGETS[known.phase], world_cost=1)
    return Playouts(lambda: Playout.of(sample()), race_on, RACE_BUDGET, view["players"] // 2)


def _invest(state: State) -> None:
    """Make the bets and trades that are due."""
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
