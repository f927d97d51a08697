"""Each shopper's chance of winning, from the scores, the chips and the race home."""

from math import sqrt
from statistics import fmean

from engines.black_friday.bots.chip_values import final_value, potential_value, values_after_taking
from engines.black_friday.bots.race import arrival_of, expected_multiplier
from engines.black_friday.scoring import white_bonuses, whites_held
from engines.black_friday.state import LAPS, State
from engines.chances import Features, weigh
from engines.game import final_chances, rank

WEIGHTS = (0.0472, 0.0371, 0.0273, 0.177, 0.0826, -0.139)
TURNS_IN_A_LAP = 6
"""For the share of a lap's luck that is still to come on the way home."""
LEAST_LUCK = 0.05


def win_chances(state: State) -> list[float]:
    if state.phase == "over":
        return final_chances(rank([shopper.score for shopper in state.shoppers]))
    return weigh(features(state), WEIGHTS)


def features(state: State) -> Features:
    """What each seat has and may expect, which counts for more as the luck to come runs out."""
    seats, laps_left = range(len(state.shoppers)), LAPS - state.lap
    # Before the pivot, nobody is ahead in the race home.
    arrivals = [arrival_of(state, seat) if state.pivoted else 0.0 for seat in seats]
    turns_left = sorted(arrivals)[1] + (state.phase != "gather")
    lap_to_come = min(1.0, turns_left / TURNS_IN_A_LAP) if state.pivoted else 1.0
    luck = sqrt(LEAST_LUCK + laps_left + lap_to_come)
    bonuses = white_bonuses(whites_held(state))
    progress = fmean([shopper.space for shopper in state.shoppers]) / state.setup.far_end
    rows = []
    for seat, shopper in enumerate(state.shoppers):
        multiplier = expected_multiplier(arrivals[seat], arrivals[:seat] + arrivals[seat + 1 :])
        points = _chips_value(state, seat, lap_to_come) * multiplier
        chips_to_come = max(0, min(arrivals[seat] - (state.phase == "gather"), turns_left))
        figures = (
            shopper.score + bonuses[seat],
            points * state.pivoted,
            points * (not state.pivoted),
            chips_to_come * multiplier,
            len(shopper.chips) * lap_to_come,
            shopper.space * progress * (not state.pivoted),
        )
        rows.append([figure / luck for figure in figures])
    return rows


def _chips_value(state: State, seat: int, lap_to_come: float) -> float:
    """What a shopper's chips will score. Unfinished sets count while there is time for them."""
    shopper = state.shoppers[seat]
    final = final_value(shopper.chips, 0)
    if shopper.home_turn is not None:
        return final
    if seat in state.queue:
        values = values_after_taking(shopper.chips, 0)
        return max(map(values.__getitem__, state.stacks[shopper.space]))
    return final + sqrt(lap_to_come) * (potential_value(shopper.chips, 0) - final)
