"""What goes wrong on the server's side, one thing after another."""

import asyncio
import signal
from contextlib import suppress

_SAVES_PER_GAME = 2
_QUIET_SECONDS = 0.3
_MOVES_PER_FAULT = 2
_RESTARTS = 5


class Faults:
    def __init__(self, plan, workers, redis, proxy, tally):
        self._plan, self._workers, self._redis = plan, workers, redis
        self._proxy, self._tally = proxy, tally
        self._random = plan.random("faults")
        self._moves_allowed = _MOVES_PER_FAULT
        self._next_fault = asyncio.Condition()
        self._stopping = False

    async def hold_back(self, moves_made):
        """On a fast machine, the games could otherwise end before every fault has had its turn."""
        async with self._next_fault:
            await self._next_fault.wait_for(lambda: moves_made < self._moves_allowed)

    def stop(self):
        """After the fault that is under way, so that everything is left running."""
        self._stopping = True

    async def run(self, say):
        faults = [
            *(self.kill_a_worker, self.kill_a_worker, self.kill_redis),
            *(
                self.cut_notices,
                self.silence_notices,
                self.lose_replies,
                self.lose_a_reply_silently,
            ),
        ]
        for _ in range(self._plan.rounds):
            for fault in self._random.sample(faults, len(faults)):
                await self._let_play_go_on()
                if self._stopping:
                    return
                say(f"{self._proxy.saves_answered:>7,} saves: {fault.__name__.replace('_', ' ')}")
                await fault()
            await self._allow_moves(float("inf"))
        await self._allow_moves(float("inf"))

    async def kill_a_worker(self):
        self._workers.reverse()
        await self._kill_and_restart(self._workers[0], "workers killed")

    async def kill_redis(self):
        await self._kill_and_restart(self._redis, "Redis killed")

    async def cut_notices(self):
        for connection in await self._subscriptions():
            connection.cut()
            self._tally["pub/sub connections cut"] += 1

    async def silence_notices(self):
        for connection in (await self._subscriptions())[:1]:
            connection.silent = True
            self._tally["pub/sub connections gone silent"] += 1

    async def lose_replies(self):
        """Often enough to hit a worker's second try as well."""
        self._proxy.lose_replies(5, silently=False)

    async def lose_a_reply_silently(self):
        self._proxy.lose_replies(1, silently=True)

    async def _kill_and_restart(self, victim, name):
        await asyncio.to_thread(victim.kill)
        assert victim.process.returncode == -signal.SIGKILL, f"It had died before: {victim.output}"
        self._tally[name] += 1
        await asyncio.sleep(self._random.uniform(0, 1))
        # Like compose, try again: a worker will not start if Redis is slow to answer it.
        for _ in range(_RESTARTS):
            with suppress(AssertionError):
                return await asyncio.to_thread(victim.start)
        raise AssertionError(f"It would not start again: {victim.output}")

    async def _subscriptions(self):
        while not (links := self._proxy.subscriptions()) and not self._stopping:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return links

    async def _let_play_go_on(self):
        """Measured in saves, so that a slow machine meets as many faults as a fast one."""
        proxy = self._proxy
        before = seen = proxy.saves_answered
        await self._allow_moves(self._moves_allowed + _MOVES_PER_FAULT)
        quiet_since = (loop := asyncio.get_running_loop()).time()
        while seen - before < _SAVES_PER_GAME * self._plan.games and not self._stopping:
            await asyncio.sleep(0.005)
            if proxy.saves_answered != seen:
                seen, quiet_since = proxy.saves_answered, loop.time()
            elif self._moves_allowed < float("inf") and loop.time() > quiet_since + _QUIET_SECONDS:
                return

    async def _allow_moves(self, moves):
        async with self._next_fault:
            self._moves_allowed = moves
            self._next_fault.notify_all()
