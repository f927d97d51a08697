"""Sound, and the other ways in which a page keeps a player's attention."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, set_up_room
from tests.browser.players.black_friday import take_turn
from tests.support.input_devices import Mouse

NOTE_ALERTS = """window.calls = [];
    navigator.vibrate = () => calls.push("vibration");
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { calls.push("tone"); start.call(this, at); };"""
# Each sound's peak, and how many times its wave rises through zero.
RENDER_SOUNDS = """async () => {
    const icon = document.querySelector("link[rel=icon]").href;
    const { EFFECTS, engine } = await import(new URL("../sound/effects.js", icon));
    const engines = { slow: (out) => engine(out, 2, 1), fast: (out) => engine(out, 12, 1) };
    const found = {};
    for (const [name, effect] of Object.entries({ ...EFFECTS, ...engines })) {
        const context = new OfflineAudioContext(1, 2.5 * 22050, 22050);
        effect(context.destination);
        const wave = (await context.startRendering()).getChannelData(0);
        found[name] = {
            peak: wave.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
            cycles: wave.filter((sample, at) => sample > 0 && wave[at - 1] <= 0).length,
        };
    }
    return found;
}"""


@pytest.fixture
def room(server):
    """Bo never moves, so a card that Ann plays stays sealed."""
    return set_up_room(server, "black-friday", names=("Ann", "Bo"))


def play_a_card(page):
    take_turn(page, Mouse())


def alerts_for_the_next_turn(room, page):
    play_a_card(page)
    expect(button(page, "Take back")).to_be_visible()
    page.evaluate("calls.length = 0")
    room.do("Ann", "withdraw")
    expect(page).to_have_title("Your move · Black Friday")
    return set(page.evaluate("calls"))


def test_the_tab_shows_whose_move_it_is(room, open_page):
    page = open_page(room.link("Ann"))
    icon = page.locator("link[rel=icon]")
    expect(page).to_have_title("Your move · Black Friday")
    expect(icon).to_have_attribute("href", re.compile("icon-turn.svg$"))
    play_a_card(page)
    expect(page).to_have_title("Black Friday · Race Night")
    expect(icon).to_have_attribute("href", re.compile("icon.svg$"))


def test_a_turn_chimes_unless_muted(room, open_page):
    page = open_page()
    page.add_init_script(NOTE_ALERTS)
    page.goto(room.link("Ann"))
    assert alerts_for_the_next_turn(room, page) == {"tone", "vibration"}

    button(page, "Mute").click()
    page.reload()
    expect(button(page, "Unmute")).to_be_visible()
    assert alerts_for_the_next_turn(room, page) == {"vibration"}


def test_every_sound_can_be_heard_and_a_faster_engine_is_higher(server, open_page):
    sounds = open_page(server.url).evaluate(RENDER_SOUNDS)
    assert not {name: s["peak"] for name, s in sounds.items() if not 0.05 < s["peak"] < 1}
    assert sounds["fast"]["cycles"] > 1.5 * sounds["slow"]["cycles"]


def test_a_player_s_screen_stays_on_until_the_game_ends(room, open_page):
    page = open_page()
    page.add_init_script(
        """window.locks = 0;
        WakeLock.prototype.request = async () => (locks++, { release: async () => locks-- });"""
    )
    page.goto(room.link("Ann"))
    play_a_card(page)
    page.wait_for_function("() => locks === 1")
    room.do("Ann", "end_game")
    page.wait_for_function("() => locks === 0")


def test_a_television_says_once_that_it_cannot_stay_on_and_has_a_mute_button(room, open_page):
    page = open_page()
    page.clock.install()
    # Plain http has no wake lock.
    page.goto(f"{room.url.replace('127.0.0.1', 'tv.test')}/tv")
    warning = page.get_by_text("cannot keep the screen on")
    expect(warning).to_be_visible()
    page.clock.fast_forward(20_000)
    expect(page.get_by_text("Press any key, or tap, for sound.")).to_be_visible()
    button(page, "Mute").click()
    expect(button(page, "Unmute")).to_be_visible()
    expect(page.locator(".tv-note")).to_have_count(0)
