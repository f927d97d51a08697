import asyncio

import pytest

from tests.support.player import Player
from tests.support.processes import ServerProcess


@pytest.mark.parametrize("workers", ["1", "2"])
async def test_sigterm_is_a_clean_exit_even_after_a_bot_has_searched(
    redis_process, tmp_path, workers
):
    with ServerProcess(tmp_path, "--workers", workers, redis_url=redis_process.url) as server:
        room = server.create_room()
        ann = await Player.connect(server.url, room["code"], room["token"])
        await ann.do("join", name="Ann")
        await ann.do("add_bot")
        await ann.do("start")
        await ann.do("hint")
        await asyncio.to_thread(server.stop)
        await ann.until(lambda: ann.closed)
    assert (server.process.returncode, ann.socket.close_code) == (0, 1012)
    assert "leaked" not in server.output
    assert "Traceback" not in server.output
