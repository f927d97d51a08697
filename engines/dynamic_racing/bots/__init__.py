"""The three bots. Each rebuilds a race from its view, and reasons with the real rules."""

from collections.abc import Mapping, Sequence

from engines.dynamic_racing.bots import policy, search
from engines.dynamic_racing.bots.sampling import state_from_view
from engines.dynamic_racing.reactions import TurnOptions
from engines.game import Action, Strategy, View
from engines.rng import Rng

EASY_CHOICES = 4


def easy(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    """Take any of the few best plans, and never accelerate or discard."""
    race = state_from_view(view, rng)
    if race.turn:
        ranked = policy.ranked_reactions(TurnOptions(race, race.turn))
        return next(action for action in ranked if action["type"] == "react")
    return rng.choice(policy.best_plans(race, view["seat"], EASY_CHOICES))


def normal(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    return policy.decide(state_from_view(view, rng), view["seat"])


def hard(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    return search.best_action(view, rng)


STRATEGIES: Mapping[str, Strategy] = {"easy": easy, "normal": normal, "hard": hard}
