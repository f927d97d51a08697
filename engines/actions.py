"""Validating the shape of an untrusted action."""

from collections.abc import Mapping
from types import GenericAlias

from engines.errors import IllegalAction
from engines.game import Action

Shape = Mapping[str, type | GenericAlias]
"""An action's fields besides `type`: each is `int`, `str`, `bool`, `dict` or a `list[...]`."""

_NAMES = {int: "whole number", str: "string", bool: "boolean", dict: "dict"}


def read_type(
    action: Action, shapes: Mapping[str, Shape], wanted: str, noun: str = "action"
) -> str:
    """The action's type, once it is known to have exactly the fields of one of these shapes.

    `wanted` says what the rules ask for now, as in "Play a card". `noun` is "order" for a
    standing order, which has the same form.
    """
    kind = action.get("type")
    if not isinstance(kind, str) or kind not in shapes:
        types = " or ".join(map(repr, shapes))
        message = "{wanted}: that takes an " + noun + " of type {types}, not {found!r:.40}."
        raise IllegalAction(message, wanted=wanted, types=types, found=kind)
    shape = shapes[kind]
    for name, expected in shape.items():
        value = action.get(name)
        # Exact types, since True would otherwise pass for 1.
        if type(value) is not expected and not _is_list_of(value, expected):
            message = "A {type!r} " + noun + " needs {field!r}, {expected}."
            raise IllegalAction(message, type=kind, field=name, expected=_describe(expected))
    if len(action) > len(shape) + 1:
        extra = next(name for name in action if name != "type" and name not in shape)
        message = "A {type!r} " + noun + " has no field {field!r:.40}."
        raise IllegalAction(message, type=kind, field=extra)
    return kind


def _is_list_of(value: object, expected: type | GenericAlias) -> bool:
    if type(value) is not list or type(expected) is not GenericAlias:
        return False
    [item_type] = expected.__args__
    return all(type(item) is item_type for item in value)


def _describe(expected: type | GenericAlias) -> str:
    if isinstance(expected, GenericAlias):
        return f"a list of {_NAMES[expected.__args__[0]]}s"
    return f"a {_NAMES[expected]}"
