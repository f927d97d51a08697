"""A simple straight track, so that tests of the rules do not depend on the real ones.

Forty rows of three lanes, lane 0 being the inner one. Rows 14 to 16 are a narrow with lane 1
alone. Section lines come before rows 10, 18 and 30. Over the last two rows, the outer lane has
three spaces.
"""

from functools import cache
from types import SimpleNamespace

from engines.top_race.tracks import Space

_ROW = 6
_END = 40 * _ROW
_SECTIONS = (10, 18, 30)


def _cells():
    cells = [
        (row * _ROW, (row + 1) * _ROW, lane)
        for row in range(40)
        for lane in ([1] if 14 <= row <= 16 else [0, 1] if row >= 38 else [0, 1, 2])
    ]
    cells += [(back, back + 4, 2) for back in range(38 * _ROW, _END, 4)]
    return sorted(cells, key=lambda cell: (cell[1], -cell[2]))


_CELLS = _cells()
FINISH = len(_CELLS)


def _space(rank, back, front, lane):
    near = [(i, b, f, abs(other - lane)) for i, (b, f, other) in enumerate(_CELLS)]
    ahead = tuple(i for i, b, f, apart in near if apart <= 1 and back < b <= front < f)
    beside = tuple(i for i, b, f, apart in near if apart == 1 and b < front and back < f)
    sector = sum(back >= row * _ROW for row in _SECTIONS)
    return Space(lane, back, front, (FINISH,) if front == _END else ahead, beside, rank, sector)


_SPACES = tuple(_space(rank, *cell) for rank, cell in enumerate(_CELLS))


@cache
def _to_go(space):
    return 0 if space == FINISH else 1 + min(map(_to_go, _SPACES[space].ahead))


STRIP = SimpleNamespace(
    spaces=_SPACES, finish=FINISH, to_go=tuple(map(_to_go, range(FINISH))), grid=(5, 4, 3, 2, 1, 0)
)


def at(row, lane=1):
    """The space of this lane that reaches the end of this row."""
    return next(s.rank for s in _SPACES if s.lane == lane and s.back < (row + 1) * _ROW <= s.front)


def across(row):
    """The three spaces of a row, inner lane first."""
    return [at(row, lane) for lane in range(3)]
