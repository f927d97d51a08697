"""The three bots. Each rebuilds a race from its view, and reasons with the real rules."""

from collections.abc import Mapping, Sequence

from engines.dynamic_racing.bots import plain, policy, search, stepwise
from engines.dynamic_racing.bots.sampling import state_from_view
from engines.dynamic_racing.reactions import TurnOptions
from engines.dynamic_racing.stepwise.options import StepOptions
from engines.game import Action, Strategy, View
from engines.rng import Rng

EASY_CHOICES = 4


def easy(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    """Take any upgrade and any of the few best plans, and never accelerate or discard."""
    if view["phase"] == "draft":
        return rng.choice(actions)
    race = state_from_view(view, rng)
    if not race.turn:
        return rng.choice(policy.best_plans(race, view["seat"], EASY_CHOICES))
    if view["phase"] == "speed":
        return policy.decide(race, view["seat"])
    if race.turn.progress:
        ranked = stepwise.ranked_moves(StepOptions(race, race.turn))
    else:
        ranked = plain.ranked_reactions(TurnOptions(race, race.turn))
    return next(action for action in ranked if action["type"] != "accelerate")


def normal(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    if view["phase"] == "draft":
        return policy.best_pick(pick["card"] for pick in actions)
    return policy.decide(state_from_view(view, rng), view["seat"])


def hard(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    if view["phase"] == "draft":
        return normal(view, actions, rng)
    return search.best_action(view, rng)


STRATEGIES: Mapping[str, Strategy] = {"easy": easy, "normal": normal, "hard": hard}
