import asyncio
import sys
from collections import Counter
from copy import deepcopy
from dataclasses import replace

import pytest

from tests.chaos.audit import audit
from tests.chaos.plan import Plan
from tests.chaos.run import run
from tests.support.records import signed

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return asyncio.run(
        run(Plan(games=6, rounds=1, timeout_seconds=400), tmp_path_factory.mktemp("chaos"))
    )


def test_every_kind_of_fault_happens_and_every_invariant_is_kept(report):
    assert not report.problems, report
    assert report.tally["games finished"] == 6


def test_a_worker_that_applies_a_resent_command_again_is_caught(tmp_path):
    worker = (sys.executable, "-m", "tests.chaos.forgetful_worker")
    plan = Plan(games=4, rounds=0, timeout_seconds=400, client_fault_chance=0.2, worker=worker)
    problems = asyncio.run(run(plan, tmp_path)).problems
    assert any("was applied twice" in problem for problem in problems), problems
    assert "There were no workers killed." in problems


def timed_out(save):
    return save.timed_out


def rewrite(game, save, **changes):
    game.saves[save.revision] = replace(save, **changes)


def first_acked_move(game):
    witness = game.client_logs[0]
    return next(ack for ack in witness.acks if witness.commands[ack[0]]["type"] == "act")


def leave_unfinished(game):
    game.room.status = "playing"


def go_back_to_an_earlier_state(game):
    game.revision = game.history()[-20].revision


def lose_a_move(game):
    save = game.history()[first_acked_move(game)[1]]
    rewrite(game, save, step={**save.step, "action": {"type": "another"}})


def acknowledge_a_move_as_two_versions(game):
    command_id, version = first_acked_move(game)
    game.client_logs[0].acks.append((command_id, version + 1))


def move_for_a_person(game):
    witness, move = game.client_logs[0], first_acked_move(game)
    witness.acks = [ack for ack in witness.acks if ack != move]
    before = game.history()[move[1] - 1]
    rewrite(game, before, automatic=[False] * len(before.automatic))


def fire_a_timer_early(game):
    rewrite(game, next(filter(timed_out, game.history())), time=0)


def fire_a_timer_twice(game):
    history = game.history()
    fired = next(filter(timed_out, history))
    rewrite(game, history[fired.version + 1], step=fired.step, chat=fired.chat, time=fired.time)
    rewrite(game, fired, deadlines=history[fired.version - 1].deadlines)
    for witness in game.client_logs:
        witness.acks = [ack for ack in witness.acks if ack[1] != fired.version + 1]


def give_a_bot_its_turn_twice(game):
    save = next(s for s in game.history() if s.step and s.automatic[s.step["seat"]])
    rewrite(game, save, moves=game.saves[save.base].moves)


def log_a_move_twice(game):
    game.record["steps"].append(game.record["steps"][-1])


def log_another_deal(game):
    game.record = signed({**game.record, "seed": "1"})


def end_in_another_state(game):
    game.room.table.match._saved.event_count += 1


def leave_a_player_behind(game):
    game.client_logs[0].view["results"] = None


@pytest.mark.parametrize(
    ("spoil", "finding"),
    [
        (leave_unfinished, "did not finish"),
        (go_back_to_an_earlier_state, "shown, and then lost"),
        (lose_a_move, "was acknowledged as version"),
        (acknowledge_a_move_as_two_versions, "applied twice"),
        (move_for_a_person, "nobody asked"),
        (fire_a_timer_early, "before its time"),
        (fire_a_timer_twice, "fired twice"),
        (give_a_bot_its_turn_twice, "not used up exactly once"),
        (log_a_move_twice, "not the moves that were saved"),
        (log_another_deal, "does not verify"),
        (end_in_another_state, "not the replay of the log"),
        (leave_a_player_behind, "not the final one"),
    ],
)
def test_the_audit_finds_each_broken_invariant(report, spoil, finding):
    dealt = (game for game in report.games if game.room.game != "black-friday")
    game = deepcopy(next(game for game in dealt if any(map(timed_out, game.history()))))
    spoil(game)
    assert any(finding in problem for problem in audit(game, Counter()))
