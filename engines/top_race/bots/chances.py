"""Each seat's chance of winning, from a state in which every hand and bet is known."""

from engines.chances import Features, weigh
from engines.game import final_chances
from engines.top_race import auction, flow, money
from engines.top_race.bots.bidding import bid_up_to, normal_limit
from engines.top_race.bots.evaluation import outlook
from engines.top_race.state import State

WEIGHTS = (1.0, 1.0)


def win_chances(state: State) -> list[float]:
    if state.phase == "over":
        return final_chances(money.standings(state))
    return weigh(features(state), WEIGHTS)


def features(state: State) -> Features:
    """Each seat's expected money, against the doubt about it, without and with the stock market."""
    if state.phase == "auction":
        state = _after_auction(state)
    totals, doubt, _ = outlook(state)
    return [(0, total / doubt) if state.shares else (total / doubt, 0) for total in totals]


def _after_auction(state: State) -> State:
    """A copy in which `normal` bidders have bought the cars that were left."""
    state = state.copy()
    while state.phase == "auction":
        seat = flow.waiting(state)[0]
        bid = bid_up_to(normal_limit(state, seat), auction.actions(state, seat))
        flow.apply(state, seat, bid, [])
    return state
