"""Choosing the bet or the trade that is most likely to make a seat the richest."""

from collections.abc import Callable, Sequence
from math import tanh

from engines.game import Action
from engines.rng import Rng
from engines.top_race import market, money
from engines.top_race.bots.forecast import ByCar, prospects, sample_places
from engines.top_race.bots.sampling import sample_secrets
from engines.top_race.bots.stakes import likely_bets, payoffs, pick
from engines.top_race.cards import CARS
from engines.top_race.state import State

Places = dict[str, int]

GUESSES = 8
"""How many times the rivals' secrets are guessed."""
RACES_PER_GUESS = 8
MARGIN = 25_000
"""A lead of about this size still leaves a real doubt about who will be richest."""
MARKET_MARGIN = 100_000


def ranked_investments(
    known: State, seat: int, actions: Sequence[Action], rng: Rng
) -> list[Action]:
    """The bets or trades, best first, compared over sampled finishing orders.

    The best average is not the aim: a bet that the richest rival also holds gains nothing on it.
    """
    scores = prospects(known.field, known.hands[seat])
    samples = [sample for _ in range(GUESSES) for sample in _sample_leads(known, seat, scores, rng)]
    margin = MARKET_MARGIN if known.shares else MARGIN

    def chance_of_winning(action: Action) -> float:
        gain = _gain(known, seat, action)
        return sum([tanh((lead + gain(places)) / margin) for places, lead in samples])

    # Splitting a purchase between two cars is seldom best, and there are many ways to do it.
    focused = [action for action in actions if len(set(action.get("buy", ()))) < 2]
    return sorted(focused or actions, key=chance_of_winning, reverse=True)


def _sample_leads(known: State, seat: int, scores: ByCar, rng: Rng) -> list[tuple[Places, float]]:
    """Some finishing orders, each with the seat's lead over its richest rival before it acts."""
    state = sample_secrets(known, seat, len(known.bets[seat]), rng)
    if state.phase == "bet":
        index = len(state.bets[seat])
        for rival in state.seats:
            if rival != seat:
                state.bets[rival].append(pick(likely_bets(state, rival, index), rng))
    paid = [payoffs(state, each) for each in state.seats]
    samples = []
    for _ in range(RACES_PER_GUESS):
        places = sample_places(state.field, scores, rng)
        totals = [
            state.cash[each] + sum([paid[each][car][places[car]] for car in CARS])
            for each in state.seats
        ]
        samples.append((places, totals.pop(seat) - max(totals)))
    return samples


def _gain(state: State, seat: int, action: Action) -> Callable[[Places], float]:
    """What a bet or a trade adds to the seat's money, for any finishing order."""
    if action["type"] == "bet":
        car = action["car"]
        odds = money.odds(state, state.field.order(), car)
        payouts = money.bet_payouts(len(state.bets[seat]), odds)
        return lambda places: payouts[places[car]]
    trade, prizes = market.as_trade(action), money.PRIZES
    cost = market.cost(market.prices(state), trade)
    return lambda places: (
        sum([prizes[places[car]] for car in trade.buy])
        - sum([prizes[places[car]] for car in trade.sell])
        - cost
    )
