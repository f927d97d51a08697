"""Web Push, from a subscription to a stand-in service that decrypts what it gets."""

import asyncio
import json
import logging
from functools import partial

import pytest
from pydantic import ValidationError

from app.rooms.notifications import DELAY_MS, next_due
from app.rooms.timers import DAY_SECONDS, HOUR_SECONDS
from app.settings import Settings
from app.web.push.endpoints import is_known_endpoint
from app.web.push.sender import RETRY_SECONDS
from tests.server.harness import caught_up, eventually
from tests.support.push_service import PushService, encode

DELAY = DELAY_MS / 1000
YOUR_MOVE = "Your move · Black Friday"


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def open_harness(open_harness, service):
    """The stand-in is the only service that these servers may post to."""
    return partial(open_harness, push_services=service.origin)


async def ask_to_subscribe(harness, subscription, *players, language="en"):
    body = {"subscription": subscription, "rooms": {players[0].code: [p.token for p in players]}}
    headers = {"accept-language": language}
    return await harness.http.post("/api/push/subscriptions", json=body, headers=headers)


async def subscribed(harness, service, *players, **options):
    device = service.new_device((await harness.http.post("/api/push/key")).json()["key"])
    (await ask_to_subscribe(harness, device.subscription, *players, **options)).raise_for_status()
    return device


async def leave(harness, *players):
    for player in players:
        await player.close()
    await eventually(lambda: not harness.worker.hubs)


async def set_hidden(harness, player, hidden):
    await player.send({"type": "visibility", "hidden": hidden})
    await player.catch_up()
    await harness.worker.hubs[player.code].check()


async def settle(player, *harnesses):
    """Until all that is due has been sent, or found needless."""
    now = harnesses[0].clock.now()
    async with asyncio.timeout(60):
        while (next_due(await harnesses[0].stored_room(player.code)) or now + 1) <= now:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    for harness in harnesses:
        await eventually(lambda each=harness: idle(each))


def idle(harness):
    working = any(
        hub.other_users or hub.cache._lock.locked() for hub in harness.worker.hubs.values()
    )
    return not working and not harness.app.state.shared.push.tasks


async def test_a_closed_page_is_told_of_its_turn_and_reminded_after_a_restart(
    open_harness, own_store, service, clock, caplog
):
    caplog.set_level(logging.INFO)
    before = await open_harness(**own_store)
    ann, ben = await before.table(slow=True, timer=DAY_SECONDS)
    phone = await subscribed(before, service, ben)
    await caught_up(ann, ben)
    await leave(before, ann, ben)
    clock.advance(DELAY)
    await settle(ben, before)
    body = "The table is waiting for \u2068Ben\u2069."
    assert phone.messages == [
        {"title": YOUR_MOVE, "body": body, "room": ben.code, "time": clock.time}
    ]
    assert int(phone.requests[0]["ttl"]) == DAY_SECONDS - DELAY

    await before.stop()
    after = await open_harness(**own_store)
    clock.advance(18 * HOUR_SECONDS - DELAY)
    await settle(ben, after)
    assert phone.titles == [YOUR_MOVE, "Time is running out · Black Friday"]
    assert "6 hours" in phone.messages[1]["body"]
    seen = json.dumps([ann.frames, ben.frames]) + caplog.text
    assert not [
        text for text in (*service.paths, *phone.subscription["keys"].values()) if text in seen
    ]


async def test_in_a_live_room_a_hidden_page_is_told_and_one_that_shows_is_not(
    harness, service, clock
):
    ann, ben, cat = await harness.table(3)
    phones = [await subscribed(harness, service, player) for player in (ann, ben, cat)]
    await set_hidden(harness, ben, True)
    await cat.close()
    laptop = await harness.connect(cat.code, cat.token, hello=False)
    await laptop.send({"type": "hello", "token": cat.token, "hidden": True})
    await laptop.until(lambda: laptop.presence)
    # Ann looks at one of her two pages.
    await set_hidden(harness, await harness.connect(ann.code, ann.token), True)
    clock.advance(DELAY)
    await settle(ann, harness)
    assert [phone.titles for phone in phones] == [[], [YOUR_MOVE], [YOUR_MOVE]]
    assert (await ann.answer_to({"type": "visibility", "hidden": 1}))["code"] == "bad_command"


@pytest.mark.parametrize("store_settings", ["redis"], indirect=True)
@pytest.mark.parametrize("slow", [True, False], ids=["slow", "live"])
async def test_several_workers_send_once_with_one_key_and_know_who_looks(
    open_harness, own_store, service, clock, slow
):
    workers = [await open_harness(heartbeat_seconds=600, **own_store) for _ in range(3)]
    ann, ben, cat = await workers[0].table(3, slow=slow)
    phones = [
        await subscribed(w, service, p) for w, p in zip(workers, (ann, ben, cat), strict=True)
    ]
    assert len({phone.server_key for phone in phones}) == 1
    await ben.close()
    await cat.close()
    await set_hidden(workers[1], await workers[1].connect(ben.code, ben.token), True)
    await workers[2].connect(cat.code, cat.token)
    await eventually(lambda: workers[0].worker.hubs[ann.code].sockets == 1)
    await workers[0].worker.hubs[ann.code].check()
    clock.advance(DELAY)
    await settle(ann, *workers)
    assert [phone.titles for phone in phones] == [[], [YOUR_MOVE], []]


