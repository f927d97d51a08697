import json
from types import SimpleNamespace

import pytest

import engines
from app.web import addresses
from app.web.addresses import network_origins
from app.web.assets import build_id
from tests.server.harness import finish


async def test_a_new_room_has_a_link_without_its_token(harness):
    room = await harness.create()
    assert room["url"] == f"{harness.url}/r/{room['code']}"


async def test_a_rooms_link_follows_the_proxy(harness):
    headers = {"host": "games.test", "x-forwarded-proto": "https", "x-forwarded-prefix": "/night"}
    room = (
        await harness.http.post("/api/rooms", json={"game": "top-race"}, headers=headers)
    ).json()
    assert room["url"] == f"https://games.test/night/r/{room['code']}"


@pytest.mark.parametrize(
    ("body", "status", "code", "cause"),
    [
        ('{"game": "chess"}', 422, "unknown_game", "top-race"),
        ('{"game": "top-race", "options": {"laps": 1}}', 422, "bad_option", "laps"),
        ('{"game": "top-race", "options": {"track": "moon"}}', 422, "bad_option", "moon"),
        ('{"game": "top-race", "options": []}', 422, "bad_request", "options"),
        ("{}", 422, "bad_request", "game"),
        ("{", 422, "bad_request", "JSON"),
        ('{"game":' + "[" * 50 + "]" * 50 + "}", 422, "bad_request", "nested"),
        pytest.param(" " * 20_000, 413, "too_large", "16,384", id="oversized"),
    ],
)
async def test_a_bad_request_for_a_room_names_its_cause(harness, body, status, code, cause):
    response = await harness.http.post("/api/rooms", content=body)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert cause in response.json()["message"]
    assert await harness.store.count_rooms() == 0


async def test_with_a_password_only_creating_a_room_needs_it(open_harness):
    harness = await open_harness(room_password="sésame")
    body = {"game": "black-friday"}
    assert (await harness.http.post("/api/rooms", json=body)).status_code == 401
    room = (await harness.http.post("/api/rooms", json={**body, "password": "sésame"})).json()
    await (await harness.connect(room["code"])).do("join", name="Ann")


async def test_games_are_listed_with_their_options(harness):
    games = {game["id"]: game for game in (await harness.http.get("/api/games")).json()}
    assert list(games) == list(engines.GAMES)
    for track in games["top-race"]["options"]["track"]["choices"]:
        drawing = await harness.http.get(f"/api/games/top-race/tracks/{track}?v={build_id()}")
        assert drawing.json() == engines.GAMES["top-race"].geometry(track)
        assert "immutable" in drawing.headers["cache-control"]


async def test_every_page_opens_under_a_strict_policy_and_changes_nothing(harness):
    (ann,) = await harness.table(1, bots=["easy"])
    await finish(ann)
    before = await harness.store.load(ann.code)
    paths = ["/", f"/r/{ann.code.lower()}", f"/r/{ann.code}/tv", "/replays"]
    paths.append(f"/r/{ann.code}/history")
    paths += [f"/replays/{ann.room['replays'][0]}", *(f"/rules/{game}" for game in engines.GAMES)]
    for path in paths:
        page = await harness.http.get(path)
        assert page.status_code == 200, path
        assert page.headers["content-security-policy"].startswith("default-src 'self'")
        assert '="/' not in page.text, f"{path} has a link that would leave a sub-path"
    assert await harness.store.load(ann.code) == before


async def test_a_page_gets_a_games_options_in_the_games_own_order(harness):
    page = (await harness.http.get((await harness.create("top-race"))["url"])).text
    places = [page.index(f'"{name}": {{') for name in engines.GAMES["top-race"].options]
    assert places == sorted(places)


async def test_a_shared_link_unfurls_with_the_games_name(harness):
    page = await harness.http.get((await harness.create("dynamic-racing"))["url"])
    title = next(line for line in page.text.splitlines() if "og:title" in line)
    assert "Dynamic Racing" in title


async def test_a_typed_code_or_pasted_link_leads_to_the_room(harness):
    room = await harness.create()
    for typed in (" ".join(room["code"].lower()), room["url"] + "/tv"):
        page = await harness.http.get("/join", params={"code": typed}, follow_redirects=True)
        assert page.url == room["url"]


