"""Bringing a page to a game's finale, and setting the speed at which that plays."""

from dataclasses import asdict, dataclass
from functools import cache

import engines

_SET_SPEED = """async speed => {
    const { href } = document.querySelector('link[href$="/lib/motion.js"]');
    window.motion = await import(href);
    motion.setAnimationSpeed(speed);
}"""
_RUN_UNTIL = """async ([selector, speed]) => {
    motion.setAnimationSpeed(speed);
    while (!document.querySelector(selector)) {
        if (!document.querySelector(".finale")) throw new Error(`It ended without ${selector}.`);
        await new Promise(requestAnimationFrame);
    }
    motion.setAnimationSpeed(0);
}"""


@dataclass
class Ending:
    """A game before its last move, that move, and what comes of it."""

    before: engines.Match
    seat: int
    action: dict
    results: list
    awards: list

    def play(self, table):
        """Make the last move in a `ScriptedRoom`."""
        table.room_changes = {}
        table.cut_to(self.before.copy())
        cup = [
            {**table.seats[each.seat], "points": len(self.results) - index, "places": [each.place]}
            for index, each in enumerate(self.results)
        ]
        tonight = {"until": 2**53, "cup": cup}
        table.room_changes = {"status": "finished", "awards": self.awards, "tonight": tonight}
        table.play(self.seat, self.action)


@cache
def ending(game, players, seed=1, **options):
    match, bot = engines.new_match(game, players, seed, options), engines.Bot("easy", seed)
    events = list(match.opening_events)
    while not match.over:
        before, seat = match.copy(), match.waiting[0]
        action = bot.choose(match.view(seat), match.legal_actions(seat))
        events += match.play(seat, action)
    statistics = match.game.statistics(players, engines.visible(events, None))
    awards = [asdict(award) for award in engines.pick_awards(statistics, match.results)]
    return Ending(before, seat, action, match.results, awards)


def set_speed(page, speed):
    """At 0 the finale stands still."""
    page.evaluate(_SET_SPEED, speed)


def run_until(page, selector, speed=1):
    """Let the finale run until something is on the stage, and stop it there."""
    set_speed(page, 0)
    page.evaluate(_RUN_UNTIL, [selector, speed])
