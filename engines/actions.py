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
        value = action.get(name)
        # Exact types, since True would otherwise pass for 1.
        if type(value) is not expected and not _is_list_of(value, expected):
            raise IllegalAction(f"A {kind!r} action needs {name!r}, {_describe(expected)}.")
    if len(action) > len(shape) + 1:
        extra = next(name for name in action if name != "type" and name not in shape)
        raise IllegalAction(f"A {kind!r} action has no field {extra!r:.40}.")
    return kind


def _is_list_of(value: object, expected: type | GenericAlias) -> bool:
    if type(value) is not list or type(expected) is not GenericAlias:
        return False
    [item_type] = expected.__args__
    for item in value:  # noqa: SIM110 - `all` takes twice as long, on every move.
        if type(item) is not item_type:
            return False
    return True


def _describe(expected: type | GenericAlias) -> str:
    if isinstance(expected, GenericAlias):
        return f"a list of {_NAMES[expected.__args__[0]]}s"
    return f"a {_NAMES[expected]}"
