"""The shapes of the four circuits. A released shape never changes; see docs/tracks.md."""

from typing import NamedTuple

from engines.roads import Bend, Circuit


class Layout(NamedTuple):
    circuit: Circuit
    corners: tuple[int, ...]
    """The bends that have a speed limit, by their index."""


def _layout(run_up: int, *rows: tuple[int, int, int, bool]) -> Layout:
    """A row is a bend's x, y and radius, and whether it has a speed limit."""
    corners = tuple(i for i, row in enumerate(rows) if row[3])
    return Layout(Circuit([Bend(*row[:3]) for row in rows], run_up), corners)


CORNER, FREE = True, False

POLDER_RING = _layout(
    620,
    (210, 690, 120, CORNER),
    (210, 210, 120, FREE),
    (600, 195, 105, FREE),
    (520, 490, -105, CORNER),
    (1400, 200, 110, CORNER),
    (1340, 650, 160, FREE),
)

SAKURA_PASS = _layout(
    520,
    (1340, 255, 165, FREE),
    (1410, 710, 100, CORNER),
    (1130, 450, -105, CORNER),
    (860, 690, 120, FREE),
    (195, 710, 100, CORNER),
    (600, 460, -100, CORNER),
    (205, 205, 115, FREE),
)

COSTA_VERDE = _layout(
    440,
    (250, 655, 155, CORNER),
    (330, 260, -215, FREE),
    (720, 250, 160, CORNER),
    (1030, 370, -155, FREE),
    (1350, 250, 160, CORNER),
    (1270, 570, 240, FREE),
)

COLLE_DORO = _layout(
    520,
    (205, 200, -110, CORNER),
    (300, 440, 100, FREE),
    (200, 700, -110, CORNER),
    (500, 705, -105, FREE),
    (720, 450, 110, CORNER),
    (930, 700, -110, FREE),
    (1405, 705, -105, CORNER),
    (1230, 450, 105, CORNER),
    (1400, 200, -110, FREE),
)
