"""Helpers for drawing a position as plain ASCII text."""

from collections.abc import Iterable, Sequence
from textwrap import wrap

WIDTH = 80


def columns(rows: Iterable[Sequence[object]]) -> list[str]:
    """The rows as lines, with their cells aligned."""
    cells = [list(map(str, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


def wrapped(text: str) -> list[str]:
    return wrap(text, WIDTH, subsequent_indent="  ")


def listed(items: Iterable[object], separator: str = " ") -> str:
    return separator.join(map(str, items)) or "-"


def fields_as_text(action: dict[str, object]) -> str:
    """An action's type, then those of its fields that are set."""
    fields = [
        name if value is True else f"{name} {listed(value) if type(value) is list else value}"
        for name, value in sorted(action.items())
        if name != "type" and value
    ]
    text = f"{action['type']}: {', '.join(fields)}" if fields else str(action["type"])
    return text.replace("_", " ")
