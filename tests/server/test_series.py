"""A series of races in one room."""

import pytest

import engines
from app.refusal import Refusal
from engines.records import verify_record
from tests.server.harness import caught_up, finish
from tests.server.offline_room import OfflineRoom


class Evening(OfflineRoom):
    def __init__(self, game="black-friday", races=3, names=("Ann", "Ben")):
        super().__init__(game, names)
        self.do("configure", series=races)

    @property
    def series(self):
        return self.view["series"]

    def column(self, field):
        return {row["name"]: row[field] for row in self.series["standings"]}


def test_a_room_has_no_series_until_the_host_asks_for_one():
    evening = Evening(races=1)
    assert evening.series is None
    evening.do("start")
    assert evening.room.table.match.carried is None


def test_scores_add_up_to_a_champion_and_a_rematch_begins_a_new_series():
    evening = Evening(races=2)
    assert evening.series == {"races": 2, "race": 1, "played": 0, "standings": []}
    first = evening.race()
    evening.do("start")
    assert (evening.series["race"], evening.series["played"]) == (2, 1)
    second = evening.finish()
    assert (evening.series["race"], evening.series["played"]) == (2, 2)
    totals = {name: first[name] + second[name] for name in first}
    assert list(evening.column("total").items()) == sorted(totals.items(), key=lambda t: -t[1])
    assert list(evening.column("place").values()) == [1, 2]
    assert [len(entry.places) for entry in evening.room.cup] == [2, 2]
    evening.do("rematch")
    assert evening.series == {"races": 2, "race": 1, "played": 0, "standings": []}


def test_a_stopped_race_does_not_count_and_is_run_again_on_its_track():
    evening, tracks = Evening("top-race"), engines.GAMES["top-race"].options["track"].choices
    money = evening.race()
    assert evening.room.options["track"] == tracks[1]
    before = evening.series
    for command in ("start", "end_game", "rematch", "start"):
        evening.do(command)
        assert evening.series == before
    view = evening.room.table.match.view(None)
    assert (view["options"]["track"], view["cash"]) == (tracks[1], [money["Ann"], money["Ben"]])


def test_whoever_sits_a_race_out_keeps_their_standing_and_a_newcomer_starts_afresh():
    evening = Evening()
    first = evening.race()
    evening.do("leave", by="Ben")
    evening.do("join", by="Cat", name="Cat")
    second = evening.race()
    assert evening.column("total")["Ben"] == first["Ben"]
    assert evening.column("total")["Cat"] == second["Cat"]
    assert evening.column("places")["Ben"][1] is evening.column("places")["Cat"][0] is None
    evening.do("join", by="Ben", name="Benjamin")
    evening.do("start")
    third = evening.finish()
    assert evening.column("total")["Benjamin"] == first["Ben"] + third["Benjamin"]


def test_leaving_at_the_results_or_being_removed_loses_no_standing():
    evening = Evening(names=("Ann", "Ben", "Cat"))
    evening.do("start")
    scores = evening.finish()
    evening.do("leave", by="Ben")
    evening.do("remove", member=evening.id_of("Cat"))
    evening.do("rematch")
    evening.do("join", by="Cat's other phone", name="cat")
    evening.do("join", by="Ben", name="Ben")
    evening.do("start")
    totals = [carry.total for carry in evening.room.table.match.carried]
    assert totals == [scores["Ann"], scores["Cat"], scores["Ben"]]


def test_in_mid_race_a_standing_goes_with_its_seat():
    evening = Evening()
    first = evening.race()
    evening.do("start")
    evening.do("leave", by="Ben")
    assert evening.column("total")["Axle"] == first["Ben"]
    evening.do("hand_seat", member=evening.id_of("Axle"), to=evening.id_of("Ben"))
    second = evening.finish()
    assert evening.column("total") == {name: first[name] + second[name] for name in first}


def test_between_races_a_seat_brings_its_standing_only_to_somebody_without_one():
    evening = Evening(names=("Ann", "Ben", "Cat"))
    scores = evening.race()
    evening.do("leave", by="Ben")
    evening.do("hand_seat", member=evening.id_of("Cat"), to=evening.id_of("Ben"))
    assert evening.column("total") == scores
    evening.do("watch", by="Dan", name="Dan")
    evening.do("hand_seat", member=evening.id_of("Ben"), to=evening.id_of("Dan"))
    assert evening.column("total")["Dan"] == scores["Ben"]


def test_other_options_or_another_length_keep_the_standings_but_another_game_clears_them():
    evening = Evening()
    scores = evening.race()
    evening.do("configure", game="black-friday", options={"aisle": 15}, series=5)
    assert (evening.series["races"], evening.column("total")) == (5, scores)
    evening.do("configure", game="top-race")
    assert evening.series == {"races": 5, "race": 1, "played": 0, "standings": []}
    evening.do("configure", series=1)
    assert evening.series is None


@pytest.mark.parametrize(
    ("races", "cause"),
    [(0, "2 to 6 races"), (7, "2 to 6 races"), ("3", "series"), (True, "series"), (2.0, "series")],
)
def test_a_bad_length_is_refused_with_its_cause(races, cause):
    with pytest.raises(Refusal, match=cause):
        Evening(races=races)


def test_the_length_changes_only_in_the_lobby_and_to_more_than_has_been_played():
    evening = Evening()
    evening.race()
    evening.race()
    with pytest.raises(Refusal, match="has had 2 races"):
        evening.do("configure", series=2)
    with pytest.raises(Refusal, match="Only the host"):
        evening.do("configure", by="Ben", series=4)
    evening.do("start")
    with pytest.raises(Refusal, match="already started"):
        evening.do("configure", series=4)


async def test_every_race_of_a_series_has_a_replay_that_verifies(harness):
    ann, ben = await harness.table(game="top-race", series=2)
    await finish(ann, ben)
    money = {row["id"]: row["total"] for row in ann.room["series"]["standings"]}
    await ann.do("rematch")
    await ann.do("start")
    await caught_up(ann, ben)
    assert ben.view["cash"] == [money[ann.id], money[ben.id]]
    await ann.act()
    await ann.do("end_game")
    for replay in ann.room["replays"]:
        assert verify_record((await harness.http.get(f"/api/replays/{replay}")).content)
    assert len(ann.room["replays"]) == 2
