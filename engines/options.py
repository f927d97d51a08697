"""What can be chosen before a game starts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(frozen=True, slots=True)
class Option:
    """One setting of a game.

    A `choice` or a `flag` takes one of `choices`. A `seat_order` takes a list of all the seats,
    or None to have it drawn.
    """

    label: str
    help: str
    default: Any
    choices: tuple[Any, ...]
    kind: Literal["choice", "flag", "seat_order"] = "choice"
    choice_labels: tuple[str, ...] = field(default=(), repr=False)

    @classmethod
    def one_of(cls, label: str, help_text: str, choices: Mapping[Any, str]) -> "Option":
        """A choice among values with their labels; the first is the default."""
        values = tuple(choices)
        return cls(label, help_text, values[0], values, "choice", tuple(choices.values()))

    @classmethod
    def flag(cls, label: str, help_text: str) -> "Option":
        return cls(label, help_text, False, (False, True), "flag")

    @classmethod
    def seat_order(cls, label: str, help_text: str) -> "Option":
        return cls(label, help_text, None, (), "seat_order")

    def check(self, name: str, value: object, players: int | None) -> Any:
        """Return the value to store, or raise a ValueError that lists the valid ones."""
        if self.kind == "seat_order":
            return None if value is None else _check_seat_order(name, value, players)
        if any(value == choice and type(value) is type(choice) for choice in self.choices):
            return value
        choices = ", ".join(map(repr, self.choices))
        raise ValueError(f"The option {name!r} cannot be {value!r:.40}. Choose from {choices}.")


@dataclass(frozen=True, slots=True)
class Preset:
    """A named way to play. Options that it does not list keep their defaults."""

    label: str
    description: str
    options: Mapping[str, object]
    series: int = 1
    """How many races a room plays as a series; 1 for none."""


def _check_seat_order(name: str, value: object, players: int | None) -> list[int]:
    if isinstance(value, list | tuple) and all(type(seat) is int for seat in value):
        seats = range(len(value) if players is None else players)
        if sorted(value) == list(seats):
            return list(value)
    last = "" if players is None else f" to {players - 1}"
    raise ValueError(f"The option {name!r} must list every seat once, counting from 0{last}.")


def resolve_options(
    known: Mapping[str, Option], chosen: Mapping[str, object], players: int | None = None
) -> dict[str, Any]:
    """Every option's value, checked, with defaults for those not chosen."""
    for name in chosen:
        if name not in known:
            raise ValueError(f"Unknown option {name!r:.40}. This game has: {', '.join(known)}.")
    return {
        name: option.check(name, chosen.get(name, option.default), players)
        for name, option in known.items()
    }
