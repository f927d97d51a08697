"""Randomness that is part of a game's state."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from math import prod
from typing import TypeVar

T = TypeVar("T")

_BLOCK_RANGE = 1 << 512
# A block is used until this little of it is left, which keeps the bias below 2**-64.
_RESERVE = 1 << 96


@dataclass(slots=True)
class Rng:
    """A counter run through a keyed hash.

    The same seed gives the same draws on every Python, and no draw reveals the key or another draw.
    """

    key: str
    counter: int = 0

    @classmethod
    def seeded(cls, seed: int) -> "Rng":
        return cls(blake2b(str(seed).encode(), digest_size=16).hexdigest())

    def __repr__(self) -> str:
        return f"<Rng after {self.counter} draws>"

    def copy(self) -> "Rng":
        return Rng(self.key, self.counter)

    def fork(self) -> "Rng":
        """An independent generator, drawn from this one."""
        return Rng(f"{self.below(1 << 128):032x}")

    def below(self, bound: int) -> int:
        """A whole number from 0 up to, but not including, `bound`."""
        if bound < 1:
            raise ValueError("There is nothing to draw from.")
        return self._block() % bound

    def random(self) -> float:
        """A fraction from 0 up to, but not including, 1."""
        return self.below(1 << 53) / (1 << 53)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        """Fisher-Yates, in place, taking many swaps from each hash."""
        for sizes, orders in _swaps_by_block(len(items)):
            order = self._block() % orders
            for size in sizes:
                last, other = size - 1, order % size
                order //= size
                items[last], items[other] = items[other], items[last]

    def _block(self) -> int:
        self.counter += 1
        digest = blake2b(self.counter.to_bytes(8), key=self.key.encode()).digest()
        return int.from_bytes(digest)


def _swaps_by_block(length: int) -> tuple[tuple[tuple[int, ...], int], ...]:
    """For each block of a shuffle: how many items each swap picks from, and their product."""
    blocks: list[list[int]] = []
    span = 0
    for size in range(length, 1, -1):
        if span < _RESERVE:
            blocks.append([])
            span = _BLOCK_RANGE
        blocks[-1].append(size)
        span //= size
    return tuple((tuple(sizes), prod(sizes)) for sizes in blocks)
