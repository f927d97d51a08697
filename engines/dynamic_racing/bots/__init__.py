"""The three bots. Each rebuilds a race from its view, and reasons with the real rules."""

from collections.abc import Mapping, Sequence

from engines.dynamic_racing.bots import driving, playouts
from engines.dynamic_racing.bots.worlds import imagine
from engines.game import Action, Strategy, View
from engines.rng import Rng

EASY_CHOICES = 4


def easy(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    """Takes any of the few best plans, and never thinks of accelerating or discarding."""
    race = imagine(view, rng)
    if race.phase == "plan":
        return rng.choice(driving.best_plans(race, view["seat"], EASY_CHOICES))
    return next(action for action in driving.best_reactions(race) if action["type"] == "react")


def normal(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    return driving.decide(imagine(view, rng), view["seat"])


def hard(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    return playouts.search(view, rng)


STRATEGIES: Mapping[str, Strategy] = {"easy": easy, "normal": normal, "hard": hard}
