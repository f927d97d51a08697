"""Reading an action that may have come from anybody."""

from collections.abc import Mapping
from types import GenericAlias

from engines.errors import IllegalAction
from engines.game import Action

Shape = Mapping[str, type | GenericAlias]
"""An action's fields besides `type`: each is `int`, `str`, `bool` or a `list[...]` of one."""

_NAMES = {int: "whole number", str: "string", bool: "boolean"}


def read_type(action: Action, shapes: Mapping[str, Shape], wanted: str) -> str:
    """The action's type, once it is known to have exactly the fields of one of these shapes.

    `wanted` says what the rules ask for now, as in "Play a card".
    """
    kind = action.get("type")
    if not isinstance(kind, str) or kind not in shapes:
        types = " or ".join(map(repr, shapes))
        raise IllegalAction(f"{wanted}: that takes an action of type {types}, not {kind!r:.40}.")
    shape = shapes[kind]
    for name, expected in shape.items():
        if not _fits(action.get(name), expected):
            raise IllegalAction(f"A {kind!r} action needs {name!r}, {_describe(expected)}.")
    if len(action) > len(shape) + 1:
        extra = next(name for name in action if name != "type" and name not in shape)
        raise IllegalAction(f"A {kind!r} action has no field {extra!r:.40}.")
    return kind


def _fits(value: object, expected: type | GenericAlias) -> bool:
    # Exact types, since True would otherwise pass for 1.
    if isinstance(expected, GenericAlias):
        (item_type,) = expected.__args__
        return type(value) is list and all(type(item) is item_type for item in value)
    return type(value) is expected


def _describe(expected: type | GenericAlias) -> str:
    if isinstance(expected, GenericAlias):
        return f"a list of {_NAMES[expected.__args__[0]]}s"
    return f"a {_NAMES[expected]}"
