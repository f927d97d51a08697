"""A saved match outlives changes to its game's state, options and rules."""

from dataclasses import dataclass

import pytest

import engines
from engines.migrations import migrate
from engines.options import Option
from engines.records import Recorder, verify_record
from tests.support.sprint import registered, sprint


@dataclass(slots=True)
class StateWithFuel(sprint.State):
    fuel: list[int]


class DoubledSprint(sprint.Sprint):
    """Rules version 2 doubles every score."""

    rules_version = 2

    def results(self, state):
        return engines.game.rank([distance * self.rules_version for distance in state.distances])


def play_out(match, table=None):
    while not match.over:
        seat = match.waiting[0]
        (table or match).play(seat, match.legal_actions(seat)[-seat])
    return match.results


@pytest.fixture
def saved():
    return engines.new_match("sprint", players=2, seed=1).dumps()


def test_migrations_run_in_order_from_the_stored_version_and_skip_versions_without_one():
    data = {"ran": []}
    steps = {version: lambda data, v=version: data["ran"].append(v) for version in (5, 4, 2, 1)}
    migrate(data, steps, stored=2, current=5)
    assert data["ran"] == [2, 4]


def test_a_game_s_migration_gives_an_old_state_its_new_field(saved, monkeypatch):
    later, version = sprint.Sprint(), engines.match.FORMAT_VERSION
    later.state_type = StateWithFuel
    later.migrations = {version: lambda state: state.update(fuel=[9] * len(state["hands"]))}
    monkeypatch.setattr("engines.match.FORMAT_VERSION", version + 1)
    with registered(later):
        match = engines.load_match(saved)
        match.state.fuel[0] = 3
        assert engines.load_match(match.dumps()).state.fuel == [3, 9]


def test_a_new_option_gets_its_default_on_load(saved):
    later = sprint.Sprint()
    later.options = {**later.options, "rain": Option.flag("Rain", "It rains.")}
    with registered(later):
        assert engines.load_match(saved).options == {"rounds": 5, "rain": False}


def test_a_match_ends_under_the_rules_version_that_it_began_with(saved):
    expected = play_out(engines.load_match(saved))
    with registered(DoubledSprint()):
        old = engines.load_match(engines.load_match(saved).copy().dumps())
        new = engines.new_match("sprint", players=2, seed=1)
        assert (old.rules_version, new.rules_version) == (1, 2)
        assert play_out(old) == expected
        assert [result.score for result in play_out(new)] == [2 * r.score for r in expected]


def test_a_record_is_verified_under_its_own_rules_version():
    recorder = Recorder(engines.new_match("sprint", players=2, seed=1))
    play_out(recorder.match, recorder)
    record = recorder.record()
    with registered(DoubledSprint()):
        assert verify_record(record)
        assert verify_record({**record, "rules_version": 2}).divergence
