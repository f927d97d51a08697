"""Players choose the colour of their piece, where the game allows."""

import json

import pytest

from engines.records import read_record
from tests.server.harness import caught_up, finish


def colours(player):
    return [seat["colour"] for seat in player.room["seats"]]


async def test_each_game_says_which_colours_can_be_chosen(harness):
    games = {game["id"]: game["colours"] for game in (await harness.http.get("/api/games")).json()}
    assert games["top-race"] == []
    assert games["black-friday"] == games["dynamic-racing"]
    assert len(set(games["black-friday"])) == 8


async def test_a_new_seat_has_the_first_free_colour_and_the_others_keep_theirs(harness):
    ann, ben, cat = await harness.lobby(3)
    assert colours(ann) == ["red", "blue", "yellow"]
    await cat.do("choose_colour", colour="white")
    await ben.do("leave")
    await ann.do("add_bot")
    assert colours(ann) == ["red", "white", "blue"]


async def test_a_bot_swaps_its_colour_but_a_person_keeps_theirs(harness):
    ann, ben = await harness.lobby()
    await ann.do("add_bot")
    await ann.do("choose_colour", colour="yellow")
    await ann.do("choose_colour", colour="yellow")
    refused = await ben.refusal("choose_colour", colour="yellow")
    assert refused.code == "colour_taken"
    assert refused.frame["args"] == {"name": "Ann", "colour": "yellow"}
    assert colours(ann) == ["yellow", "blue", "red"]


async def test_a_choice_that_cannot_be_made_names_its_cause(harness):
    ann, _ = await harness.lobby()
    watcher = await harness.connect(ann.code)
    assert (await watcher.refusal("choose_colour", colour="green")).code == "not_seated"
    assert "Choose from red, blue" in (await ann.refusal("choose_colour", colour="teal")).message
    assert (await ann.refusal("choose_colour", colour=3)).code == "bad_command"
    await ann.do("configure", game="top-race")
    assert "do not choose" in (await ann.refusal("choose_colour", colour="green")).message
    await ann.do("configure", game="dynamic-racing")
    await ann.do("start")
    assert (await ann.refusal("choose_colour", colour="green")).code == "wrong_status"


async def test_a_colour_lasts_through_other_games_hand_overs_and_rematches(harness):
    ann, ben = await harness.lobby()
    await ben.do("choose_colour", colour="purple")
    await ann.do("configure", game="top-race")
    await ann.do("configure", game="black-friday", options={"youngest_first": [1, 0]})
    await ann.do("start")
    await ben.do("leave")
    await ann.do("end_game")
    await ann.do("rematch")
    assert colours(ann) == ["red", "purple"]


async def test_the_record_has_the_colours_and_refuses_two_alike(harness):
    ann, ben = await harness.lobby()
    await ann.do("choose_colour", colour="black")
    await ann.do("start")
    await finish(ann, ben)
    await caught_up(ann)
    record = read_record((await harness.http.get(f"/api/replays/{ann.room['replay']}")).content)
    assert [player["colour"] for player in record["players"]] == ["black", "blue"]
    for wrong in ("blue", "teal", None, []):
        record["players"][0]["colour"] = wrong
        with pytest.raises(ValueError, match="a different 'colour'"):
            read_record(json.dumps(record))
