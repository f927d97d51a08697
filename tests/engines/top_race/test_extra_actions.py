"""Undoing the choices on a card, and having the game finish it."""

import pytest

import engines
from engines.top_race.undo import UNDOS_PER_CARD
from tests.engines.top_race.builders import (
    ALL_SIX,
    RED_4_YELLOW_2,
    RED_AND_BLUE,
    WILD_5,
    WITH_A_WILD,
    act,
    assert_refused,
    event_fields,
    play,
    race,
    view_field,
)
from tests.engines.top_race.strip import FINISH, at

UNDO = {"type": "undo"}
FINISH_CARD = {"type": "finish_card"}


def extras(match):
    return match.game.extra_actions(match.state, 0)


def position(match):
    return {**match.view(0), "undos_left": None}, match.legal_actions(0)


def test_undo_takes_back_one_choice_at_a_time_and_the_card_stays_played():
    match = race(red=at(5), yellow=at(3))
    play(match, WITH_A_WILD)
    positions = []
    for _ in range(3):
        positions.append(position(match))
        match.play(0, match.legal_actions(0)[0])
    for before in reversed(positions):
        assert extras(match) == [FINISH_CARD, UNDO]
        match.play(0, UNDO)
        assert position(match) == before
    assert extras(match) == [FINISH_CARD]
    assert_refused(match, 0, UNDO, "nothing to undo", "cannot_undo")


def test_undo_brings_a_car_back_from_the_finish_and_its_partner_back_off_the_road():
    match = race(red=at(36), blue=at(37, 0), off=["blue"], yellow=at(3))
    play(match, RED_4_YELLOW_2)
    before = position(match)
    act(match, "move", to=FINISH)
    preview = match.preview(0, UNDO)
    cars = [{"car": "red", "to": at(36)}, {"car": "blue", "to": at(37, 0)}]
    assert preview == {"line": 0, "cars": cars}
    assert event_fields(match.play(0, UNDO), "undo", "seat", "line", "cars") == [(0, 0, cars)]
    assert position(match) == before


def test_there_is_no_undo_once_the_last_line_is_resolved():
    match = race(red=at(3), yellow=at(2))
    play(match, RED_4_YELLOW_2)
    act(match, "move", to=at(7))
    act(match, "move", to=at(4))
    assert_refused(match, 0, UNDO, "not your turn", "not_your_turn")
    assert_refused(match, 1, UNDO, "nothing to undo", "cannot_undo")


def test_each_card_allows_only_a_few_undos():
    match = race(red=at(3), yellow=at(2))
    play(match, RED_4_YELLOW_2)
    for _ in range(UNDOS_PER_CARD):
        act(match, "move", to=at(7))
        match.play(0, UNDO)
    act(match, "move", to=at(7))
    assert (extras(match), view_field(match, "undos_left")) == ([FINISH_CARD], 0)
    assert_refused(match, 0, UNDO, "only 6 times", "cannot_undo")
    act(match, "move", to=at(4))
    play(match, WILD_5)
    assert view_field(match, "undos_left") == UNDOS_PER_CARD


def test_a_saved_match_can_still_undo():
    match = engines.new_match("top-race", 2, 1, {"stockmarket": True})
    seat = match.waiting[0]
    play(match, WILD_5)
    before = match.view(seat)["cars"]
    match.play(seat, {"type": "wild", "car": match.state.grid[0]})
    loaded = engines.load_match(match.dumps())
    loaded.play(seat, UNDO)
    assert (view_field(loaded, "phase"), loaded.view(seat)["cars"]) == ("wild", before)


@pytest.mark.parametrize(("owner", "end"), [(0, FINISH), (None, FINISH), (1, at(39, 2))])
def test_finishing_a_card_holds_back_only_another_players_car(owner, end):
    match = race(owners={"red": owner}, red=at(36))
    play(match, RED_4_YELLOW_2)
    assert event_fields(match.play(0, FINISH_CARD), "move", "path")[0][-1] == end
    assert match.waiting == [1]


@pytest.mark.parametrize(("owners", "named"), [({"green": 0, "blue": 0}, "blue"), ({}, "orange")])
def test_finishing_a_card_names_ones_best_car_for_a_wild_or_else_the_last_car(owners, named):
    match = race(owners=owners, red=at(9), blue=at(8), green=at(7), black=at(6), yellow=at(5))
    play(match, WILD_5)
    assert event_fields(match.play(0, FINISH_CARD), "wild", "car") == [named]


def test_finishing_a_card_previews_the_moves_that_it_makes():
    match = race(red=at(5))
    play(match, ALL_SIX)
    fields = ("car", "steps", "from", "path", "lost")
    moves = [tuple(map(move.get, fields)) for move in match.preview(0, FINISH_CARD)["moves"]]
    assert event_fields(match.play(0, FINISH_CARD), "move", *fields) == moves
    assert len(moves) == 6


def test_finishing_never_chooses_a_special_cards_effect():
    match = race(red=at(9), blue=at(2))
    play(match, RED_AND_BLUE)
    assert match.extra_actions(0) == []
    assert_refused(match, 0, FINISH_CARD, "special card's effect")
