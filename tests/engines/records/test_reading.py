import json
import re
from contextlib import suppress

import orjson
import pytest
from hypothesis import given
from hypothesis import strategies as st

import engines
from engines.records import MAX_RECORD_BYTES, UnreadableRecord, read_record
from engines.records.reading import MAX_RECORD_VALUES
from tests.support.garbage import any_json, damaged, seeded
from tests.support.records import edited, recorded, signed
from tests.support.sprint import registered, sprint

with registered():
    RECORD = recorded("sprint", 2, names=["Zoë", "Ada"])
TEXT = json.dumps(RECORD, ensure_ascii=False)
INDENTED = json.dumps(RECORD, indent="\t", ensure_ascii=False)


def forged(path, value):
    return json.dumps(signed(edited(RECORD, path, value)))


def backwards(text):
    return json.dumps(json.loads(text, object_pairs_hook=lambda pairs: dict(pairs[::-1])))


RESAVED = {
    "as text": TEXT,
    "with escapes": json.dumps(RECORD),
    "text with a byte-order mark": "\ufeff" + TEXT,
    "indented with CRLF": f"\r\n{INDENTED}\n\n".replace("\n", "\r\n"),
    "accents split from their letters": TEXT.replace("ë", "e\u0308"),
    "whole numbers with a point": json.dumps(json.loads(TEXT, parse_int=float)),
    "keys reordered": backwards(TEXT),
    "UTF-16 big-endian with a mark": ("\ufeff" + TEXT).encode("utf-16-be"),
    **{name: TEXT.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252")},
}


@pytest.mark.parametrize("data", RESAVED.values(), ids=RESAVED)
def test_a_resaved_record_opens_the_same(data):
    assert read_record(data) == RECORD


def test_names_may_be_in_any_script():
    record = recorded("sprint", 2, names=["مريم", "花子 Zoe\u0308 🏎️"])
    assert read_record(json.dumps(record, ensure_ascii=False).encode("utf-16")) == record


def test_reading_does_not_run_the_rules():
    changed = sprint.Sprint()
    changed.set_up = changed.apply = changed.check = None
    changed.rules_version, changed.options = 2, {}
    with registered(changed):
        assert read_record(TEXT) == RECORD


def test_fields_that_a_later_release_adds_are_kept():
    assert read_record(forged(["weather"], "rain"))["weather"] == "rain"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is empty"),
        (TEXT[:500], "not complete JSON"),
        (b"\x89PNG\r\n\x1a\n", "not complete JSON"),
        ("[1]", "its 'format' is not 'racenight-record'"),
        ("[" * 100_000, "nested too deeply"),
        (forged(["deep"], json.loads("[" * 40 + "]" * 40)), "nested too deeply"),
        (forged(["version"], 0), "no valid version"),
        (forged(["game"], "chess"), "unknown game, 'chess'"),
        (forged(["seed"], 1), "'seed' is not text"),
        (forged(["seed"], "lucky"), "'seed' is not a whole number"),
        (forged(["steps"], ...), "'steps' is missing"),
        (forged(["results"], ...), "'results' is missing"),
        (forged(["results", 0, "place"], "1st"), "'place' of a result is not a whole number"),
        (forged(["players", 0, "name"], None), "'name' of a player is not text"),
        (forged(["players", 0, "name"], "\ud800"), "broken text"),
        (forged(["players", 0, "name"], "x" * 1001), "name is longer than 1,000"),
        (forged(["start", "private"], [{}]), "one entry for each of 2 players"),
        (forged(["steps", 2], 5), "an entry in 'steps' is not an object"),
        (forged(["steps", 2, "seat"], 2), "'seat' of step 3 is not one of the 2 seats"),
        (forged(["steps", 2, "action"], ...), "'action' of step 3 is missing"),
        (forged(["steps", 3, "events", 0, "n"], ...), "'n' in an event of step 4 is missing"),
        (forged(["start", "events", 0, "audience"], 0), "'audience' in an event of the start"),
        (forged(["options", "rounds"], float("nan")), "out of range, nan"),
        (forged(["options", "rounds"], 10**30), "out of range"),
        (TEXT.replace("Ada", "Eve"), "do not agree with its checksum"),
        (json.dumps(edited(RECORD, ["checksum"], ...)), "checksum"),
        (RECORD, "from text or bytes, not from dict"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_damaged_record_is_refused_with_the_cause(data, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        read_record(data)


@pytest.mark.parametrize(
    ("data", "damage"),
    [
        ("", "not_a_record"),
        (b"\x89PNG\r\n", "not_a_record"),
        ('{"holiday": true}', "not_a_record"),
        (TEXT[: len(TEXT) // 2], "incomplete"),
        (TEXT.replace("Ada", "Eve"), "altered"),
        (forged(["steps"], ...), "altered"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_damage_is_told_apart_as_a_player_would(data, damage):
    with pytest.raises(UnreadableRecord) as refusal:
        read_record(data)
    assert refusal.value.damage == damage


@pytest.mark.parametrize(
    "operation",
    [
        [["nowhere", "x"], 1],
        [["distances", 5], 1],
        [["distances", -1], 1],
        [["distances", True], 1],
        [["distances", "0"], 1],
        [["distances", 0]],
        [["game", 0], "x"],
        [[0], "x"],
        [["nowhere"]],
        [["__proto__"], {}],
        [[], 7],
        [[]],
        [["played"], 1, 2],
        ["played", 1],
        [],
        None,
    ],
    ids=str,
)
def test_a_patch_that_does_not_apply_is_refused(operation):
    with pytest.raises(ValueError, match="in step 2, the patch to the public view does not apply"):
        read_record(forged(["steps", 1, "view"], [operation]))


def test_the_patches_of_each_seat_are_tried_too():
    with pytest.raises(ValueError, match="the patch to the view of seat 1 does not apply"):
        read_record(forged(["steps", 1, "private", 1], [[["hand", 0, 0], 1]]))


def test_a_table_size_that_the_game_does_not_have_is_refused():
    larger = sprint.Sprint()
    larger.min_players = 3
    with registered(larger), pytest.raises(ValueError, match="2 players, and Sprint takes 3 to 4"):
        read_record(TEXT)


def test_a_track_that_cannot_be_drawn_is_refused():
    tracked = sprint.Sprint()
    tracked.options = {"track": engines.Option.one_of("Track", "Where.", {"oval": "Oval"})}
    with registered(tracked):
        assert read_record(forged(["options", "track"], "oval"))
        with pytest.raises(ValueError, match="unknown track, 'moon'"):
            read_record(forged(["options", "track"], "moon"))


def test_a_newer_format_is_refused_by_name_whatever_it_holds():
    with pytest.raises(engines.NewerFormat, match="needs version 99 of racenight-record"):
        read_record('{"format": "racenight-record", "version": 99}')


def test_a_record_may_be_as_large_as_the_limit_and_no_larger():
    data = TEXT.encode().ljust(MAX_RECORD_BYTES)
    assert read_record(data) == RECORD
    with pytest.raises(ValueError, match=r"too large: the limit is \d+ MiB"):
        read_record(data + b" ")


def test_a_flood_of_tiny_values_is_refused_before_it_is_parsed():
    with pytest.raises(ValueError, match=r"too large: the limit is [\d,]+ values"):
        read_record("[" + "0," * MAX_RECORD_VALUES)


@pytest.mark.parametrize("game", engines.GAMES.values(), ids=engines.GAMES)
def test_a_full_table_s_record_fits_after_the_roomiest_resaving(game):
    record = recorded(game.id, game.max_players)
    data = json.dumps(record, indent=4).replace("\n", "\r\n").encode("utf-16")
    assert len(data) < MAX_RECORD_BYTES / 2


@seeded
@given(st.binary() | st.text() | any_json.map(json.dumps) | damaged(RECORD).map(json.dumps))
def test_garbage_is_refused_or_was_harmless(data):
    with suppress(ValueError):
        assert read_record(data) == RECORD


@seeded
@given(damaged(RECORD).map(signed))
def test_a_forgery_is_refused_or_can_be_sent_on(record):
    with suppress(ValueError):
        assert orjson.loads(orjson.dumps(read_record(json.dumps(record)))) == record
