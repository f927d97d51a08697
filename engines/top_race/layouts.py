"""The shapes of the four tracks. A released shape never changes; see docs/tracks.md."""

from typing import NamedTuple

from engines.roads import Bend, Circuit


class Layout(NamedTuple):
    circuit: Circuit
    lanes: tuple[range, ...]
    """The open lanes on each piece of the circuit, numbered from the left."""
    centre_lane: int
    """The lane that lies on the centre line."""


def _layout(*rows: tuple[int, int, int, str, str], run_up: int, centre_lane: int) -> Layout:
    """A row is a bend's x, y and radius, the lanes through it, and the lanes after it."""
    lanes = [range(int(names[0]), int(names[-1]) + 1) for row in rows for names in row[3:]]
    circuit = Circuit([Bend(*row[:3]) for row in rows], run_up)
    return Layout(circuit, (lanes[-1], *lanes), centre_lane)


HARBOUR_LIGHTS = _layout(
    (1365, 283, 155, "123", "123"),
    (1405, 710, 120, "23", "2"),
    (1060, 510, -130, "123", "123"),
    (710, 490, -115, "12", "2"),
    (580, 715, 115, "123", "123"),
    (235, 712, 120, "123", "23"),
    (275, 476, -105, "2", "2"),
    (240, 245, 117, "123", "0123"),
    run_up=700,
    centre_lane=2,
)

COYOTE_CANYON = _layout(
    (1400, 685, -125, "012", "1"),
    (1105, 452, 110, "012", "12"),
    (1420, 215, -105, "1", "012"),
    (840, 270, -155, "012", "012"),
    (545, 475, 118, "012", "1"),
    (255, 255, -140, "012", "012"),
    (295, 640, -170, "012", "0123"),
    run_up=700,
    centre_lane=1,
)

GLACIER_RUN = _layout(
    (260, 672, 140, "123", "123"),
    (245, 245, 130, "123", "2"),
    (515, 375, -115, "123", "123"),
    (790, 230, 120, "123", "2"),
    (1020, 450, -120, "123", "123"),
    (1275, 235, 120, "123", "123"),
    (1415, 225, 110, "23", "23"),
    (1470, 462, -105, "2", "2"),
    (1405, 697, 115, "123", "0123"),
    run_up=620,
    centre_lane=2,
)

EMBER_ISLAND = _layout(
    (430, 440, -310, "012", "012"),
    (360, 585, -240, "012", "1"),
    (650, 675, -150, "012", "012"),
    (940, 475, 120, "012", "1"),
    (1180, 700, -125, "012", "012"),
    (1415, 715, -110, "01", "01"),
    (1405, 475, 105, "1", "01"),
    (1405, 242, -117, "012", "0123"),
    run_up=500,
    centre_lane=1,
)
