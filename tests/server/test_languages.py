"""Which language a page is in, and what the browser is sent of it."""

import re

import pytest

from tests.support.translations import ukrainian_installed


@pytest.fixture(autouse=True)
def _ukrainian(tmp_path):
    with ukrainian_installed(tmp_path):
        yield


async def language_of(harness, path="/", accepted=""):
    page = await harness.http.get(path, headers={"accept-language": accepted})
    return re.search(r'<html lang="(.+?)"', page.text)[1]


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("", "en-GB"),
        ("uk", "uk"),
        ("UK-ua,en;q=0.5", "uk"),
        ("en-US,uk;q=0.9", "en-GB"),
        ("tlh, en;q=0.2, uk;q=0.7", "uk"),
        ("uk;q=0", "en-GB"),
        ("*", "en-GB"),
        (";q=x,,-,uk", "uk"),
    ],
)
async def test_the_language_follows_the_browser(harness, accepted, language):
    assert await language_of(harness, accepted=accepted) == language


async def test_a_language_in_the_address_overrides_the_browser_and_is_remembered(harness):
    assert await language_of(harness, "/rules/top-race?lang=uk", "en") == "uk"
    assert await language_of(harness, "/", "en") == "uk"
    assert await language_of(harness, "/?lang=tlh", "en") == "uk"
    assert await language_of(harness, "/no-such-page?lang=en", "uk") == "en-GB"
    assert await language_of(harness, "/", "uk") == "en-GB"


async def test_a_page_is_translated_with_its_games_but_the_api_is_not(harness):
    page = (await harness.http.get("/?lang=uk")).text
    assert "Створити кімнату" in page
    assert "Чорна" in page
    assert ">Replays<" in page, "a fuzzy translation is not used"
    assert "Black Friday" in (await harness.http.get("/api/games?lang=uk")).text


async def test_the_browser_fetches_only_its_own_language_and_only_what_scripts_use(harness):
    assert "/messages/" not in (await harness.http.get("/")).text
    (path,) = re.findall(r'src="\.(\S+/messages/\S+)"', (await harness.http.get("/?lang=uk")).text)
    module = await harness.http.get(path)
    assert "immutable" in module.headers["cache-control"]
    assert "секунда" in module.text
    assert "Створити" not in module.text
    assert (await harness.http.get(path.replace("uk.js", "tlh.js"))).status_code == 404


async def test_a_links_preview_is_in_the_language_of_whoever_made_the_room(harness):
    made = await harness.http.post(
        "/api/rooms", json={"game": "top-race"}, headers={"accept-language": "uk"}
    )
    path = f"/r/{made.json()['code']}"
    assert await language_of(harness, path, "") == await language_of(harness, path, "*") == "uk"
    assert (
        await language_of(harness, path, "en") == await language_of(harness, path, "tlh") == "en-GB"
    )


@pytest.mark.parametrize(
    "path", ["/", "/learn", "/learn/top-race", "/rules/top-race", "/replays", "/x"]
)
async def test_each_page_has_a_switch_that_names_each_language_in_its_own_words(harness, path):
    page = (await harness.http.get(path, headers={"accept-language": "uk"})).text
    offered = re.findall(r'<option value="(\S+)" lang[^>]*?( selected)?>(.+)<', page)
    assert offered == [("en", "", "English"), ("uk", " selected", "Українська")]
