"""Each seat's chance of winning, from a state in which every hand and bet is known or guessed."""

from math import hypot, sqrt
from statistics import fmean
from typing import NamedTuple

from engines.chances import Features, weigh
from engines.game import View, final_chances
from engines.top_race import auction, bets, flow, money
from engines.top_race.bots.bidding import bid_up_to, normal_limit
from engines.top_race.bots.evaluation import Outlook, outlook
from engines.top_race.bots.stakes import place_value
from engines.top_race.state import State

WEIGHTS = (1.02, 0.256)
LEAST_UNCERTAINTY = 5_000
STAKES_TO_COME = 30_000
"""How much a place comes to matter between two seats, by all the bets or trades of a race."""
STEPS_IN_A_RACE = 50
CARDS_IN_A_RACE = 40


class GuessError(NamedTuple):
    """How far the money of rivals whose bets or shares are guessed is from the truth."""

    bias: float = 0
    """They are this much richer, since they stake on what they know of their own cards."""
    spread: float = 0


GUESS_ERRORS = {
    "bets": GuessError(24_000, 31_000),
    "long odds": GuessError(88_000, 80_000),
    "shares": GuessError(195_000, 459_000),
    "priced shares": GuessError(142_000, 1_328_000),
}
"""At the end of a race, by the kind of stakes. `python -m bench.fit_guesses` fits them."""


class Lead(NamedTuple):
    """All that a seat's chance follows from."""

    totals: list[float]
    uncertainty: float
    any_home: bool

    def features(self) -> Features:
        """Each seat's expected money, against the uncertainty. It is surer once a car is home."""
        scores = [total / self.uncertainty for total in self.totals]
        return [(score, score * self.any_home) for score in scores]

    def chance(self, seat: int, error: GuessError) -> float:
        """For the seat that guessed its rivals' stakes."""
        totals = [total + error.bias * (each != seat) for each, total in enumerate(self.totals)]
        allowed = Lead(totals, hypot(self.uncertainty, error.spread), self.any_home)
        return weigh(allowed.features(), WEIGHTS)[seat]


def win_chances(state: State) -> list[float]:
    if state.phase == "over":
        return final_chances(money.standings(state))
    return weigh(features(state), WEIGHTS)


def features(state: State) -> Features:
    return lead_in(state).features()


def lead_in(state: State) -> Lead:
    if state.phase == "auction":
        state = _after_auction(state)
    expected = outlook(state)
    uncertainty = _uncertainty(state, expected) if expected.to_go else LEAST_UNCERTAINTY
    return Lead(expected.totals, uncertainty, bool(state.field.home))


def kind_of_stakes(view: View) -> str:
    if view["options"]["stockmarket"]:
        return "priced shares" if view["prices"] is not None else "shares"
    return "long odds" if view["odds"] else "bets"


def guess_error(view: View, at_the_end: GuessError) -> GuessError:
    """It grows with the stakes that have been made, as a sum of separate errors does."""
    if view["options"]["stockmarket"]:
        share = min(1, max(map(len, view["played"])) * view["players"] / CARDS_IN_A_RACE)
    else:
        share = view["bets_placed"] / len(money.BET_PAYOUTS)
    return GuessError(at_the_end.bias * share, at_the_end.spread * sqrt(share))


def _uncertainty(state: State, expected: Outlook) -> float:
    """About how far a lead may yet move: by the places still open, times the money on them."""
    _, payoffs, places, to_go = expected
    # The squares of the true places always have the same sum, so the rest is their variance.
    variance = sum([whole**2 - mean**2 for whole, mean in enumerate(places.values())])
    staked = fmean(
        [_variance([place_value(paid[car], places[car]) for paid in payoffs]) for car in to_go]
    )
    if state.shares:
        still_to_stake = sum(to_go.values()) / (len(places) * STEPS_IN_A_RACE)
    else:
        still_to_stake = 1 - bets.placed(state) / len(money.BET_PAYOUTS)
    return sqrt(LEAST_UNCERTAINTY**2 + variance * (staked + still_to_stake * STAKES_TO_COME**2))


def _variance(values: list[float]) -> float:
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
