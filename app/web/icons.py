"""The logo as PNG files, since phones take no SVG for a home screen or a notification."""

from functools import cache
from io import BytesIO
from itertools import product
from typing import NamedTuple

# The logo of static/brand/icon.svg, on its grid of 32: a slanted flag of three squares by three.
RED, LIGHT, DARK = "#dc3a30", "#fbf5e9", "#201610"
_GRID, _CORNER_RADIUS, _SQUARE, _SLANT = 32, 8, 6, 0.2
_DRAWN_PIXELS = 1536
"""Pillow does not smooth edges, so each icon is drawn large and then reduced."""


class Icon(NamedTuple):
    pixels: int
    rounded: bool = False
    """Otherwise it fills its square, and the phone cuts its own shape out of that."""
    flag_scale: float = 1
    silhouette: bool = False
    """Only the light squares: Android's status bar uses nothing but the transparency."""


ICONS = {
    "small": Icon(192, rounded=True),
    "large": Icon(512, rounded=True),
    "maskable": Icon(512, flag_scale=0.8),
    "apple": Icon(180),
    "badge": Icon(96, flag_scale=1.4, silhouette=True),
}


@cache
def draw_icon(icon: Icon) -> bytes:
    # Imported here, to keep it out of the server's start.
    from PIL import Image, ImageDraw

    picture = Image.new("RGBA", (_DRAWN_PIXELS, _DRAWN_PIXELS))
    pen = ImageDraw.Draw(picture)
    if not icon.silhouette:
        radius = _DRAWN_PIXELS * _CORNER_RADIUS / _GRID if icon.rounded else 0
        pen.rounded_rectangle((0, 0, _DRAWN_PIXELS, _DRAWN_PIXELS), radius, RED)
    for column, row in product((-1, 0, 1), repeat=2):
        is_light = (column + row) % 2 == 0
        if is_light or not icon.silhouette:
            pen.polygon(_corners(column, row, icon.flag_scale), LIGHT if is_light else DARK)
    file = BytesIO()
    picture.resize((icon.pixels, icon.pixels), Image.Resampling.BOX).save(file, "PNG")
    return file.getvalue()


def _corners(column: int, row: int, scale: float) -> list[tuple[float, float]]:
    """The outline of one of the flag's squares, which are counted from its middle."""
    centre, side = _DRAWN_PIXELS / 2, scale * _DRAWN_PIXELS * _SQUARE / _GRID
    offsets = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
    upright = ((column + across, row + down) for across, down in offsets)
    return [(centre + side * (x - _SLANT * y), centre + side * y) for x, y in upright]
