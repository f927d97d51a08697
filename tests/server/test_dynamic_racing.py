"""Dynamic Racing's largest table and its draft, in a room."""

from tests.server.harness import caught_up, names

GAME = "dynamic-racing"


async def test_eight_people_are_seated_and_a_ninth_is_turned_away(harness):
    host, *_ = players = await harness.lobby(8, GAME)
    assert (await host.refusal("add_bot", level="easy")).code == "table_full"
    await host.do("start")
    await caught_up(*players)
    assert len(names(host)) == len(host.view["cars"]) == 8
    assert all(player.prompt for player in players)


async def test_a_bot_picks_for_a_driver_who_leaves_during_the_draft(harness):
    host, guest = await harness.table(2, GAME, options={"garage": "draft"})
    first = host if host.prompt else guest
    await first.act()
    await guest.do("leave")
    while True:
        await host.until(lambda: host.prompt)
        if host.view["phase"] != "draft":
            break
        await host.act()
        await caught_up(host)
    assert [len(car["upgrades"]) for car in host.view["cars"]] == [3, 3]
