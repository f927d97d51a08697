import json
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.patches import apply_patch, diff
from tests.support.garbage import json_of, seeded

# Few keys and values, so that two documents have parts in common. No 0 or 1 beside the booleans,
# since a field of a view never changes between the two kinds.
documents = json_of(st.sampled_from([None, True, False, 2, 3, "", "a"]), st.sampled_from("abc"))


@seeded
@given(documents, documents)
def test_a_patch_turns_the_old_into_the_new_even_after_the_wire(old, new):
    before = deepcopy((old, new))
    patch = json.loads(json.dumps(diff(old, new)))
    assert apply_patch(deepcopy(old), patch) == new
    assert (old, new) == before
    assert (patch == []) == (old == new)


@pytest.mark.parametrize(
    ("old", "new", "patch"),
    [
        ({"a": {"b": 1, "c": 2}}, {"a": {"b": 5, "c": 2}}, [[["a", "b"], 5]]),
        ({"a": 1}, {"b": None}, [[["b"], None], [["a"]]]),
        ([{"x": 1}], [{"x": 2}, {"x": 3}], [[[0, "x"], 2], [[1], {"x": 3}]]),
        ({"a": [1, 2, 3]}, {"a": [1, 2, 4]}, [[["a"], [1, 2, 4]]]),
        ({"a": [{}, {}]}, {"a": [{}]}, [[["a"], [{}]]]),
        (None, {"a": 1}, [[[], {"a": 1}]]),
    ],
    ids=["set", "add and remove", "append", "numbers go whole", "shrink", "replace all"],
)
def test_a_patch_is_spelt_as_the_protocol_says(old, new, patch):
    assert diff(old, new) == patch
    assert apply_patch(old, patch) == new


def test_a_path_can_be_put_in_front():
    assert diff({"a": 1}, {"a": 2}, ["view"]) == [[["view", "a"], 2]]


def test_a_later_patch_does_not_change_an_earlier_one():
    first = [[["a"], {"b": 1}]]
    assert apply_patch(apply_patch({}, first), [[["a", "b"], 2]]) == {"a": {"b": 2}}
    assert first == [[["a"], {"b": 1}]]
