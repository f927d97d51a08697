"""Cutting a layout's lanes into spaces, and finding which space leads to which."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engines.top_race.layouts import Layout

LANE_WIDTH = 46
SHORTEST_STRAIGHT = 70
"""A straight shorter than this cannot hold a car, and is split between its two bends."""
LENGTH_PER_EXTRA_SPACE = 100
"""A lane gets one more space than the lane inside it for about this much extra length."""


@dataclass(frozen=True, slots=True)
class Space:
    lane: int
    back: int
    front: int
    """`back` and `front` are the distances along the road at which it begins and ends."""
    ahead: tuple[int, ...]
    """Where one step leads: straight or diagonally ahead, or over the finish line."""
    beside: tuple[int, ...]
    """The spaces in the next lanes that overlap it."""
    rank: int
    """Higher is ahead: by `front`, then by the inner lane."""
    sector: int
    """How many section lines lie behind it."""


class Stretch(NamedTuple):
    """A bend or a straight. All its lanes begin and end level."""

    start: int
    end: int
    turn: float
    lanes: range
    inside: int
    """1 if the inside of this bend, or else of the next, is on the right; -1 if on the left."""

    def inner_length(self, centre_lane: int) -> int:
        offset = (self.lanes_from_inside[0] - centre_lane) * LANE_WIDTH
        return self.end - self.start - round(self.turn * offset)

    @property
    def lanes_from_inside(self) -> range:
        return self.lanes[:: -self.inside]


class Cell(NamedTuple):
    """Where a space lies. Cells sort in driving order."""

    front: int
    inner_rank: int
    """0 for the innermost lane, and lower for each lane further out."""
    back: int
    lane: int


def stretches(layout: Layout) -> list[Stretch]:
    pieces = layout.circuit.pieces
    found: list[Stretch] = []
    for i, (piece, lanes) in enumerate(zip(pieces, layout.lanes, strict=True)):
        if not piece.side and piece.length < SHORTEST_STRAIGHT:
            found[-1] = found[-1]._replace(end=piece.start + piece.length // 2)
            continue
        bend = next(p for p in (*pieces[i:], *pieces) if p.side)
        found.append(
            Stretch(found[-1].end if found else 0, piece.end, piece.turn, lanes, bend.side)
        )
    return found


def cut_into_cells(layout: Layout, rows: int) -> list[Cell]:
    """The spaces in driving order, `rows` of them along the innermost lanes."""
    road = stretches(layout)
    counts = _distribute_rows(rows, [stretch.inner_length(layout.centre_lane) for stretch in road])
    cells = []
    for stretch, inner_count in zip(road, counts, strict=True):
        gain = round(abs(stretch.turn) * LANE_WIDTH / LENGTH_PER_EXTRA_SPACE)
        for outwards, lane in enumerate(stretch.lanes_from_inside):
            count = inner_count + outwards * gain
            length = stretch.end - stretch.start
            edges = [stretch.start + length * i // count for i in range(count + 1)]
            cells += [Cell(edges[i + 1], -outwards, edges[i], lane) for i in range(count)]
    return sorted(cells)


def _distribute_rows(rows: int, lengths: Sequence[int]) -> list[int]:
    """Give each row to the stretch that keeps the shortest space as long as it can be."""
    counts = [1] * len(lengths)
    for _ in range(rows - len(lengths)):
        roomiest = max(range(len(lengths)), key=lambda i: lengths[i] / (counts[i] + 1))
        counts[roomiest] += 1
    return counts


def cells_ahead(cells: Sequence[Cell], cell: Cell) -> tuple[int, ...]:
    """The cells one step ahead: those that touch this one, and both begin and end further on."""
    if cell.front == cells[-1].front:
        return (len(cells),)
    return tuple(
        i
        for i, other in enumerate(cells)
        if abs(other.lane - cell.lane) <= 1 and cell.back < other.back <= cell.front < other.front
    )


def cells_beside(cells: Sequence[Cell], cell: Cell) -> tuple[int, ...]:
    return tuple(
        i
        for i, other in enumerate(cells)
        if abs(other.lane - cell.lane) == 1 and other.back < cell.front and cell.back < other.front
    )


def section_lines(cells: Sequence[Cell]) -> tuple[int, ...]:
    """The three places nearest the quarters of the lap where a line cuts no space in two."""
    level = sorted({c.front for c in cells if not any(o.back < c.front < o.front for o in cells)})
    lap = level[-1]
    return tuple(min(level, key=lambda at: abs(4 * at - quarter * lap)) for quarter in (1, 2, 3))
