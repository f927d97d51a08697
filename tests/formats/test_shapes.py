"""A stored shape never changes without a new format version.

An older worker then refuses the newer data by name, instead of reporting it as damaged.
"""

import json
from dataclasses import make_dataclass
from typing import Literal

import pytest

from app.rooms import snapshot
from tests.formats.shapes import FOLDER, current_shapes, shape_of

SHAPES = current_shapes()
ADVICE = "Raise the format's version, add its migration, and run `python -m tests.formats`."


@pytest.mark.parametrize("name", SHAPES)
def test_a_format_has_the_shape_that_its_version_was_released_with(name):
    assert SHAPES[name] == json.loads((FOLDER / name).read_bytes()), ADVICE


def test_the_current_version_has_samples():
    assert (FOLDER.parent / f"version-{snapshot.FORMAT_VERSION}").is_dir(), ADVICE


def test_a_nested_field_or_a_new_value_changes_a_shape_but_a_class_name_does_not():
    def table_of(name, *seat_fields):
        return shape_of(
            make_dataclass("Table", [("seats", list[make_dataclass(name, seat_fields)])])
        )

    side = ("side", Literal["left", "right"])
    assert table_of("Seat", side) == table_of("Chair", side)
    assert table_of("Seat", side) != table_of("Seat", side, ("away", bool))
    assert table_of("Seat", side) != table_of("Seat", ("side", Literal["left", "right", "head"]))
