"""The `easy` bot: any card, the chip that scores most now, and homeward after the pivot."""

from collections.abc import Sequence

from engines.black_friday.bots.sampling import state_from_view
from engines.black_friday.preview import preview_gather
from engines.game import Action, View
from engines.rng import Rng

RANDOM_CHOICE_RATE = 0.35
"""How often it picks at random. Even then it never passes, and never turns away from home."""


def easy(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    candidates = [action for action in actions if action["type"] != "pass"]
    homeward = view["phase"] == "move" and view["pivoted"]
    if homeward:
        here = view["seats"][view["seat"]]["space"]
        candidates = [action for action in candidates if action["to"] < here]
    rng.shuffle(candidates)
    if rng.random() < RANDOM_CHOICE_RATE:
        return candidates[0]
    if view["phase"] == "gather":
        state, seat = state_from_view(view, rng), view["seat"]
        return max(candidates, key=lambda take: preview_gather(state, seat, take["colour"])["gain"])
    if homeward:
        return min(candidates, key=lambda move: move["to"])
    return candidates[0]
