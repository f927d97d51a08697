"""The shapes of the four tracks. A released shape never changes; see docs/tracks.md."""

from typing import NamedTuple

from engines.roads import Bend, Circuit


class Layout(NamedTuple):
    circuit: Circuit
    lanes: tuple[range, ...]
    """The open lanes on each piece of the circuit. Lane 1 is on the centre line, 0 to its left."""


def _layout(run_up: int, *rows: tuple[int, int, int, str, str]) -> Layout:
    """A row is a bend's x, y and radius, the lanes through it, and the lanes after it."""
    lanes = [range(int(names[0]), int(names[-1]) + 1) for row in rows for names in row[3:]]
    return Layout(Circuit([Bend(*row[:3]) for row in rows], run_up), (lanes[-1], *lanes))


HARBOUR_LIGHTS = _layout(
    700,
    (1345, 250, 155, "012", "012"),
    (1385, 690, 120, "12", "1"),
    (1040, 490, -130, "012", "012"),
    (690, 470, -115, "01", "1"),
    (560, 695, 115, "012", "012"),
    (215, 690, 120, "012", "12"),
    (235, 445, -105, "1", "1"),
    (220, 212, 117, "012", "0123"),
)

COYOTE_CANYON = _layout(
    700,
    (1380, 665, -125, "012", "1"),
    (1085, 432, 110, "012", "012"),
    (1400, 195, -105, "1", "012"),
    (820, 250, -155, "012", "012"),
    (525, 455, 118, "012", "1"),
    (235, 235, -140, "012", "012"),
    (275, 620, -170, "012", "0123"),
)

GLACIER_RUN = _layout(
    620,
    (240, 665, 140, "012", "012"),
    (225, 225, 130, "012", "1"),
    (500, 360, -115, "012", "012"),
    (790, 215, 120, "012", "1"),
    (1010, 440, -120, "012", "012"),
    (1390, 210, 115, "012", "12"),
    (1420, 470, -105, "1", "1"),
    (1385, 690, 115, "012", "0123"),
)

EMBER_ISLAND = _layout(
    500,
    (410, 420, -310, "012", "012"),
    (340, 565, -240, "012", "1"),
    (630, 655, -150, "012", "012"),
    (920, 455, 120, "012", "1"),
    (1160, 680, -125, "012", "012"),
    (1395, 695, -110, "01", "01"),
    (1385, 455, 105, "1", "01"),
    (1385, 222, -117, "012", "0123"),
)
