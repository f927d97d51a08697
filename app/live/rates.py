"""Token buckets."""

from collections import OrderedDict
from time import monotonic

_ADDRESSES_KEPT = 50_000


class Bucket:
    """Allows `burst` at once and `per_second` over time. A rate of 0 allows everything."""

    __slots__ = ("_burst", "_filled_at", "_level", "_per_second")

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second = per_second
        self._burst = self._level = max(burst, 1)
        self._filled_at = monotonic()

    def has_room(self) -> bool:
        now = monotonic()
        self._level = min(self._burst, self._level + (now - self._filled_at) * self._per_second)
        self._filled_at = now
        return self._level >= 1 or not self._per_second

    def take(self) -> bool:
        allowed = self.has_room()
        if allowed:
            self.charge()
        return allowed

    def charge(self) -> None:
        """Count one even into debt, for what was let through before its cost was known."""
        self._level -= 1


class BucketPerAddress:
    """A minute's worth for each address. The longest unseen are forgotten, to bound memory."""

    def __init__(self, per_minute: float) -> None:
        self._per_minute = per_minute
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def __getitem__(self, address: str) -> Bucket:
        if address not in self._buckets:
            if len(self._buckets) >= _ADDRESSES_KEPT:
                self._buckets.popitem(last=False)
            self._buckets[address] = Bucket(self._per_minute / 60, self._per_minute)
        self._buckets.move_to_end(address)
        return self._buckets[address]
