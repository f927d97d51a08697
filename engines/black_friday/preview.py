"""What a choice would do, from public facts alone."""

from engines.black_friday.movement import BOOSTS, reach, rivals_holding
from engines.black_friday.scoring import full_sets, score_hauls
from engines.black_friday.state import FAR_END, START, State, with_chip
from engines.game import Action, Json


def preview(state: State, seat: int, action: Action) -> Json:
    if state.phase == "reveal":
        return preview_card(state, seat, action["card"])
    if state.phase == "move":
        return preview_move(state, seat, action["to"])
    return preview_pick(state, seat, action.get("colour"))


def preview_card(state: State, seat: int, card: int) -> Json:
    space = state.shoppers[seat].space
    sure_of_boost = card in BOOSTS and not rivals_holding(state, seat, card)
    sure = reach(space, card, sure_of_boost, state.pivoted)
    return {
        "to": list(sure),
        "if_boosted": [to for to in reach(space, card, True, state.pivoted) if to not in sure],
        "sure_of_boost": sure_of_boost,
    }


def preview_move(state: State, seat: int, to: int) -> Json:
    space = state.shoppers[seat].space
    return {
        "distance": abs(to - space),
        "direction": "forward" if to > space else "back",
        "home": to == START,
        "pivot": to == FAR_END and not state.pivoted,
    }


def preview_pick(state: State, seat: int, colour: str | None) -> Json:
    hauls = [shopper.chips for shopper in state.shoppers]
    held = hauls[seat]
    before = sum(score_hauls(tuple(hauls))[seat])
    if colour is not None:
        hauls[seat] = with_chip(held, colour)
    after = sum(score_hauls(tuple(hauls))[seat])
    completes_set = full_sets(hauls[seat]) > full_sets(held)
    return {"points": after, "gain": after - before, "completes_set": completes_set}
