"""Since when each room's owner has been away, as far as this worker has seen."""

ROOMS_KEPT = 20_000


class OwnerAbsences:
    """It outlives a room's hub, so a wait that began in an empty room is not begun again."""

    def __init__(self) -> None:
        self._since: dict[str, int] = {}

    def present(self, code: str) -> None:
        self._since.pop(code, None)

    def absent(self, code: str, now: int) -> int:
        """Note that the owner is away, and return since when."""
        if code not in self._since and len(self._since) >= ROOMS_KEPT:
            del self._since[next(iter(self._since))]
        return self._since.setdefault(code, now)
