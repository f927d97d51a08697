"""Rebuilding the state from a view, and guessing what the view does not show."""

from engines.black_friday.choices import legal_actions
from engines.black_friday.state import Chips, Finish, Setup, Shopper, State
from engines.game import Json, View
from engines.rng import Rng


def sample_state(view: View, rng: Rng) -> State:
    """The whole state. Rivals who have sealed a choice have made any one."""
    state = state_from_view(view, rng)
    state.finishes = tuple(tuple(map(_finish_from_view, lap)) for lap in view["lap_scores"])
    for seat in state.choosers:
        if seat == view["seat"]:
            state.shoppers[seat].sealed = view["me"]["sealed"]
        elif seat not in view["waiting"]:
            state.shoppers[seat].sealed = rng.choice(legal_actions(state, seat))
    return state


def state_from_view(view: View, rng: Rng) -> State:
    """All that a decision depends on: no past laps, no sealed choice, and `rng` for later deals."""
    return State(
        rng,
        Setup(len(view["stacks"]) - 1, view["photo_finish"], tuple(view["youngest_first"])),
        [_shopper_from_view(seat) for seat in view["seats"]],
        [tuple(stack) for stack in view["stacks"]],
        view["lap"],
        view["turn"],
        view["game_turn"],
        view["phase"],
        view["pivoted"],
        tuple(view["choosers"]),
        tuple(view["queue"]),
    )


def _shopper_from_view(seat: Json) -> Shopper:
    return Shopper(
        space=seat["space"],
        hand=tuple(seat["hand"]),
        chips=_chips_from_view(seat["chips"]),
        score=seat["score"],
        card=seat["card"],
        home_turn=seat["home_turn"],
        last_card=seat["last_card"],
    )


def _finish_from_view(score: Json) -> Finish:
    chips = _chips_from_view(score["chips"])
    return Finish(chips, score["space"], score["home_turn"], score.get("last_card"))


def _chips_from_view(counts: dict[str, int]) -> Chips:
    return tuple(sorted(colour for colour, count in counts.items() for _ in range(count)))
