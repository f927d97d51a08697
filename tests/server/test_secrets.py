"""What one viewer is sent never depends on what they may not know."""

import itertools
from importlib import import_module

import pytest

import engines
from app.live import cached_room
from app.rooms import change, hosting
from engines import Rng
from tests.server.harness import caught_up, finish


async def frames_seen(harness, monkeypatch, game, patches, variant):
    """Ben's and a spectator's frames, in a game whose hidden parts and seed depend on `variant`."""
    kit = import_module(f"tests.engines.{game.replace('-', '_')}.kit")
    ids = (f"m{n}" for n in itertools.count())

    def new_match(game, players, options, carried):
        match = engines.new_match(game, players, 1, options)
        kit.redeal(match.state, 1, Rng.seeded(variant))
        match.snapshot().seed = str(variant)
        return match

    monkeypatch.setattr(hosting, "new_match", new_match)
    monkeypatch.setattr(cached_room, "new_revision", lambda: next(ids))
    for module in (hosting, change):
        monkeypatch.setattr(module, "new_member_id", lambda: next(ids))

    ann, ben, _ = await harness.lobby(3, game, patches=patches)
    viewers = [ben, await harness.connect(ann.code, patches=patches)]
    await ann.do("start")
    if game != "top-race":
        await ann.act(ann.prompt["actions"][variant])
        await ann.do("withdraw")
        await ann.act(ann.prompt["actions"][-variant])
    viewers += [await harness.connect(ann.code, token) for token in (ben.token, None)]
    await caught_up(*viewers)
    # Presence and heartbeats are timed by the wall clock, and hold nothing of the game.
    frames = [[f for f in v.frames if f["type"] in ("state", "patch")] for v in viewers]
    return repr(frames).replace(ann.code, "CODE"), ann.view["me"]


@pytest.mark.parametrize("patches", [False, True])
@pytest.mark.parametrize("game", engines.GAMES)
async def test_no_frame_depends_on_anothers_hand_or_sealed_card_or_on_the_seed(
    harness, monkeypatch, game, patches
):
    seen_1, secret_1 = await frames_seen(harness, monkeypatch, game, patches, 1)
    seen_2, secret_2 = await frames_seen(harness, monkeypatch, game, patches, 2)
    assert secret_1 != secret_2
    assert seen_1 == seen_2


@pytest.mark.parametrize("game", engines.GAMES)
async def test_a_whole_game_sends_nobody_the_seed_a_token_or_anothers_event(harness, game):
    ann, ben = await harness.table(2, game, patches=True)
    watcher = await harness.connect(ann.code, patches=True)
    room = harness.worker.hubs[ann.code].cache.room
    match = room.table.match
    secrets = [str(match.seed), Rng.seeded(match.seed).key, ann.token, room.seated(0).token_hash]
    await finish(ann, ben)
    late = await harness.connect(ann.code, ben.token)
    await watcher.catch_up()
    for viewer, seat in ((ben, 1), (late, 1), (watcher, None)):
        assert not [secret for secret in secrets if secret in repr(viewer.frames)]
        assert viewer.events == engines.visible(viewer.events, seat)
    assert watcher.view["me"] is None


async def test_tokens_are_stored_hashed(harness):
    ann, ben = await harness.table()
    stored = repr(await harness.store.load(ann.code))
    assert ann.token not in stored
    assert ben.token not in stored
