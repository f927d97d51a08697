"""What a release stored opens whole in every later one. The samples are never regenerated."""

import json
import shutil
from pathlib import Path

import pytest

import engines
from app.store.sqlite import FILE_NAME
from engines.records import read_record, record_awards, verify_record
from tests.server.harness import AppHarness, ManualClock, finish

VERSIONS = sorted(Path(__file__).parent.glob("version-*"))
SAMPLES = [
    pytest.param(path.parent, game, id=f"{path.parent.name}-{game}")
    for folder in VERSIONS
    for path in sorted(folder.glob("*.match.json"))
    for game in [path.name.removesuffix(".match.json")]
]
each_sample = pytest.mark.parametrize(("folder", "game"), SAMPLES)


def sample_room(folder, store, game):
    return json.loads((folder / f"{store}.rooms.json").read_bytes())[game]


def holds(new, old):
    """A later release may add to a view, but not change what was in it."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


async def assert_plays_on(room, **settings):
    harness = await AppHarness(ManualClock(), **settings).start()
    try:
        players = [await harness.connect(room["code"], seat["token"]) for seat in room["seats"]]
        for player, seat in zip(players, room["seats"], strict=True):
            assert holds(player.view, seat["view"])
            assert "Again! 🏁" in [line.get("text") for line in player.chat]
            assert len(player.room["cup"]) == 3
            assert [seat["colour"] for seat in player.room["seats"]] == ["red", "blue"]
        await finish(*players)
        old, new = [await harness.http.get(f"/api/replays/{id_}") for id_ in player.room["replays"]]
        assert read_record(old.content)["results"]
        assert read_record(new.content)["results"] == player.view["results"]
        assert player.room["awards"]
        history = (await harness.http.get(f"/api/rooms/{room['code']}/history")).json()
        listed = [game["replay"] for evening in history["evenings"] for game in evening]
        assert [*history["other_replays"], *listed] == player.room["replays"]
        assert listed
        assert all(row["games"] == len(row["places"]) for row in history["cup"])
    finally:
        await harness.stop()


def test_version_1_has_a_sample_of_each_first_game():
    games = {sample.values[1] for sample in SAMPLES if sample.values[0].name == "version-1"}
    assert games == {"top-race", "dynamic-racing", "black-friday"}


@each_sample
def test_a_saved_match_opens_and_plays_on(folder, game):
    match = engines.load_match((folder / f"{game}.match.json").read_bytes())
    for seat, saved in enumerate(sample_room(folder, "sqlite", game)["seats"]):
        assert holds(match.view(seat), saved["view"])
    bot = engines.Bot("normal", seed=1)
    while not match.over:
        seat = match.waiting[0]
        match.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))
    assert len(match.results) == 2


@each_sample
def test_a_record_opens_unchanged_and_verifies_under_its_own_rules(folder, game):
    text = (folder / f"{game}.record.json").read_bytes()
    record = read_record(text)
    assert record == json.loads(text)
    assert record_awards(record)
    verdict = verify_record(text)
    assert (verdict.divergence, verdict.checksum_fits) == (None, True)


@each_sample
async def test_a_room_in_sqlite_opens_and_plays_on(folder, game, tmp_path):
    shutil.copy(folder / FILE_NAME, tmp_path)
    await assert_plays_on(sample_room(folder, "sqlite", game), data_dir=tmp_path)


@each_sample
async def test_a_room_in_redis_opens_and_plays_on(folder, game, redis_process):
    room = sample_room(folder, "redis", game)
    with redis_process.client() as redis:
        for key, fields in room["hashes"].items():
            redis.hset(key, mapping=fields)
        for key, entries in room["lists"].items():
            redis.rpush(key, *entries)
        for key, value in room["hex_strings"].items():
            redis.set(key, bytes.fromhex(value))
    await assert_plays_on(room, redis_url=redis_process.url)