@pytest.mark.parametrize(
    "path",
    ["/r/AAAAAAAAA", "/r/x/tv", "/join", "/rules/chess", "/replays/x", "/nowhere", "/metrics"],
)
async def test_what_is_not_there_gets_a_page_that_says_so(harness, path):
    page = await harness.http.get(path)
    assert (page.status_code, page.headers["content-type"]) == (404, "text/html; charset=utf-8")


@pytest.mark.parametrize(
    "path",
    [
        "/api/replays/" + "0" * 20,
        "/api/games/black-friday/tracks/aisle",
        "/api/games/chess/tracks/board",
        "/static/x/missing.js",
        "/static/x/%2e%2e/node_modules/axe-core/axe.js",
        "/static/x/%00.js",
    ],
)
async def test_what_is_not_there_for_a_program_is_said_in_json(harness, path):
    response = await harness.http.get(path)
    assert response.status_code == 404
    assert "no such" in response.json()["message"]


async def test_a_qr_code_is_made_only_of_a_link_to_that_room(harness):
    room = await harness.create()
    path = f"/r/{room['code']}/qr.svg"
    assert "<svg" in (await harness.http.get(path, params={"link": room["url"]})).text
    assert (await harness.http.get(path, params={"link": "https://x.test/"})).status_code == 422
    private = await harness.http.post(path, content=f"{room['url']}#seat={room['token']}")
    assert ("<svg" in private.text, private.headers["cache-control"]) == (True, "no-store")


async def test_the_machines_addresses_are_told_only_to_the_machine_itself(harness):
    assert (await harness.http.get("/api/network")).json() == {"origins": ["http://192.0.2.7:8000"]}
    visitor = await harness.http.get("/api/network", headers={"x-forwarded-for": "203.0.113.9"})
    assert visitor.json() == {"origins": []}


def test_a_server_on_loopback_offers_no_address_to_others():
    assert network_origins("127.0.0.1", 80) == network_origins("localhost", 80) == []
    assert network_origins("192.0.2.7", 81) == ["http://192.0.2.7:81"]


def test_the_default_route_s_address_comes_first_and_a_container_offers_none(monkeypatch):
    adapters = [
        SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in (("lo", "127.0.0.1"), ("tun0", "10.8.0.2"), ("wlan0", "192.168.1.5"))
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "_default_route_address", lambda: "192.168.1.5")
    monkeypatch.setattr(addresses, "_CONTAINER_MARKS", ())
    assert network_origins("0.0.0.0", 81) == ["http://192.168.1.5:81", "http://10.8.0.2:81"]
    monkeypatch.setattr(addresses, "_CONTAINER_MARKS", (__file__,))
    assert network_origins("0.0.0.0", 81) == []


async def test_metrics_need_their_token(open_harness):
    harness = await open_harness(metrics_token="secret")
    await harness.lobby(1)
    assert (await harness.http.get("/metrics")).status_code == 404
    metrics = await harness.http.get("/metrics", headers={"authorization": "Bearer secret"})
    assert "racenight_sockets 1.0" in metrics.text


async def test_a_downloaded_record_opens_on_another_server_however_it_was_saved(
    harness, open_harness, tmp_path
):
    (ann,) = await harness.lobby(1)
    await ann.do("join", name='Zoë "🏁"')
    await ann.do("add_bot")
    await ann.do("start")
    await finish(ann)
    record = (await harness.http.get(f"/api/replays/{ann.room['replays'][0]}")).json()
    other = await open_harness(data_dir=tmp_path / "other")
    text = json.dumps(record, indent=2, sort_keys=True).replace("\n", "\r\n")
    opened = await other.http.post("/api/records", content=text.encode("utf-8-sig"))
    assert opened.json() == record
    cut = await other.http.post("/api/records", content=text[:-9])
    assert (cut.status_code, cut.json()["code"]) == (422, "bad_record")


async def test_each_kind_of_thing_is_kept_for_its_own_time(open_harness, redis_process):
    harness = await open_harness(
        redis_url=redis_process.url, lobby_days=2, game_days=3, replay_days=4
    )
    ann, _ = await harness.lobby()

    def days(key):
        with redis_process.client() as redis:
            return round(redis.ttl(key) / 86400)

    assert days(f"racenight:{{{ann.code}}}:room") == 2
    await ann.do("start")
    await ann.act()
    await ann.do("end_game")
    assert days(f"racenight:{{{ann.code}}}:room") == days(f"racenight:{{{ann.code}}}:log") == 3
    assert days(f"racenight:replay:{ann.room['replays'][0]}") == 4
