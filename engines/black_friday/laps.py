"""Setting up, and the beginning and end of a lap."""

from collections.abc import Sequence

from engines.black_friday.scoring import score_lap, white_bonuses, whites_held
from engines.black_friday.state import (
    CHIPS_PER_COLOUR,
    COLOURS,
    FAR_END,
    LAPS,
    Finish,
    Shopper,
    State,
)
from engines.black_friday.view import show_lap, show_whites
from engines.game import Event
from engines.rng import Rng

FINISHERS_TO_END_LAP = 2


def set_up(
    players: int, youngest_first: Sequence[int] | None, rng: Rng
) -> tuple[State, list[Event]]:
    if youngest_first is None:
        youngest_first = list(range(players))
        rng.shuffle(youngest_first)
    state = State(rng, [Shopper() for _ in range(players)], tuple(youngest_first), stacks=[])
    return state, begin_lap(state)


def begin_lap(state: State) -> list[Event]:
    state.shoppers = [
        Shopper(chips=("white",) * shopper.chips.count("white"), score=shopper.score)
        for shopper in state.shoppers
    ]
    deal_stacks(state)
    state.lap += 1
    state.turn = 0
    state.pivoted = False
    begin_turn(state)
    return [{"type": "lap_start", "lap": state.lap}]


def deal_stacks(state: State) -> None:
    bag = list(COLOURS) * CHIPS_PER_COLOUR
    for _ in range(sum(whites_held(state))):
        bag.remove("white")
    state.rng.shuffle(bag)
    height = len(state.shoppers) + 1
    state.stacks = [(), *(tuple(bag[n * height : (n + 1) * height]) for n in range(FAR_END))]


def begin_turn(state: State) -> None:
    state.turn += 1
    state.game_turn += 1
    state.phase = "reveal"
    state.choosers = still_shopping(state)


def still_shopping(state: State) -> tuple[int, ...]:
    """The seats that are neither home nor out of cards."""
    return tuple([seat for seat, s in enumerate(state.shoppers) if s.home_turn is None and s.hand])


def end_turn(state: State) -> list[Event]:
    for shopper in state.shoppers:
        shopper.card = None
    if len(state.shoppers) - len(still_shopping(state)) >= FINISHERS_TO_END_LAP:
        return end_lap(state)
    begin_turn(state)
    return []


def end_lap(state: State) -> list[Event]:
    finishes = tuple(Finish(s.chips, s.space, s.home_turn) for s in state.shoppers)
    state.finishes += (finishes,)
    for shopper, score in zip(state.shoppers, score_lap(finishes), strict=True):
        shopper.score += score.total
    scored = {"type": "lap_end", "lap": state.lap, "scores": show_lap(finishes)}
    return [scored, *(end_game(state) if state.lap == LAPS else begin_lap(state))]


def end_game(state: State) -> list[Event]:
    for shopper, bonus in zip(state.shoppers, white_bonuses(whites_held(state)), strict=True):
        shopper.score += bonus
    state.phase = "over"
    state.choosers = ()
    return [{"type": "whites", "whites": show_whites(state)}]
