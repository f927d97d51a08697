import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal

import pytest
from hypothesis import given

from engines.codec import checksum, decode, encode
from tests.support.garbage import damaged, seeded


class Tyre(StrEnum):
    WET = "wet"
    DRY = "dry"


@dataclass(slots=True)
class Car:
    gear: Literal[1, 2]
    tyre: Tyre
    at: tuple[int, str]
    spun: bool = False


@dataclass(slots=True)
class Race:
    cars: list[Car]
    leader: int | None
    laps: tuple[int, ...]
    odds: dict[str, float]
    notes: Any = field(default_factory=list)


RACE = Race([Car(2, Tyre.WET, (3, "left"))], None, (1, 2), {"red": 0.5}, {"any": ["thing"]})
DATA = json.loads(encode(RACE))


def with_car(**changes):
    return {**DATA, "cars": [{**DATA["cars"][0], **changes}]}


def test_every_kind_of_field_comes_back_as_it_was():
    race = decode(Race, DATA)
    assert race == RACE
    assert race.cars[0].tyre is Tyre.WET


def test_the_encoding_is_compact_with_sorted_keys():
    assert encode(RACE.cars[0]) == '{"at":[3,"left"],"gear":2,"spun":false,"tyre":"wet"}'


def test_the_checksum_is_fixed_for_good():
    # printf '{"a":[1,"\\u00e9"]}' | sha256sum
    assert checksum({"a": [1, "é"]}) == "83a175c500b5b96c13553ef38f7d1acf"


def test_the_checksum_ignores_the_order_of_keys_but_tells_one_from_true():
    assert checksum({"a": 1, "b": 2}) == checksum({"b": 2, "a": 1}) != checksum({"a": True, "b": 2})


def test_a_field_with_a_default_may_be_missing():
    assert decode(Car, {"gear": 1, "tyre": "dry", "at": [0, ""]}).spun is False


def test_a_whole_number_will_do_for_a_float():
    assert repr(decode(Race, {**DATA, "odds": {"red": 1}}).odds) == "{'red': 1.0}"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([], "expected dict, found []"),
        ({**DATA, "leader": True}, "leader: expected int, found True"),
        ({**DATA, "laps": "12"}, "laps: expected list, found '12'"),
        ({**DATA, "rain": 1}, "unknown field 'rain'"),
        ({"cars": [], "laps": []}, "missing fields: leader, odds"),
        (with_car(gear=3), "cars: gear: expected one of (1, 2), found 3"),
        (with_car(gear=True), "cars: gear: expected one of (1, 2), found True"),
        (with_car(tyre="slick"), "cars: tyre: 'slick' is not a valid Tyre"),
        (with_car(spun=0), "cars: spun: expected bool, found 0"),
    ],
)
def test_wrong_data_is_refused_by_the_name_of_its_field(data, message):
    with pytest.raises(ValueError, match=f"^{re.escape(message)}$"):
        decode(Race, data)


def test_a_tuple_has_its_length():
    with pytest.raises(ValueError, match=r"^cars: at: "):
        decode(Race, with_car(at=[1]))


@seeded
@given(damaged(DATA))
def test_damage_gives_a_value_error_or_data_of_the_right_types(data):
    with suppress(ValueError):
        race = decode(Race, data)
        assert all(type(lap) is int for lap in race.laps)
        assert all(type(car.at[1]) is str for car in race.cars)
