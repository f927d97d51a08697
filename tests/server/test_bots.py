import pytest

import engines
from app.live import bots
from app.live.bots import BotPool
from engines.hints import Hint
from tests.server.harness import finish

GAME = engines.GAMES["black-friday"]


def choice_of(level, match, seed):
    return engines.Bot(level, seed).choose(match.view(0), match.legal_actions(0))


@pytest.fixture
def match():
    """A position in which `hard` and `normal` disagree about seat 0, with the bots' seed 1."""
    match, bot = engines.new_match("black-friday", 3, seed=1), engines.Bot("random", 1)
    while match.waiting[0] or choice_of("hard", match, 1) == choice_of("normal", match, 1):
        seat = match.waiting[0]
        match.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))
    return match


def broken(*_):
    raise RuntimeError("broken on purpose")


async def test_hard_searches_in_another_process(match, monkeypatch):
    expected, pool = choice_of("hard", match, 1), BotPool(1)
    monkeypatch.setattr(bots, "_TIMEOUT_SECONDS", 120)
    monkeypatch.setattr(GAME, "strategies", {**GAME.strategies, "hard": broken})
    assert await pool.choose(match, 0, "hard", 1) == expected
    pool.close()


async def test_when_the_pool_is_full_a_normal_move_is_made(match):
    assert await BotPool(0).choose(match, 0, "hard", 1) == choice_of("normal", match, 1)


async def test_a_search_that_takes_too_long_is_no_error(match, monkeypatch, caplog):
    monkeypatch.setattr(bots, "_TIMEOUT_SECONDS", 0)
    pool = BotPool(1)
    assert await pool.choose(match, 0, "hard", 1) == choice_of("normal", match, 1)
    assert [record.levelname for record in caplog.records] == ["WARNING"]
    pool.close()


@pytest.mark.logs_errors
async def test_a_pool_whose_process_died_makes_a_normal_move_and_recovers(match, monkeypatch):
    monkeypatch.setattr(bots, "_TIMEOUT_SECONDS", 120)
    pool = BotPool(1)
    await pool.choose(match, 0, "hard", 1)
    for process in pool._executor._processes.values():
        process.kill()
    assert await pool.choose(match, 0, "hard", 1) == choice_of("normal", match, 1)
    assert await pool.choose(match, 0, "hard", 1) == choice_of("hard", match, 1)
    pool.close()


@pytest.mark.logs_errors
async def test_a_game_goes_on_when_its_bots_fail(harness, monkeypatch):
    monkeypatch.setattr(GAME, "strategies", {**GAME.strategies, "easy": broken})
    (ann,) = await harness.table(1, bots=["easy"])
    await finish(ann)
    assert len(ann.view["results"]) == 2


async def test_a_hint_comes_with_its_figures_from_another_process(open_harness, monkeypatch):
    monkeypatch.setattr(bots, "_TIMEOUT_SECONDS", 120)
    ann, _ = await (await open_harness(bot_processes=1)).table()
    hint = await ann.do("hint")
    assert hint["action"] != hint["alternative"] in ann.prompt["actions"]
    assert 0 < hint["alternative_chance"] <= hint["chance"] < 1


async def test_when_the_pool_is_full_a_hint_is_a_normal_move(match):
    assert await BotPool(0).hint(match, 0, 1) == Hint(choice_of("normal", match, 1))


async def test_a_hint_is_a_legal_action_that_is_not_played(harness):
    ann, _ = await harness.table()
    version = ann.state["version"]
    hint = await ann.do("hint")
    assert hint["action"] in ann.prompt["actions"]
    assert hint["version"] == version
    await ann.act(hint["action"])
    assert (await ann.refusal("hint")).code == "not_your_turn"


async def test_the_host_can_turn_hints_off(harness):
    _, ben = await harness.table(hints=False)
    assert (await ben.refusal("hint")).code == "hints_off"
