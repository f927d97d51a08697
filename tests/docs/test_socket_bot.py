"""The socket bot of docs/bots.md, run as a reader would run it, against a real server."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import PIPE

import pytest

import engines
from tests.support.examples import example_file
from tests.support.player import TIMEOUT_SECONDS, Player
from tests.support.processes import ServerProcess


@pytest.fixture
async def start_bot(tmp_path):
    script = tmp_path / "socket_bot.py"
    script.write_text(example_file("docs/bots.md", script.name).code, encoding="utf-8")
    environment = {**os.environ, "no_proxy": "127.0.0.1"}
    started = []

    async def start(server, code, name):
        url = f"{server.url.replace('http', 'ws', 1)}/ws/{code}"
        command = [sys.executable, script, url, name]
        bot = await asyncio.create_subprocess_exec(
            *command, env=environment, stdout=PIPE, stderr=PIPE
        )
        started.append(bot)
        return bot

    yield start
    for bot in started:
        if bot.returncode is None:
            bot.kill()
            await bot.wait()


async def outcome(bot):
    out, err = await asyncio.wait_for(bot.communicate(), 2 * TIMEOUT_SECONDS)
    return bot.returncode, out.decode(), err.decode()


async def check_a_game_between_two(start_bot, server, game, **options):
    room = server.create_room(game, **options)
    host = await Player.connect(server.url, room["code"], room["token"])
    try:
        bots = [await start_bot(server, room["code"], name) for name in ("Robin", "Wren")]
        await host.until(lambda: len(host.room["seats"]) == 2)
        await host.do("start")
        outcomes = [await outcome(bot) for bot in bots]
        await host.until(lambda: host.room["status"] == "finished")
    finally:
        await host.close()
    assert outcomes == [(0, json.dumps(host.view["results"]) + "\n", "")] * 2


@pytest.mark.parametrize("game", engines.GAMES)
async def test_two_socket_bots_play_a_game_to_its_end(start_bot, server, game):
    await check_a_game_between_two(start_bot, server, game)


async def test_a_socket_bot_waits_out_the_rate_limit(start_bot, tmp_path):
    with ServerProcess(tmp_path / "server", commands_per_second=10) as server:
        await check_a_game_between_two(start_bot, server, "black-friday")


async def test_a_socket_bot_says_why_it_cannot_join(start_bot, server):
    code, out, err = await outcome(await start_bot(server, server.create_room()["code"], " "))
    assert (code, out) == (1, "")
    assert "name" in err
    assert "Traceback" not in err
