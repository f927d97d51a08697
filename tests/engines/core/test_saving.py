import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import engines
from engines.codec import checksum
from tests.support.garbage import damaged, seeded
from tests.support.records import edited
from tests.support.sprint import registered

with registered():
    TEXT = engines.new_match("sprint", players=3, seed=2**127 + 1).dumps()
SAVED = json.loads(TEXT)


def forged(path, value):
    document = edited(SAVED, path, value)
    return json.dumps({**document, "checksum": checksum(document["match"])})


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        "\ufeff" + TEXT,
        TEXT.encode("utf-16"),
        json.dumps(SAVED, indent=2).replace("\n", "\r\n"),
    ],
    ids=["as written", "byte-order mark", "UTF-16", "indented with CRLF"],
)
def test_a_saved_match_loads_however_it_was_stored(text):
    match = engines.load_match(text)
    assert match.dumps() == TEXT
    assert match.seed == 2**127 + 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        (TEXT[:-9], "not complete JSON"),
        (b"\xff\x00\xfe", "not complete JSON"),
        ("[" * 100_000, "nested too deeply"),
        ("[]", "'format' is not 'racenight-match'"),
        (json.dumps(edited(SAVED, ["match", "state", "distances", 0], 9)), "checksum"),
        (json.dumps(edited(SAVED, ["checksum"], ...)), "checksum"),
        (forged(["version"], "1"), "no valid version"),
        (forged(["match", "game"], "chess"), "Unknown game 'chess'"),
        (forged(["match", "state", "deck"], ...), "missing fields: deck"),
        (forged(["match", "state", "hands"], [1]), "hands: expected list"),
        (forged(["match", "seed"], "seven"), "seed"),
        (forged(["match", "players"], 9), "takes 2 to 4 players"),
        (None, "NoneType"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_damaged_match_is_refused_with_the_cause(text, cause):
    with pytest.raises(ValueError, match=f"This saved match is damaged: .*{cause}"):
        engines.load_match(text)


@pytest.mark.parametrize(
    ("path", "name"),
    [(["version"], "racenight-match"), (["match", "rules_version"], "the rules of Sprint")],
)
def test_a_newer_match_is_refused_by_name(path, name):
    with pytest.raises(engines.NewerFormat, match=f"needs version 99 of {name}.*Upgrade"):
        engines.load_match(forged(path, 99))


def test_newer_rules_are_named_even_if_they_save_more():
    document = edited(SAVED, ["match", "state", "weather"], "rain")
    document["match"]["rules_version"] = 2
    with pytest.raises(engines.NewerFormat):
        engines.load_match(json.dumps({**document, "checksum": checksum(document["match"])}))


@seeded
@given(damaged(SAVED).map(json.dumps) | st.binary() | st.text())
def test_garbage_is_refused_or_was_harmless(text):
    with suppress(ValueError):
        assert engines.load_match(text).dumps() == TEXT
