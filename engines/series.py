"""What a player takes from one race of a series to the next."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from engines import codec

MAX_RACES = 6


@dataclass(frozen=True, slots=True)
class Carry:
    """One player's standing in a series. Before their first race, it is `Carry()`."""

    total: int = 0
    """Their points or money."""
    places: tuple[int | None, ...] = ()
    """Their place in each race so far, or None for one that they missed."""
    kept: tuple[str, ...] = ()
    """The ids of whatever else the game lets them keep."""

    @property
    def has_raced(self) -> bool:
        return any(self.places)


def checked_carries(carried: object, players: int) -> tuple[Carry, ...]:
    """One well-formed `Carry` for each seat, or a ValueError that says what is wrong."""
    if not isinstance(carried, Sequence) or not all(isinstance(c, Carry) for c in carried):
        raise ValueError(f"'carried' is a list of Carry, not {carried!r:.40}.")
    if len(carried) != players:
        raise ValueError(
            f"'carried' needs a Carry for each of {players} seats, not {len(carried)}."
        )
    return read_carries(json.loads(codec.encode(list(carried))))


def read_carries(data: object) -> tuple[Carry, ...]:
    """Carries from their JSON."""
    try:
        return codec.decode(tuple[Carry, ...], data)
    except ValueError as error:
        raise ValueError(f"'carried' is wrong in {error}") from None
