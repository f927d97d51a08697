import re

import pytest

from engines import IllegalAction
from engines.actions import read_type

SHAPES = {"pass": {}, "bid": {"amount": int, "cards": list[str], "all_in": bool}}
BID = {"type": "bid", "amount": 3, "cards": ["red"], "all_in": False}


@pytest.mark.parametrize("action", [{"type": "pass"}, BID, {**BID, "cards": []}])
def test_an_action_of_a_known_shape_gives_its_type(action):
    assert read_type(action, SHAPES, "Bid or pass") == action["type"]


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ({}, "Bid or pass: that takes an action of type 'pass' or 'bid', not None."),
        ({"type": ["bid"]}, "not ['bid']."),
        ({"type": "bid"}, "A 'bid' action needs 'amount', a whole number."),
        ({**BID, "amount": True}, "needs 'amount', a whole number."),
        ({**BID, "amount": 3.0}, "needs 'amount', a whole number."),
        ({**BID, "cards": "red"}, "needs 'cards', a list of strings."),
        ({**BID, "cards": ["red", 1]}, "needs 'cards', a list of strings."),
        ({**BID, "all_in": 0}, "needs 'all_in', a boolean."),
        ({"type": "pass", "why": 1}, "A 'pass' action has no field 'why'."),
    ],
)
def test_any_other_is_refused_with_what_is_wrong(action, message):
    with pytest.raises(IllegalAction, match=re.escape(message)):
        read_type(action, SHAPES, "Bid or pass")


def test_a_refusal_quotes_only_the_start_of_a_long_value():
    with pytest.raises(IllegalAction) as refusal:
        read_type({"type": "x" * 10_000}, SHAPES, "Bid or pass")
    assert len(str(refusal.value)) < 120
