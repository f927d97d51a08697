"""Each game's finale at a full table, stopped at a few moments, and the results that follow."""

from functools import partial

import engines
from tests.browser.finales import ending, run_until, set_speed
from tests.browser.pages import wait_for_results
from tests.browser.scripted_room import ScriptedRoom
from tests.screenshots.capture import NAMES
from tests.screenshots.games import full_room

MOMENTS = {
    "under-way": '.finale-sheet, .dr-straight-line[style^="translate: 2"]',
    "one-place-given": ".finale-places [data-place]",
    "all-places-given": ".finale-places:not(:has(li:not([data-place])))",
    "winner": ".finale-winners",
}
# Entrances jump to their ends, and what goes on for longer stops in the middle.
SETTLE = """() => document.getAnimations().forEach(animation => {
    if (animation.effect.getComputedTiming().activeDuration < 1000) return animation.finish();
    animation.pause();
    animation.currentTime = 1400;
})"""


def finale(game, on_tv, screens):
    rules = engines.GAMES[game]
    last = ending(game, rules.max_players, **next(iter(rules.presets.values())).options)
    room, page = full_room(screens.server, game), screens.open(motion=True)
    last.play(ScriptedRoom(page, f"{room.url}/tv" if on_tv else room.link(NAMES[0]), last.before))
    page.locator(".finale").wait_for()
    for name, selector in MOMENTS.items():
        run_until(page, selector)
        page.evaluate(SETTLE)
        screens.capture(page, name)
    set_speed(page, 1)
    wait_for_results(page)
    page.evaluate(SETTLE)
    screens.capture(page, "results")


SETS = {
    f"{game}-{name}": partial(finale, game, on_tv)
    for game in engines.GAMES
    for name, on_tv in (("finale", False), ("tv-finale", True))
}
