"""A shopper with no plan: any card, the shiniest chip, and home once the rush turns."""

from collections.abc import Sequence

from engines.black_friday.bots.from_view import state_from_view
from engines.black_friday.preview import preview_gather
from engines.game import Action, View
from engines.rng import Rng

WHIM = 0.35
"""How often it does just anything, short of leaving a chip behind or turning away from home."""


def easy(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    sensible = [action for action in actions if action["type"] != "pass"]
    homeward = view["phase"] == "move" and view["pivoted"]
    if homeward:
        # Even a whim goes the right way: nobody turns about and about in the aisle.
        here = view["seats"][view["seat"]]["space"]
        sensible = [action for action in sensible if action["to"] < here]
    rng.shuffle(sensible)
    if rng.random() < WHIM:
        return sensible[0]
    if view["phase"] == "gather":
        state = state_from_view(view, rng)
        return max(sensible, key=lambda a: preview_gather(state, view["seat"], a["colour"])["gain"])
    if homeward:
        return min(sensible, key=lambda action: action["to"])
    return sensible[0]
