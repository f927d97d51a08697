"""Everybody leaves a slow room for a while, so that its bots and timers have to go on alone."""

import asyncio
import time

_ABSENCES = 2
_LONGEST_STAY_SECONDS = 2


async def leave_now_and_then(people, saves, random):
    """`saves` are the room's, which the proxy goes on adding to."""
    for _ in range(_ABSENCES):
        await asyncio.sleep(random.uniform(0, _LONGEST_STAY_SECONDS))
        if any(save.over for save in saves.values()):
            return
        for person in people:
            person.go_away()
        left = _now()
        while not _time_has_run_out(saves.values(), since=left):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        for person in people:
            person.client_log.absences.append((left, _now()))
            person.come_back()


def _time_has_run_out(saves, since):
    """Or the game is over, and it never will."""
    return any(save.over or (save.timed_out and save.time > since) for save in saves)


def _now():
    return time.time_ns() // 1_000_000
