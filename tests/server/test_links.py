"""Links and codes, as chat apps and phone keyboards pass them on."""

import pytest

ENDINGS = [*".,;:!)]}>'\"*_/", ").", "/.", "/)", "\u2026", "\u00bb", "\u3002", " ", "\u200b"]


@pytest.fixture
async def player(harness):
    """The host of a room that has a replay."""
    ann, _ = await harness.table()
    await ann.act()
    await ann.do("end_game")
    return ann


async def title_at(harness, path):
    page = await harness.http.get(path, follow_redirects=True)
    assert page.status_code == 200, path
    return page.text.partition("<title>")[2].partition("</title>")[0]


async def test_every_kind_of_link_survives_punctuation_and_capitals(harness, player):
    code, replay = player.code, player.room["replay"]
    for path in (
        f"/r/{code}",
        f"/r/{code}/tv",
        f"/r/{code}/history",
        f"/replays/{replay}",
        "/replays",
        "/rules/top-race",
    ):
        expected = await title_at(harness, path)
        for mangled in (path.upper(), path.title(), *(path + ending for ending in ENDINGS)):
            assert await title_at(harness, mangled) == expected, mangled


async def test_a_tidied_link_keeps_its_language_and_stays_under_a_sub_path(harness, player):
    answer = await harness.http.get(f"/r/{player.code}/tv)?lang=en-XA.")
    assert answer.headers["location"] == f"../../r/{player.code}/tv?lang=en-XA."
    assert 'lang="en-XA"' in (await harness.http.get("/?lang=en-XA.")).text


async def test_the_code_box_takes_a_code_however_it_was_typed_or_pasted(harness, player):
    code, link = player.code, f"{harness.url}/r/{player.code}"
    full_width = "".join(chr(ord(character) + 0xFEE0) for character in code)
    cyrillic = code.translate(str.maketrans("ACEHKMPTXY", "АСЕНКМРТХУ"))  # noqa: RUF001
    grouped = f"\u201c{code[:3]}\u2013{code[3:6].lower()}\u00a0{code[6:]}.\u201d"
    for typed in (
        full_width,
        cyrillic,
        grouped,
        f"<{link}>",
        f"Come to {link} at eight!",
        f"Join us: {code}",
    ):
        answer = await harness.http.get("/join", params={"code": typed})
        assert answer.headers["location"] == f"r/{code}", typed
    assert (await harness.http.get("/join", params={"code": code + "A"})).status_code == 404


async def test_the_code_box_leads_to_a_replay(harness, player):
    replay = player.room["replay"]
    typed = f"{harness.url}/replays/{replay}.".upper()
    answer = await harness.http.get("/join", params={"code": typed})
    assert answer.headers["location"] == f"replays/{replay}"


async def test_a_seat_link_whose_fragment_reached_the_server_keeps_its_seat(harness, player):
    link = f"/r/{player.code}#seat={player.token}"
    for answer in (
        await harness.http.get(link.replace("#", "%23")),
        await harness.http.get("/join", params={"code": link}),
    ):
        assert answer.url.join(answer.headers["location"]) == harness.url + link
