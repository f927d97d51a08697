import json

import pytest
from typer.testing import CliRunner

from app.cli import cli
from tests.engines.review.blunders import only_the_blunder, planted
from tests.support.records import edited, signed


@pytest.fixture(scope="module")
def record():
    return only_the_blunder("top-race")


@pytest.fixture
def review(tmp_path):
    def run(record, *arguments, **runner):
        file = tmp_path / "game.json"
        file.write_text(json.dumps(record), encoding="utf-16")
        return CliRunner(**runner).invoke(cli, ["review", str(file), *arguments])

    return run


def test_the_json_names_the_costly_moves(review, record):
    result = review(record, "--seat", "0", "--json")
    found = json.loads(result.stdout)
    (moment,) = found["moments"]
    assert (result.exit_code, moment["step"], moment["played"]) == (
        0,
        1,
        planted("top-race").action,
    )
    assert moment["better"] != moment["played"]
    assert 0.05 < found["mean_loss"] == moment["loss"] < 1


def test_the_text_shows_both_moves_and_the_position_on_any_terminal(review, record):
    named = signed(edited(record, ["players", 0, "name"], "[red]Zo\xeb\x1b[2J"))
    result = review(named, "--seat", "0", charset="ascii")
    assert result.exit_code == 0
    assert "Top Race: [red]Zo" in result.stdout
    assert "\x1b" not in result.stdout
    for text in (
        "Step 1 cost",
        "bid $200,000 for",
        "Better:",
        "the auction of",
        "Auction spending",
    ):
        assert text in result.stdout


def test_a_terminal_gets_a_progress_bar_apart_from_the_json(review, record):
    result = review(record, "--seat", "1", "--json", env={"FORCE_COLOR": "1", "TERM": "xterm"})
    assert "Reviewing" in result.stderr
    assert json.loads(result.stdout)["moments"] == []


def test_what_cannot_be_reviewed_gets_its_cause(review, record):
    forged = edited(record, ["steps", 0, "action", "amount"], 1)
    for given, seat, code, cause in [
        (record, "3", 2, "There is no seat 3: seats run from 0 to 2."),
        (forged, "0", 2, "do not agree with its checksum"),
        (signed(forged), "0", 1, "It diverges at step 1"),
        ({"hello": 1}, "0", 2, "'format' is not 'racenight-record'"),
    ]:
        result = review(given, "--seat", seat)
        assert (result.exit_code, result.stdout) == (code, "")
        assert cause in result.stderr
