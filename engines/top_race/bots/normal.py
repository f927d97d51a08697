"""The `normal` bot: it looks one card ahead, and values everything relative to its rivals."""

from collections.abc import Sequence

from engines.game import Action, View
from engines.rng import Rng
from engines.top_race.bots.bidding import bid_up_to, normal_limit
from engines.top_race.bots.investing import ranked_investments
from engines.top_race.bots.policy import score_action
from engines.top_race.bots.sampling import state_from_view
from engines.top_race.bots.stakes import likely_payoffs, step_values
from engines.top_race.state import State


def choose(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    known, seat = state_from_view(view), view["seat"]
    if known.phase == "auction":
        return bid_up_to(normal_limit(known, seat), actions)
    return ranked_actions(known, seat, actions, rng)[0]


def ranked_actions(known: State, seat: int, actions: Sequence[Action], rng: Rng) -> list[Action]:
    """The choices of a decision in the race, best first."""
    if known.phase in ("bet", "trade"):
        return ranked_investments(known, seat, actions, rng)
    guesses = [likely_payoffs(known, each, len(known.bets[seat])) for each in known.seats]
    values = step_values(known, seat, guesses)
    return sorted(actions, key=lambda action: score_action(known, action, values), reverse=True)
