"""Upgrades of stored states, each from one format version to the next."""

from engines.game import Json


def from_version_1(state: Json) -> None:
    """Add `setup`. Version 1 had no field for the aisle's length, so read it from the stacks."""
    state["setup"] = {
        "far_end": len(state["stacks"]) - 1,
        "photo_finish": False,
        "youngest_first": state.pop("youngest_first"),
    }
