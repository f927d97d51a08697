import subprocess

from tests.server.harness import finish
from tests.support.player import Player
from tests.support.processes import ServerProcess, free_port


def refusal_to_serve(folder, *arguments, **settings):
    server = ServerProcess(folder, *arguments, **settings)
    done = subprocess.run(
        server.command(), env=server.environment, capture_output=True, text=True, timeout=120
    )
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    return " ".join(done.stderr.split())


def test_an_unreachable_redis_is_named_and_never_replaced_by_sqlite(tmp_path):
    place = f"127.0.0.1:{free_port()}"
    message = refusal_to_serve(tmp_path, redis_url=f"redis://:hunter2@{place}")
    assert f"Cannot use Redis at {place}" in message
    assert "hunter2" not in message
    assert list(tmp_path.iterdir()) == []


def test_several_workers_need_redis(tmp_path):
    assert "RACENIGHT_REDIS_URL" in refusal_to_serve(tmp_path, "--workers", "2")


def test_a_bad_setting_is_named(tmp_path):
    assert "RACENIGHT_BOT_DELAY" in refusal_to_serve(tmp_path, bot_delay="soon")


def test_a_second_server_on_the_same_sqlite_file_is_refused(server):
    assert "Another server is using" in refusal_to_serve(server.folder)


def test_a_misspelt_setting_is_pointed_out_and_make_run_is_advised_in_its_own_terms(tmp_path):
    server = ServerProcess(tmp_path, room_pasword="secret")
    server.environment["RUN_BY_MAKE"] = "1"
    with server:
        assert "Did you mean RACENIGHT_ROOM_PASSWORD?" in server.output
        assert "make run HOST=0.0.0.0" in server.output


def test_a_port_in_use_is_named(tmp_path, server):
    assert f"port {server.port}" in refusal_to_serve(tmp_path, "--port", str(server.port))


def test_a_server_on_loopback_says_that_others_cannot_open_it(server):
    assert "Only this machine can open it" in server.output


async def test_a_game_plays_on_an_asgi_server_without_our_protocol(open_harness, monkeypatch):
    monkeypatch.setattr("app.web.server.SocketProtocol", "websockets-sansio")
    ann, ben = await (await open_harness()).table(patches=True)
    await finish(ann, ben)
    assert ann.view["results"] == ben.view["results"] is not None


async def test_two_workers_serve_one_game(tmp_path, redis_process):
    with ServerProcess(tmp_path, "--workers", "2", redis_url=redis_process.url) as server:
        room = server.create_room()
        players = [await Player.connect(server.url, room["code"], t) for t in (room["token"], None)]
        for player, name in zip(players, ("Ann", "Ben"), strict=True):
            await player.do("join", name=name)
        await players[0].do("start")
        await finish(*players)
        for player in players:
            await player.close()
    assert server.process.returncode == 0
    assert "Traceback" not in server.output