async def test_players_who_share_a_device_get_one_message_in_its_language(harness, service, clock):
    ann, ben, cat = await harness.table(3, slow=True)
    tablet = await subscribed(harness, service, ann, ben)
    other = await subscribed(harness, service, cat, language="en-XA")
    await leave(harness, ann, ben, cat)
    clock.advance(DELAY)
    await settle(ann, harness)
    (message,), (translated,) = tablet.messages, other.messages
    assert message["body"] == "The table is waiting for \u2068Ann\u2069 and \u2068Ben\u2069."
    assert "\u2068Cat\u2069" in translated["body"]
    assert not [word for word in ("move", "Friday", "waiting") if word in str(translated)]


async def test_subscribing_again_changes_nothing(harness, service):
    ann, _ = await harness.table()
    phone = await subscribed(harness, service, ann)
    revision = await harness.store.revision(ann.code)
    assert (await ask_to_subscribe(harness, phone.subscription, ann)).status_code == 200
    assert await harness.store.revision(ann.code) == revision
    ann.code = "A" * 9
    assert (await ask_to_subscribe(harness, phone.subscription, ann)).status_code == 200


async def test_a_service_that_does_not_answer_delays_no_move(harness, service, clock):
    ann, ben = await harness.table(slow=True)
    phone = await subscribed(harness, service, ben)
    await set_hidden(harness, ben, True)
    service.answering.clear()
    clock.advance(DELAY)
    await eventually(lambda: service.paths)
    await ann.act()
    await ben.act()
    assert not phone.messages


@pytest.mark.parametrize(("status", "kept"), [(404, False), (410, False), (307, True), (403, True)])
async def test_what_is_gone_is_forgotten_and_no_redirect_is_followed(
    harness, service, clock, caplog, status, kept
):
    ann, ben = await harness.table(slow=True)
    phone = await subscribed(harness, service, ann, ben)
    phone.statuses = [status]
    await leave(harness, ann, ben)
    clock.advance(DELAY)
    await settle(ann, harness)
    (path,) = service.paths
    assert bool((await harness.stored_room(ann.code)).subscriptions) == kept
    assert path not in str([vars(record) for record in caplog.records])


async def test_a_busy_service_is_tried_again(harness, service, clock):
    ann, ben = await harness.table(slow=True)
    phone = await subscribed(harness, service, ben)
    phone.statuses = [429, 503]
    await leave(harness, ann, ben)
    clock.advance(DELAY)
    for tries, seconds in enumerate(RETRY_SECONDS, 1):
        await eventually(lambda tries=tries: len(phone.requests) == tries and clock.timers)
        clock.advance(seconds)
    await settle(ann, harness)
    assert phone.titles == [YOUR_MOVE]


async def test_a_key_that_is_no_key_is_refused_or_forgotten(harness, service, clock):
    ann, ben = await harness.table(slow=True)
    subscription = service.new_device("").subscription
    subscription["keys"]["p256dh"] = "short"
    refusal = (await ask_to_subscribe(harness, subscription, ben)).json()
    assert (refusal["code"], "p256dh" in refusal["message"]) == ("bad_request", True)
    subscription["keys"]["p256dh"] = encode(b"\4" + bytes(64))
    (await ask_to_subscribe(harness, subscription, ben)).raise_for_status()
    await leave(harness, ann, ben)
    clock.advance(DELAY)
    await settle(ann, harness)
    assert (service.paths, (await harness.stored_room(ann.code)).subscriptions) == ([], ())


async def test_a_service_off_the_list_is_refused_and_is_sent_nothing(open_harness, service, clock):
    before = await open_harness()
    ann, ben = await before.table(slow=True)
    phone = await subscribed(before, service, ben)
    await before.stop()
    with PushService() as other:
        after = await open_harness(push_services=other.origin)
        refusal = (await ask_to_subscribe(after, phone.subscription, ann)).json()
        clock.advance(DELAY)
        await settle(ann, after)
    assert (refusal["code"], service.paths) == ("unknown_push_service", [])


async def test_a_host_can_turn_it_off(open_harness, service, clock):
    before = await open_harness()
    ann, ben = await before.table(slow=True, timer=HOUR_SECONDS)
    phone = await subscribed(before, service, ben)
    await before.stop()
    after = await open_harness(push=False)
    assert (await after.http.post("/api/push/key")).json()["code"] == "push_off"
    assert (await ask_to_subscribe(after, phone.subscription, ann)).status_code == 403
    assert '"push": false' in (await after.http.get(f"/r/{ann.code}")).text
    back = await after.connect(ann.code, ann.token)
    clock.advance(HOUR_SECONDS)
    await back.until(lambda: back.room["deadlines"] != ann.room["deadlines"])
    assert (await after.stored_room(ann.code)).table.notified_at == {}


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a1:APA91b-_x", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAA", True),
        ("https://web.push.apple.com/QGuQyavXutnMH", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQYAAA%2b%3d", True),
        ("http://fcm.googleapis.com/x", False),
        ("https://fcm.googleapis.com:8443/x", False),
        ("https://fcm.googleapis.com.other.test/x", False),
        ("https://fcm.googleapis.com@other.test/x", False),
        ("https://other.test/.push.apple.com/x", False),
        ("https://other.test\\.push.apple.com/x", False),
        ("https://other.test#.push.apple.com/x", False),
        ("https://notpush.apple.com/x", False),
        ("https://fcm.googleapis.com/x\r\nhost: other.test", False),
        ("https://localhost/x", False),
        ("", False),
    ],
)
def test_only_the_known_services_addresses_are_posted_to(endpoint, known):
    assert is_known_endpoint(endpoint, Settings().push_services) == known


@pytest.mark.parametrize("services", ["*", "https://*", "push.example.com", "https://a.test/path"])
def test_the_list_of_services_takes_only_origins(services):
    with pytest.raises(ValidationError, match="is not an origin"):
        Settings(push_services=services)
