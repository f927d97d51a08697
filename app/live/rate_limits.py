"""Token buckets."""

from collections import OrderedDict
from time import monotonic

_ADDRESSES_KEPT = 50_000


class TokenBucket:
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
        """Take a token even if none is left, for a request that was already let through."""
        self._level -= 1


class BucketPerAddress:
    """A bucket for each address. The least recently used are dropped, to bound memory."""

    def __init__(self, per_minute: float) -> None:
        self._per_minute = per_minute
        self._buckets: OrderedDict[str, TokenBucket] = OrderedDict()

    def __getitem__(self, address: str) -> TokenBucket:
        if address not in self._buckets:
            if len(self._buckets) >= _ADDRESSES_KEPT:
                self._buckets.popitem(last=False)
            self._buckets[address] = TokenBucket(self._per_minute / 60, self._per_minute)
        self._buckets.move_to_end(address)
        return self._buckets[address]
