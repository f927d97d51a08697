"""Advice for one decision, with the figures that explain it."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from engines.analysis import FINALISTS, analyse, analyse_worlds
from engines.bots import Bot
from engines.comparison import SMALLEST_DIFFERENCE, is_clearly_better
from engines.game import Action, View
from engines.registry import find_game


@dataclass(frozen=True, slots=True)
class Hint:
    """An action, and the one to compare it with, each with the chance of winning after it."""

    action: Action
    chance: float | None = None
    alternative: Action | None = None
    alternative_chance: float | None = None


def find_hint(view: View, actions: Sequence[Action], seed: int) -> Hint:
    """The `hard` bot's action, unless the analysis finds one that is clearly better.

    The analysis alone would not do: once the winner is certain, all actions are alike to it.
    The alternative is the best action that is clearly worse, or else the next best. If that one
    came out ahead, it was by noise, and so it is given the same chance.
    """
    liked = Bot("hard", seed).choose(view, actions)
    if len(actions) == 1 or not find_game(view["game"]).can_analyse:
        return Hint(liked)
    finalists = _finalists(view, actions, liked, seed)
    outcomes = analyse_worlds(view, finalists, seed + 1)
    chances = [round(fmean(each), 4) for each in outcomes]
    ranking = sorted(range(len(finalists)), key=lambda index: -chances[index])
    advised = ranking[0] if is_clearly_better(outcomes[ranking[0]], outcomes[0]) else 0
    others = [index for index in ranking if index != advised]
    worse = [index for index in others if is_clearly_better(outcomes[advised], outcomes[index])]
    other = (worse or others)[0]
    chance = chances[advised]
    return Hint(finalists[advised], chance, finalists[other], min(chance, chances[other]))


def _finalists(view: View, actions: Sequence[Action], liked: Action, seed: int) -> list[Action]:
    """The bot's action, then the best others, and the best that seem to fall well short."""
    others = [action for action in actions if action != liked]
    if len(actions) <= FINALISTS:
        return [liked, *others]
    chances = analyse(view, others, seed, effort=0.5)
    ranking = sorted(range(len(others)), key=lambda index: -chances[index])
    best, rest = ranking[:2], ranking[2:]
    short = [i for i in rest if chances[i] <= chances[best[0]] - 2 * SMALLEST_DIFFERENCE]
    return [liked, *(others[index] for index in best + short[:2])]
