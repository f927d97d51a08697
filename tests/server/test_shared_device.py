from tests.server.harness import caught_up, names, notices


async def test_a_prompt_says_when_it_can_be_answered_in_public(harness):
    bidder, _ = await harness.table(2, "top-race")
    shopper, _ = await harness.table(2, "black-friday")
    assert bidder.state["prompt"]["public"] is True
    assert "public" not in shopper.state["prompt"]


async def test_people_asked_together_on_one_device_get_a_timer_for_each(harness, clock):
    *sharing, alone = players = await harness.lobby(4)
    for player in sharing:
        await player.do("share_device", device="our tablet")
    await alone.do("share_device", device="a guess")
    await sharing[2].do("share_device", device=None)
    await players[0].do("configure", timer=10)
    await players[0].do("start")
    await caught_up(*players)
    assert [due - clock.time for due in alone.room["deadlines"]] == [20_000, 20_000, 10_000, 10_000]
    assert "our tablet" not in str(alone.frames)


async def test_whoever_is_asked_alone_on_a_shared_device_has_one_timer(harness, clock):
    players = await harness.lobby(2, "top-race", options={"stockmarket": True})
    for player in players:
        await player.do("share_device", device="our tablet")
    await players[0].do("configure", timer=10)
    await players[0].do("start")
    assert set(players[0].room["deadlines"]) == {None, clock.time + 10_000}


async def test_quitting_frees_the_seat_and_the_name(harness):
    ann, ben = await harness.lobby(2)
    name = names(ann)[1]
    await ben.do("quit")
    await caught_up(ann)
    assert (len(names(ann)), ann.room["watchers"], notices(ann)[-1]) == (1, [], "left")
    newcomer = await harness.connect(ann.room["code"])
    await newcomer.do("join", name=name)
    assert (await ann.refusal("quit")).code == "not_allowed"
