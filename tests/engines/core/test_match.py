import copy
import pickle

import pytest

import engines
from engines import IllegalAction, Result, visible
from engines.game import rank


def card(number):
    return {"type": "play", "card": number}


@pytest.fixture
def match():
    """Three rounds of Sprint, with known hands."""
    match = engines.new_match("sprint", players=2, seed=1, options={"rounds": 3})
    match.state.hands[:] = [[1, 2, 3], [1, 4, 5]]
    return match


def finish(match):
    while not match.over:
        seat = match.waiting[0]
        match.play(seat, match.legal_actions(seat)[0])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("chess", 2), "Unknown game 'chess'. There are: .*sprint"),
        ((["sprint"], 2), "Unknown game"),
        (("sprint", 1), "Sprint takes 2 to 4 players, not 1"),
        (("sprint", 5), "not 5"),
        (("sprint", "2"), "not '2'"),
        (("sprint", 2, "7"), "A seed is a whole number, not '7'"),
        (("sprint", 2, 7, {"laps": 1}), "Unknown option 'laps'"),
        (("sprint", 2, 7, ["rounds"]), "Options are a dict"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(arguments, message):
    with pytest.raises(ValueError, match=message):
        engines.new_match(*arguments)


def test_without_a_seed_a_long_secret_one_is_drawn():
    seeds = {engines.new_match("sprint", 2).seed for _ in range(4)}
    assert len(seeds) == 4
    assert max(seeds).bit_length() > 100


def test_a_view_has_the_keys_that_all_games_share(match):
    shared = {"game": "sprint", "players": 2, "options": {"rounds": 3}, "waiting": [0, 1]}
    public = {**shared, "results": None, "distances": [0, 0], "played": []}
    assert match.view(None) == {**public, "seat": None, "me": None}
    assert match.view(1) == {**public, "seat": 1, "me": {"hand": [1, 4, 5], "sealed": None}}


def test_events_are_numbered_on_from_the_opening(match):
    assert [event["n"] for event in match.opening_events] == [1, 2]
    assert match.play(0, card(2)) == []
    assert match.play(1, card(4)) == [
        {"type": "revealed", "cards": [2, 4], "moves": [2, 4], "n": 3}
    ]


def test_an_event_with_an_audience_is_for_those_seats_alone():
    public, secret, unseen = {"n": 1}, {"audience": [0]}, {"audience": []}
    events = [public, secret, unseen]
    assert visible(events, 0) == [public, secret]
    assert visible(events, 1) == visible(events, None) == [public]


@pytest.mark.parametrize("seat", [-1, 2, True, "0", 0.0])
def test_there_is_no_other_seat(match, seat):
    for ask in (match.view, match.legal_actions, match.can_withdraw):
        with pytest.raises(ValueError, match="seats run from 0 to 1"):
            ask(seat)
    with pytest.raises(IllegalAction, match="There is no seat"):
        match.play(seat, card(1))


def test_a_refusal_names_the_rule_and_has_a_code(match):
    with pytest.raises(IllegalAction, match="from your hand") as refusal:
        match.play(0, card(6))
    assert refusal.value.code == "illegal_action"


def test_a_refusal_keeps_its_code_between_processes():
    refusal = pickle.loads(pickle.dumps(IllegalAction("Too low.", "outbid")))
    assert (str(refusal), refusal.code) == ("Too low.", "outbid")


def test_a_seat_that_has_sealed_must_withdraw_to_choose_again(match):
    match.play(0, card(1))
    assert match.legal_actions(0) == []
    with pytest.raises(IllegalAction, match="already chosen") as refusal:
        match.play(0, card(2))
    assert refusal.value.code == "not_your_turn"
    match.withdraw(0)
    match.play(0, card(2))
    assert match.view(0)["me"]["sealed"] == 2


def test_nothing_can_be_withdrawn_once_the_last_choice_is_in(match):
    match.play(0, card(1))
    match.play(1, card(1))
    with pytest.raises(IllegalAction, match="no sealed choice") as refusal:
        match.withdraw(0)
    assert refusal.value.code == "cannot_withdraw"


def test_only_a_legal_action_has_a_preview(match):
    assert match.preview(0, card(3)) == {"to": 3}
    with pytest.raises(IllegalAction):
        match.preview(0, card(6))


def test_results_come_at_the_end_best_first(match):
    assert match.results == []
    finish(match)
    assert match.results == [Result(seat=1, place=1, score=9), Result(seat=0, place=2, score=5)]
    assert match.view(None)["results"][0] == {"seat": 1, "place": 1, "score": 9}


def test_tied_seats_share_a_place_and_the_next_is_skipped():
    assert [(r.seat, r.place) for r in rank([3, 8, 8])] == [(1, 1), (2, 1), (0, 3)]


def test_keys_can_break_a_tie():
    assert rank([8, 8], keys=[(8, 0), (8, 1)]) == [Result(1, 1, 8), Result(0, 2, 8)]


@pytest.mark.parametrize(
    "duplicate",
    [engines.Match.copy, copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))],
    ids=["method", "copy", "deepcopy", "pickle"],
)
def test_a_copy_plays_on_by_itself(match, duplicate):
    before, twin = match.dumps(), duplicate(match)
    finish(twin)
    assert match.dumps() == before
    finish(match)
    assert match.dumps() == twin.dumps()
    assert twin.game is match.game


def test_reprs_say_what_matters_and_no_secret(match):
    assert repr(match) == "<Match sprint, 2 players, waiting for seat 0, 1>"
    assert repr(match.game) == "<Game sprint: 2 to 4 players>"
    assert repr(engines.Bot("hard", seed=1)) == "Bot('hard')"
    finish(match)
    assert repr(match) == "<Match sprint, 2 players, over>"


def test_an_unknown_bot_level_is_refused():
    with pytest.raises(ValueError, match=r"'best'\. There are: easy, normal, hard, random"):
        engines.Bot("best")


def test_a_bot_needs_something_to_choose_from(match):
    with pytest.raises(ValueError, match="not waited for"):
        engines.Bot().choose(match.view(0), [])


def test_a_refusal_carries_the_values_in_its_message():
    error = pickle.loads(pickle.dumps(IllegalAction("Bid at least {least}.", "outbid", least=20)))
    assert (str(error), error.code, error.values) == ("Bid at least 20.", "outbid", {"least": 20})


def test_the_members_of_earlier_releases_still_work(match):
    assert match.play_as_spelt(0, {"card": 2, "type": "play"}) == (card(2), [])
    game, after = match.game, match.state
    assert [game.waits_for(after, seat) for seat in (0, 1)] == [False, True]
