import json
import os
import subprocess
import sys
from dataclasses import asdict
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.cli.lineup import read_options
from engines import Option
from engines.simulation import simulate
from tests.support.examples import ROOT
from tests.support.sprint import registered, sprint

BOTS = """
import os, random

print("loading")

class Dice:
    def choose(self, view, actions):
        print("thinking")
        return random.choice(actions)

class Crasher:
    def choose(self, view, actions):
        return view["weather"]

class Silent:
    def choose(self, view, actions):
        pass

class Quitter:
    def choose(self, view, actions):
        os._exit(0)

class Mute:
    pass
"""


def invoke(arguments):
    return CliRunner().invoke(cli, ["simulate", *arguments.split()])


@pytest.fixture
def run(tmp_path):
    """The real command, in a folder that holds a user's bots."""
    (tmp_path / "mine.py").write_text(BOTS)
    (tmp_path / "typo.py").write_text("class")

    def run(arguments, **variables):
        # -P keeps the folder off the path, as it is for the installed `racenight`.
        command = [sys.executable, "-P", "-m", "app", "simulate", "black-friday"]
        return subprocess.run(
            command + arguments.split(),
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(ROOT), **variables},
            capture_output=True,
            text=True,
        )

    return run


def test_the_version_is_the_package_s():
    assert CliRunner().invoke(cli, ["--version"]).stdout == f"racenight {version('racenight')}\n"


def test_the_json_is_the_library_s_summary():
    result = invoke("sprint --games 9 --bots hard,Random --seed 3 --option rounds=3 --json")
    summary = simulate("sprint", ["hard", "random"], games=9, seed=3, options={"rounds": 3})
    assert json.loads(result.stdout) == json.loads(json.dumps(asdict(summary)))


def test_the_tables_show_rates_intervals_and_lengths():
    summary = simulate("sprint", ["hard", "easy", "easy"], games=12)
    printed = " ".join(invoke("sprint --games 12 --bots hard,easy,easy").stdout.split())
    rows = {"hard": summary.by_bot["hard"], "easy (x2)": summary.by_bot["easy"]}
    for name, row in [*rows.items(), *enumerate(summary.by_seat)]:
        low, high = row.interval
        assert f"{name} {row.wins:.1f} {row.win_rate:.1%} {low:.1%} to {high:.1%}" in printed
    assert "Moves per game: mean 15.0, median 15, from 15 to 15." in printed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chess", "Unknown game 'chess'"),
        ("sprint --bots easy", "Sprint takes 2 to 4 players, not 1"),
        ("sprint --bots easy,best", "Unknown bot 'best'"),
        ("sprint --bots easy,,easy", "Unknown bot ''"),
        ("sprint --option rounds", "name=value"),
        ("sprint --option rounds=4", "Choose from 5, 3"),
        ("sprint --option laps=4", "Unknown option 'laps'"),
        ("sprint --option rounds=3 --option rounds=5", "given twice"),
        ("sprint --games 0", "games"),
        ("sprint --jobs 0", "jobs"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(arguments, message):
    result = invoke(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    ("pair", "value"),
    [
        ("rain=True", True),
        ("rain = yes", True),
        ("rain=0", False),
        ("grid=2,0,1", [2, 0, 1]),
        ("grid=[1, 0]", [1, 0]),
        ("grid=first", "first"),
    ],
)
def test_flags_and_seat_orders_are_read_as_people_type_them(pair, value):
    game = sprint.Sprint()
    game.options = {"rain": Option.flag("Rain", ""), "grid": Option.seat_order("Grid", "")}
    with registered(game):
        assert list(read_options("sprint", [pair]).values()) == [value]


def test_any_number_of_jobs_gives_the_same_json_with_a_user_s_noisy_bot(run):
    one, two = (run(f"--games 5 --bots mine:Dice,easy --json --jobs {jobs}") for jobs in (1, 2))
    assert one.stdout == two.stdout
    assert list(json.loads(one.stdout)["by_bot"]) == ["mine:Dice", "easy"]
    assert "thinking" in one.stderr


def test_a_terminal_gets_a_progress_bar_on_stderr(run):
    result = run("--games 2 --bots easy,easy --json", TTY_COMPATIBLE="1", TERM="xterm")
    assert "Playing" in result.stderr
    assert json.loads(result.stdout)["games"] == 2


@pytest.mark.parametrize(
    ("bot", "code", "message"),
    [
        ("mine:Crasher", 1, 'mine.py", line 13, in choose'),
        ("mine.py:Silent", 1, "chose None, which is illegal"),
        ("mine:Quitter", 1, "A process ended in the middle of a game"),
        ("mine:Mute", 2, "needs a method choose"),
        ("mine:Nobody", 2, "There is no class 'Nobody'"),
        ("yours:Bot", 2, "No module named 'yours'"),
        ("typo:Bot", 2, "SyntaxError"),
    ],
)
def test_a_user_s_bot_that_fails_gets_a_clear_error(run, bot, code, message):
    result = run(f"--games 1 --jobs 2 --bots easy,{bot}")
    assert (result.returncode, result.stdout) == (code, "")
    assert message in result.stderr
    assert "Traceback" not in result.stderr
