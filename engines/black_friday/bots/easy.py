"""A shopper with no plan: any card, the shiniest chip, and home once the rush turns."""

from collections.abc import Sequence

from engines.black_friday.bots.world import imagine
from engines.black_friday.preview import preview_pick
from engines.game import Action, View
from engines.rng import Rng

WHIM = 0.35
"""How often it does just anything, short of leaving a chip behind."""


def easy(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    sensible = [action for action in actions if action["type"] != "pass"]
    rng.shuffle(sensible)
    if rng.random() < WHIM:
        return sensible[0]
    if view["phase"] == "gather":
        state = imagine(view, rng)
        return max(sensible, key=lambda a: preview_pick(state, view["seat"], a["colour"])["gain"])
    if view["phase"] == "move" and view["pivoted"]:
        return min(sensible, key=lambda action: action["to"])
    return sensible[0]
