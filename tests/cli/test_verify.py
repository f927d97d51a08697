import json

import pytest
from typer.testing import CliRunner

from app.cli import cli
from tests.support.records import edited, recorded
from tests.support.sprint import registered, sprint


@pytest.fixture
def record():
    return recorded("sprint", 2)


@pytest.fixture
def verify(tmp_path):
    def run(record):
        file = tmp_path / "game.json"
        file.write_text(json.dumps(record), encoding="utf-16")
        return CliRunner().invoke(cli, ["verify", str(file)])

    return run


def test_a_sound_record_exits_with_0(verify, record):
    result = verify(record)
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        "A record of Sprint: 12 steps, played to the end.",
        "Every step agrees with the rules.",
    ]


def test_an_edited_record_exits_with_1_and_says_where(verify, record):
    result = verify(edited(record, ["steps", 3, "events", 0, "moves", 0], 40))
    assert result.exit_code == 1
    assert "Its checksum does not fit" in result.stdout
    assert "It diverges at step 4: events[0].moves[0] is 40 in the record" in result.stdout


def test_other_rules_than_ours_are_mentioned(verify, record):
    revised = sprint.Sprint()
    revised.rules_version = 2
    with registered(revised):
        assert "by version 1 of the rules. New games use version 2" in verify(record).stdout


def test_what_is_no_record_exits_with_2(verify):
    result = verify({"hello": 1})
    assert (result.exit_code, result.stdout) == (2, "")
    assert "'format' is not 'racenight-record'" in result.stderr


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_cannot_be_read_exits_with_2(tmp_path, name):
    result = CliRunner().invoke(cli, ["verify", str(tmp_path / name)])
    assert result.exit_code == 2
    assert f"Cannot read {tmp_path / name}" in result.stderr


def test_a_dash_reads_standard_input(record):
    assert CliRunner().invoke(cli, ["verify", "-"], input=json.dumps(record)).exit_code == 0
