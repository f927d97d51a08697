"""The hosting page's own commands for backup and restore, run as they are written."""

import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.hosting.manual import commands
from tests.support.player import Player
from tests.support.processes import ROOT, RedisProcess, ServerProcess

# No engine runs the containers, so this does for a plain Redis what Compose would do for its own.
DOCKER = """docker() {
    case "$*" in
        "compose exec redis redis-cli "*) shift 4; (cd "$DATA" && redis-cli -p "$PORT" "$@") ;;
        "compose cp redis:/data/"*) cp "$DATA/${3#redis:/data/}" "$4" ;;
        "compose run --rm -T redis sh /restore.sh") (cd "$DATA" && sh "$RESTORE") ;;
        "compose stop" | "compose up -d") ;;
        *) return 127 ;;
    esac
}
"""


class OnSqlite:
    heading = "SQLite"

    def __init__(self, folder):
        self.folder, self.variables = folder, {"DATA": str(folder / "data")}
        self.processes = [ServerProcess(folder / "server", data_dir=folder / "data")]

    def run(self, script):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        environment = {**self.variables, "PATH": path}
        subprocess.run(["sh", "-ec", DOCKER + script], cwd=self.folder, env=environment, check=True)

    def back_up(self):
        self.run(commands(self.heading)[0])

    def restore(self):
        self.run(commands(self.heading)[1])

    def start(self):
        return [process.start() for process in self.processes][-1]

    def kill(self):
        for process in reversed(self.processes):
            process.kill()


class OnRedis(OnSqlite):
    heading = "Redis"

    def __init__(self, folder):
        redis = RedisProcess(folder / "data")
        self.folder = folder
        self.processes = [redis, ServerProcess(folder / "server", redis_url=redis.url)]
        self.variables = {
            "PORT": str(redis.port),
            "DATA": str(redis.folder),
            "RESTORE": str(ROOT / "deploy" / "restore-redis.sh"),
        }
        # Redis would wait five seconds for others who want a copy.
        redis.flags = (*redis.flags, "--repl-diskless-sync-delay", "0")


@pytest.fixture(params=[OnSqlite, OnRedis])
def installation(request, tmp_path):
    made = request.param(tmp_path)
    yield made
    made.kill()


async def game_under_way(server):
    room = server.create_room()
    ann = await Player.connect(server.url, room["code"], room["token"])
    await ann.do("join", name="Ann")
    await ann.do("add_bot")
    await ann.do("start")
    await ann.act()
    await ann.until(lambda: ann.prompt)
    await ann.do("pause")
    return ann


async def come_back(server, player):
    return await Player.connect(server.url, player.room["code"], player.token)


async def test_a_backup_of_a_running_server_restores_its_games_which_play_on(installation):
    server = installation.start()
    ann = await game_under_way(server)
    installation.back_up()
    backed_up = ann.state
    await ann.do("end_game")
    installation.kill()
    installation.restore()
    installation.start()
    ann = await come_back(server, ann)
    assert (ann.state["revision"], ann.view) == (backed_up["revision"], backed_up["view"])

    await ann.do("resume")
    await ann.play_to_the_end()
    installation.kill()
    installation.start()
    (replay,) = (await come_back(server, ann)).room["replays"]
    async with httpx.AsyncClient(trust_env=False) as http:
        assert (await http.get(f"{server.url}/api/replays/{replay}")).json()["results"]


async def test_a_backup_restores_onto_a_new_machine(installation, tmp_path):
    server = installation.start()
    ann = await game_under_way(server)
    installation.back_up()
    installation.kill()
    await asyncio.to_thread(shutil.rmtree, tmp_path / "data")
    (tmp_path / "data").mkdir()
    installation.restore()
    installation.start()
    assert (await come_back(server, ann)).state["revision"] == ann.state["revision"]


@pytest.mark.parametrize("installation", [OnRedis], indirect=True)
@pytest.mark.parametrize(
    "damage",
    # `redis-cli --rdb -` leaves such a mark at the end, and Redis would not start on it.
    [lambda data: data[:-100], lambda data: b"", lambda data: data + b"5" * 40],
    ids=["cut short", "empty", "with an end mark"],
)
async def test_a_damaged_backup_is_refused_and_changes_nothing(installation, tmp_path, damage):
    server = installation.start()
    ann = await game_under_way(server)
    installation.back_up()
    await ann.do("end_game")
    installation.kill()
    backup = tmp_path / "racenight.rdb"
    backup.write_bytes(damage(backup.read_bytes()))
    with pytest.raises(subprocess.CalledProcessError):
        installation.restore()
    installation.start()
    assert (await come_back(server, ann)).room["stopped"]
