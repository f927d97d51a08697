"""The championship: a series for points, in which the leader has pole and upgrades are kept."""

from collections.abc import Sequence
from dataclasses import replace

from engines.dynamic_racing.cards import Cards
from engines.dynamic_racing.state import Race
from engines.dynamic_racing.upgrades import UPGRADES
from engines.game import Result
from engines.rng import Rng
from engines.series import Carry

POINTS = (9, 6, 4, 3, 2, 1)
"""By place. Seventh and eighth get none."""


def carry_over(state: Race, result: Result, carry: Carry) -> Carry:
    """A race without the garage leaves a driver's upgrades as they were."""
    points = POINTS[result.place - 1] if result.place <= len(POINTS) else 0
    kept = state.garage.upgrades[result.seat] if state.garage else carry.kept
    return replace(carry, total=carry.total + points, kept=kept)


def standing(carry: Carry) -> tuple[int, ...]:
    """Points, then the latest race, then the one before. Any place beats a missed race."""
    races = [(0, 0) if place is None else (1, -place) for place in reversed(carry.places)]
    return (carry.total, *(value for race in races for value in race))


def starting_grid(carried: Sequence[Carry], rng: Rng) -> list[int]:
    """By the standings, pole first. Those who have yet to race draw lots, at the back."""
    seats = list(range(len(carried)))
    rng.shuffle(seats)
    return sorted(seats, key=lambda seat: standing(carried[seat]), reverse=True)


def kept_upgrades(carried: Sequence[Carry]) -> list[Cards]:
    for carry in carried:
        for card in carry.kept:
            if card not in UPGRADES:
                raise ValueError(f"There is no upgrade {card!r:.40} to keep.")
    return [carry.kept for carry in carried]
