import json
from contextlib import suppress

import pytest
from hypothesis import given

import engines
from engines.records import Recorder, Verdict, verify_record
from tests.support.garbage import damaged, seeded
from tests.support.records import edited, recorded, signed
from tests.support.sprint import registered, sprint

with registered():
    RECORD = recorded("sprint", 2)

EDITS = [
    (["options", "rounds"], 4, 0, "set-up", "'rounds' cannot be 4"),
    (["seed"], "2", 0, "events", "events[0].cards["),
    (
        ["start", "view", "distances", 1],
        3,
        0,
        "view",
        "view.distances[1] is 3 in the record, and 0",
    ),
    (["start", "view", "distances", 1], False, 0, "view", "is false in the record, and 0 by"),
    (["steps", 2, "action", "card"], 9, 3, "action", "You can only play a card from your hand"),
    (["steps", 1, "seat"], 1, 2, "action", "seat 1 may not withdraw"),
    (["steps", 3, "events", 0, "moves", 0], 40, 4, "events", "events[0].moves[0] is 40 in the"),
    (["steps", 3, "events"], [], 4, "events", "events[0] is absent in the record"),
    (["steps", 0, "view"], [], 1, "view", "view.waiting[0] is 0 in the record, and 1 by"),
    (["steps", 0, "view"], [[["a", "b"], 1]], 1, "view", "does not apply"),
    (["steps", 0, "private", 0], [], 1, "private", "private[0].sealed is null in the record"),
    (["results", 0, "score"], 99, 12, "results", "results[0].score is 99 in the record"),
    (["steps", 11], ..., 11, "results", "and null by the rules"),
]


def test_a_sound_record_is_found_so_from_bytes_text_or_data():
    text = json.dumps(RECORD)
    sound = Verdict("sprint", 1, steps=12, finished=True, checksum_fits=True, divergence=None)
    assert sound
    assert [verify_record(data) for data in (text.encode("utf-16"), text, RECORD)] == [sound] * 3


def test_a_game_that_was_stopped_is_sound_as_far_as_it_went():
    verdict = verify_record(Recorder(engines.new_match("sprint", 2)).record())
    assert verdict
    assert not verdict.finished


@pytest.mark.parametrize(("path", "value", "step", "part", "detail"), EDITS, ids=str)
@pytest.mark.parametrize("sign", [False, True], ids=["edited", "forged"])
def test_a_change_is_found_at_its_step(sign, path, value, step, part, detail):
    record = edited(RECORD, path, value)
    verdict = verify_record(signed(record) if sign else record)
    assert not verdict
    assert verdict.checksum_fits == sign
    assert (verdict.divergence.step, verdict.divergence.part) == (step, part)
    assert detail in str(verdict.divergence)


def test_a_changed_name_shows_only_in_the_checksum():
    verdict = verify_record(edited(RECORD, ["players", 0, "name"], "Eve"))
    assert (bool(verdict), verdict.checksum_fits, verdict.divergence) == (False, False, None)


def test_a_patch_may_be_spelt_in_any_way_that_gives_the_same_view():
    assert verify_record(
        signed(edited(RECORD, ["steps", 1, "view"], [[[], RECORD["start"]["view"]]]))
    )


def test_a_change_of_rules_shows_where_it_first_matters(monkeypatch):
    monkeypatch.setattr(sprint, "drive", lambda card, cards: 7)
    assert verify_record(RECORD).divergence.step == 4


@seeded
@given(damaged(RECORD))
def test_no_damage_passes_and_none_raises_anything_but_a_value_error(record):
    with suppress(ValueError):
        assert not verify_record(record) or record == RECORD
