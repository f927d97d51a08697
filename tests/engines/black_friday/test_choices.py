import pytest

from engines import IllegalAction
from tests.engines.black_friday.builders import move, play, table, take


def refusal(match, seat, **action):
    before = match.dumps()
    with pytest.raises(IllegalAction) as caught:
        match.play(seat, action)
    assert match.dumps() == before
    return str(caught.value)


def test_a_card_must_be_in_the_hand():
    match = table(3, 3, hand=[(1, 4), (1, 4)])
    assert refusal(match, 0, type="play", card=2) == (
        "You have already played your 2. You can play 1 or 4."
    )
    assert "no such card" in refusal(match, 0, type="play", card=6)
    assert "whole number" in refusal(match, 0, type="play", card=True)
    assert "Play a card" in refusal(match, 0, type="pass")


@pytest.mark.parametrize(
    ("to", "reason"),
    [(13, "runs from 0 to 12"), (5, "must move"), (2, "backward"), (10, "Your 3 cannot")],
)
def test_a_refused_move_names_the_rule(to, reason):
    match = table(5, 0)
    play(match, 3, 4)
    assert reason in refusal(match, 0, type="move", to=to)


def test_a_chip_must_be_in_the_stack():
    match = table(0, 0, stacks={4: "g"})
    play(match, 4, 5)
    assert refusal(match, 0, type="take", colour="blue") == (
        "There is no blue chip on your space. You can take green."
    )
    assert "no such chip" in refusal(match, 0, type="take", colour="<b>")


def test_a_player_who_is_not_waited_for_is_told_why():
    match = table(4, 12, 12, pivoted=True, stacks={8: "yy"})
    play(match, 4, 4, 4)
    assert "no choice of space" in refusal(match, 1, type="move", to=8)
    move(match, 0)
    assert "You are home" in refusal(match, 0, type="pass")
    assert "picks before you" in refusal(match, 2, type="pass")
    take(match, "yellow")
    assert "nothing more to gather" in refusal(match, 1, type="pass")


def test_a_card_previews_where_it_leads_with_and_without_its_boost():
    assert table(9, 0).preview(0, {"type": "play", "card": 2}) == {
        "to": [11],
        "if_boosted": [12],
        "sure_of_boost": False,
    }


def test_a_boost_is_sure_when_no_rival_holds_the_card():
    match = table(5, 5, pivoted=True, hand=[(3, 4), (1, 4)])
    assert match.preview(0, {"type": "play", "card": 3}) == {
        "to": [1, 2, 8, 9],
        "if_boosted": [],
        "sure_of_boost": True,
    }


def test_a_move_previews_the_pivot_and_coming_home():
    out, back = table(8, 0), table(2, 12, pivoted=True)
    play(out, 3, 4)
    play(back, 5, 4)
    assert out.preview(0, {"type": "move", "to": 12}) == {
        "distance": 4,
        "direction": "forward",
        "home": False,
        "pivot": True,
    }
    assert back.preview(0, {"type": "move", "to": 0}) == {
        "distance": 2,
        "direction": "back",
        "home": True,
        "pivot": False,
    }


def test_a_chip_previews_what_it_adds():
    match = table(0, 0, stacks={4: "yg"}, chips=["mgbw", "yy"])
    play(match, 4, 5)
    assert [match.preview(0, action) for action in match.legal_actions(0)] == [
        {"points": 19, "gain": 18, "completes_set": True},
        {"points": 6, "gain": 5, "completes_set": False},
        {"points": 1, "gain": 0, "completes_set": False},
    ]
