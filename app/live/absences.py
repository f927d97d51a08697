"""Since when each room's players and hosts have all been away, as far as this worker has seen."""

ROOMS_KEPT = 20_000


class Absences:
    """It outlives a room's hub, so a wait that began in an empty room is not begun again."""

    def __init__(self) -> None:
        self._left: dict[str, tuple[int, int]] = {}

    def note(self, code: str, version: int, since: int) -> None:
        """For when this worker stops serving a room."""
        if len(self._left) >= ROOMS_KEPT:
            del self._left[next(iter(self._left))]
        self._left[code] = version, since

    def take(self, code: str, version: int) -> int | None:
        """The time that was noted, unless the room has changed since: somebody may have played."""
        noted_version, since = self._left.pop(code, (None, None))
        return since if noted_version == version else None
