"""Previews: what an action would do, computed from public facts alone."""

from engines.black_friday.movement import BOOSTS, card_destinations, rivals_holding
from engines.black_friday.scoring import full_sets, score_chips
from engines.black_friday.state import START, State, with_chip
from engines.game import Action, Json


def preview(state: State, seat: int, action: Action) -> Json:
    if state.phase == "reveal":
        return preview_card(state, seat, action["card"])
    if state.phase == "move":
        return preview_move(state, seat, action["to"])
    return preview_gather(state, seat, action.get("colour"))


def preview_card(state: State, seat: int, card: int) -> Json:
    sure_of_boost = card in BOOSTS and not rivals_holding(state, seat, card)
    sure = card_destinations(state, seat, card, sure_of_boost)
    boosted = card_destinations(state, seat, card, boosted=True)
    return {
        "to": list(sure),
        "if_boosted": [to for to in boosted if to not in sure],
        "sure_of_boost": sure_of_boost,
    }


def preview_move(state: State, seat: int, to: int) -> Json:
    space = state.shoppers[seat].space
    return {
        "distance": abs(to - space),
        "direction": "forward" if to > space else "back",
        "home": to == START,
        "pivot": to == state.setup.far_end and not state.pivoted,
    }


def preview_gather(state: State, seat: int, colour: str | None) -> Json:
    """The effect of taking a chip of this colour, or with None of passing."""
    chips_by_seat = [shopper.chips for shopper in state.shoppers]
    held = chips_by_seat[seat]
    before = sum(score_chips(tuple(chips_by_seat))[seat])
    if colour is not None:
        chips_by_seat[seat] = with_chip(held, colour)
    after = sum(score_chips(tuple(chips_by_seat))[seat])
    completes_set = full_sets(chips_by_seat[seat]) > full_sets(held)
    return {"points": after, "gain": after - before, "completes_set": completes_set}
