"""Awards: a few statistics of a finished game in which one seat led all the others."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import zip_longest

from engines.game import Result, Statistics

MOST_AWARDS = 4
MOST_FOR_ONE_SEAT = 2


@dataclass(frozen=True, slots=True)
class Award:
    """A seat alone had the highest figure, `value`, in a statistic."""

    statistic: str
    seat: int
    value: int


def pick_awards(statistics: Statistics, results: Sequence[Result]) -> list[Award]:
    """Give each seat its clearest lead, last place first, and then each a second one.

    The winner has the podium, so the awards go first to those who have nothing else.
    """
    leads = [_leads(statistics, result.seat)[:MOST_FOR_ONE_SEAT] for result in reversed(results)]
    return [award for awards in zip_longest(*leads) for award in awards if award][:MOST_AWARDS]


def _leads(statistics: Statistics, seat: int) -> list[Award]:
    """Where a seat is the sole leader, widest margin first. Ties keep the game's order."""
    margins = {name: _margin(figures, seat) for name, figures in statistics.items()}
    led = sorted((name for name in margins if margins[name] > 0), key=lambda name: -margins[name])
    return [Award(name, seat, statistics[name][seat]) for name in led]


def _margin(figures: Sequence[int], seat: int) -> Fraction:
    """The share of a seat's figure by which it beats the best of the others."""
    own, best_rival = figures[seat], max([*figures[:seat], *figures[seat + 1 :]], default=0)
    return Fraction(own - best_rival, own) if own > 0 else Fraction(0)
