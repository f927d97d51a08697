"""Who is due a notification, and when."""

from contextlib import suppress

import pytest

from app.rooms import notifications
from app.rooms.change import Change
from app.rooms.errors import StaleChange
from app.rooms.model import Subscription
from app.rooms.notifications import DELAY_MS, next_due
from app.rooms.timers import DAY_SECONDS
from tests.server.offline_room import OfflineRoom

HOUR_MS = 3600_000


def subscribe(offline, name, endpoint="phone"):
    change = Change(offline.room, offline.now)
    with suppress(StaleChange):
        notifications.subscribe(change, [Subscription(name, endpoint, "", "", "en")])
        offline.room = change.room


def started(game="black-friday", **settings):
    offline = OfflineRoom(game)
    offline.do("configure", **settings)
    for name in ("Ann", "Ben"):
        subscribe(offline, name)
    offline.do("start")
    return offline


def notify(offline, at=None):
    offline.now = at or next_due(offline.room)
    change = Change(offline.room, offline.now)
    notifications.take_due(change)
    offline.room = change.room
    return [(each.name, each.is_reminder) for each in change.notifications]


def play(offline, name):
    seat = offline.room.seats.index(offline.id_of(name))
    action = offline.room.table.match.legal_actions(seat)[0]
    offline.do("act", by=name, prompt=offline.room.prompt_id(seat), action=action)


def test_a_turn_is_told_once_and_once_more_with_a_quarter_of_its_time_left():
    offline = started(slow=True, timer=DAY_SECONDS)
    with pytest.raises(StaleChange):
        notify(offline, at=DELAY_MS - 1)
    assert notify(offline) == [("Ann", False), ("Ben", False)]
    play(offline, "Ann")
    assert (notify(offline), offline.now) == ([("Ben", True)], 18 * HOUR_MS)
    assert next_due(offline.room) is None
    play(offline, "Ben")
    assert next_due(offline.room) == offline.now + DELAY_MS


@pytest.mark.parametrize("settings", [{"slow": True}, {"timer": 60}], ids=["untimed", "live"])
def test_only_a_slow_rooms_timer_has_a_reminder(settings):
    offline = started(**settings)
    notify(offline)
    assert next_due(offline.room) is None


def test_after_an_outage_only_what_still_holds_is_told():
    offline = started(slow=True, timer=DAY_SECONDS)
    assert notify(offline, at=20 * HOUR_MS) == [("Ann", True), ("Ben", True)]
    assert notify(started(slow=True, timer=DAY_SECONDS), at=25 * HOUR_MS) == []


def test_nobody_is_told_of_a_move_that_is_made_for_them_or_cannot_be_made():
    offline = started("top-race", slow=True)
    limits = dict.fromkeys(("red", "blue", "green", "yellow", "orange", "black"), 0)
    offline.do("set_order", order={"type": "highest_bids", "limits": limits, "most_cars": 1})
    assert notify(offline) == [("Ben", False)]
    offline.do("pause")
    assert next_due(offline.room) is None
    offline.do("resume")
    offline.do("autopilot", by="Ben", on=True)
    assert next_due(offline.room) is None


def test_the_end_of_the_opening_is_news_only_to_those_who_were_ready():
    offline = started("top-race")
    notify(offline)
    offline.do("ready")
    offline.room.table.asked_at = [offline.now] * 2
    assert notify(offline) == [("Ann", False)]


def test_a_token_that_has_lost_its_seat_is_told_nothing():
    offline = started(slow=True)
    offline.do("watch", by="Cat", name="Cat")
    ben, cat = offline.id_of("Ben"), offline.id_of("Cat")
    offline.do("hand_seat", member=ben, to=cat, same_person=True)
    assert notify(offline) == [("Ann", False)]


def test_only_players_subscribe_each_with_a_few_devices_and_not_beyond_their_stay():
    offline = OfflineRoom()
    offline.do("watch", by="Cat", name="Cat")
    for name in ("Ben", "Cat", "a stranger"):
        subscribe(offline, name)
    for endpoint in "abcdd":
        subscribe(offline, "Ann", endpoint)
    assert [each.endpoint for each in offline.room.subscriptions] == ["phone", "b", "c", "d"]
    offline.do("remove", member=offline.id_of("Ben"))
    assert {each.token_hash for each in offline.room.subscriptions} == {"Ann"}


def test_in_a_full_list_a_watchers_subscription_makes_way():
    offline = OfflineRoom()
    subscribe(offline, "Ben")
    for name in map(str, range(notifications.SUBSCRIPTIONS_KEPT + 1)):
        offline.do("join", by=name, name=name)
        subscribe(offline, name)
        offline.do("leave", by=name)
    kept = [each.token_hash for each in offline.room.subscriptions]
    assert (len(kept), "Ben" in kept) == (notifications.SUBSCRIPTIONS_KEPT, True)
