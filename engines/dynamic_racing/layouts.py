"""The shapes of the four tracks. A released shape never changes; see docs/tracks.md."""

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
    (230, 710, 120, CORNER),
    (230, 230, 120, FREE),
    (620, 215, 105, FREE),
    (540, 510, -105, CORNER),
    (1420, 220, 110, CORNER),
    (1360, 670, 160, FREE),
)

SAKURA_PASS = _layout(
    520,
    (1360, 275, 165, FREE),
    (1430, 730, 100, CORNER),
    (1150, 470, -105, CORNER),
    (880, 710, 120, FREE),
    (215, 730, 100, CORNER),
    (620, 480, -100, CORNER),
    (225, 225, 115, FREE),
)

COSTA_VERDE = _layout(
    440,
    (270, 675, 155, CORNER),
    (350, 280, -215, FREE),
    (740, 270, 160, CORNER),
    (1050, 390, -155, FREE),
    (1370, 270, 160, CORNER),
    (1290, 590, 240, FREE),
)

COLLE_DORO = _layout(
    520,
    (225, 220, -110, CORNER),
    (320, 460, 100, FREE),
    (220, 720, -110, CORNER),
    (520, 725, -105, FREE),
    (740, 470, 110, CORNER),
    (950, 720, -110, FREE),
    (1425, 725, -105, CORNER),
    (1250, 470, 105, CORNER),
    (1420, 220, -110, FREE),
)
