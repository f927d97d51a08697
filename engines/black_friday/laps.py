"""The beginning and end of the game, of a lap and of a turn."""

from itertools import islice

from engines.black_friday.scoring import score_lap, white_bonuses, whites_held
from engines.black_friday.state import (
    CHIPS_PER_COLOUR,
    COLOURS,
    LAPS,
    Finish,
    Setup,
    Shopper,
    State,
)
from engines.black_friday.view import lap_scores_view, whites_view
from engines.game import Event
from engines.rng import Rng

FINISHERS_TO_END_LAP = 2


def begin_game(players: int, setup: Setup, rng: Rng) -> tuple[State, list[Event]]:
    state = State(rng, setup, [Shopper() for _ in range(players)], stacks=[])
    return state, begin_lap(state)


def begin_lap(state: State) -> list[Event]:
    """Reset everything but the scores and the white chips, and deal fresh stacks."""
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
    heights = stack_heights(state.setup.far_end, len(state.shoppers) + 1, len(bag))
    chips = iter(bag)
    state.stacks = [(), *(tuple(islice(chips, height)) for height in heights)]


def stack_heights(stacks: int, full_height: int, chips: int) -> list[int]:
    """How many chips each stack gets. If there are too few, evenly spaced stacks get one less."""
    shortfall = max(0, stacks * full_height - chips)
    # Divide the aisle into one stretch for each missing chip, and take the middle of each.
    short = {(2 * stretch + 1) * stacks // (2 * shortfall) for stretch in range(shortfall)}
    return [full_height - (stack in short) for stack in range(stacks)]


def begin_turn(state: State) -> None:
    state.turn += 1
    state.game_turn += 1
    state.phase = "reveal"
    state.choosers = active_seats(state)


def active_seats(state: State) -> tuple[int, ...]:
    """The seats that are neither home nor out of cards."""
    return tuple([seat for seat, s in enumerate(state.shoppers) if s.home_turn is None and s.hand])


def end_turn(state: State) -> list[Event]:
    for shopper in state.shoppers:
        shopper.card = None
    if len(state.shoppers) - len(active_seats(state)) >= FINISHERS_TO_END_LAP:
        return end_lap(state)
    begin_turn(state)
    return []


def end_lap(state: State) -> list[Event]:
    finishes = tuple(Finish(s.chips, s.space, s.home_turn, s.last_card) for s in state.shoppers)
    state.finishes += (finishes,)
    for shopper, score in zip(state.shoppers, score_lap(finishes), strict=True):
        shopper.score += score.total
    scored = {"type": "lap_end", "lap": state.lap, "scores": lap_scores_view(finishes)}
    return [scored, *(end_game(state) if state.lap == LAPS else begin_lap(state))]


def end_game(state: State) -> list[Event]:
    for shopper, bonus in zip(state.shoppers, white_bonuses(whites_held(state)), strict=True):
        shopper.score += bonus
    state.phase = "over"
    state.choosers = ()
    return [{"type": "whites", "whites": whites_view(state)}]
