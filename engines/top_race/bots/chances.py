"""Each seat's chance of winning, from a state in which every hand and bet is known."""

from math import sqrt
from statistics import fmean

from engines.chances import Features, weigh
from engines.game import final_chances
from engines.top_race import auction, bets, flow, money
from engines.top_race.bots.bidding import bid_up_to, normal_limit
from engines.top_race.bots.evaluation import Outlook, outlook
from engines.top_race.bots.stakes import place_value
from engines.top_race.state import State

WEIGHTS = (1.02, 0.256)
LEAST_DOUBT = 5_000
STAKES_TO_COME = 30_000
"""How much a place comes to matter between two seats, by all the bets or trades of a race."""
STEPS_IN_A_RACE = 50


def win_chances(state: State) -> list[float]:
    if state.phase == "over":
        return final_chances(money.standings(state))
    return weigh(features(state), WEIGHTS)


def features(state: State) -> Features:
    """Each seat's expected money, against the doubt about it. It is surer once a car is home."""
    if state.phase == "auction":
        state = _after_auction(state)
    expected = outlook(state)
    doubt = _doubt(state, expected)
    return [(total / doubt, total / doubt * bool(state.field.home)) for total in expected.totals]


def _doubt(state: State, expected: Outlook) -> float:
    """About how far a lead may yet move: by the places still open, times the money on them."""
    _, payoffs, places, to_go = expected
    # The squares of the true places always have the same sum, so the rest is their variance.
    variance = sum([whole**2 - mean**2 for whole, mean in enumerate(places.values())])
    staked = fmean(
        [_spread([place_value(paid[car], places[car]) for paid in payoffs]) for car in to_go]
    )
    if state.shares:
        still_to_stake = sum(to_go.values()) / (len(places) * STEPS_IN_A_RACE)
    else:
        still_to_stake = 1 - bets.placed(state) / len(money.BET_PAYOUTS)
    return sqrt(LEAST_DOUBT**2 + variance * (staked + still_to_stake * STAKES_TO_COME**2))


def _spread(values: list[float]) -> float:
    """As `statistics.variance`, whose exact fractions are too slow for a playout."""
    mean = fmean(values)
    return sum([(value - mean) ** 2 for value in values]) / (len(values) - 1)


def _after_auction(state: State) -> State:
    """A copy in which `normal` bidders have bought the cars that were left."""
    state = state.copy()
    while state.phase == "auction":
        seat = flow.waiting(state)[0]
        bid = bid_up_to(normal_limit(state, seat), auction.actions(state, seat))
        flow.apply(state, seat, bid, [])
    return state
