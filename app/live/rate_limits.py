"""Token buckets."""

from collections import OrderedDict
from time import monotonic

PERSON_LINES_PER_SECOND, PERSON_BURST = 0.5, 10
ROOM_LINES_PER_SECOND, ROOM_BURST = 5, 30
_ADDRESSES_KEPT = 50_000
PEOPLE_KEPT = 500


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


class BucketPerKey:
    """A bucket for each address or person. The least recently used are dropped, to bound memory."""

    def __init__(self, per_second: float, burst: float, kept: int = _ADDRESSES_KEPT) -> None:
        self._per_second, self._burst, self._kept = per_second, burst, kept
        self._buckets: OrderedDict[str, TokenBucket] = OrderedDict()

    def __getitem__(self, key: str) -> TokenBucket:
        if key not in self._buckets:
            if len(self._buckets) >= self._kept:
                self._buckets.popitem(last=False)
            self._buckets[key] = TokenBucket(self._per_second, self._burst)
        self._buckets.move_to_end(key)
        return self._buckets[key]


class CrowdLimits:
    """One room's limits on chat, and on all else that spectators can make everybody receive."""

    def __init__(self) -> None:
        self._room = TokenBucket(ROOM_LINES_PER_SECOND, ROOM_BURST)
        self._people = BucketPerKey(PERSON_LINES_PER_SECOND, PERSON_BURST, PEOPLE_KEPT)

    def take(self, token_hash: str, spectator: bool) -> bool:
        """Only spectators share the room's limit, so that a crowd cannot silence the players."""
        buckets = [self._people[token_hash], *([self._room] if spectator else [])]
        allowed = all(bucket.has_room() for bucket in buckets)
        for bucket in buckets if allowed else ():
            bucket.charge()
        return allowed
