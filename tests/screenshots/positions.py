"""Moments from games between bots. Nothing here knows one game from another."""

from dataclasses import dataclass
from functools import cache
from itertools import product

import engines

# Enough games to meet the rarest decision: without the options, and with them.
SEEDS, SEEDS_WITH_OPTIONS = 13, 3


@dataclass
class Moment:
    match: engines.Match
    log: list

    def advice(self):
        view, actions = self.match.view(0), self.match.legal_actions(0)
        return engines.Bot("normal", 1).choose(view, actions)

    @property
    def kind(self):
        return self.match.view(0)["phase"]


def moments(game, seed=1, level="easy", **options):
    """Every moment of a game at a full table at which seat 0 is to move."""
    rules = engines.GAMES[game]
    first_preset = next(iter(rules.presets.values())).options
    match = engines.new_match(game, rules.max_players, seed, {**first_preset, **options})
    bot, log, found = engines.Bot(level, seed), [], []
    while not match.over:
        seat = match.waiting[-1]
        if seat == 0:
            found.append(Moment(match.copy(), log[-40:]))
        events = match.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))
        log += [event for event in events if "audience" not in event]
    return found


def midway(found):
    return found[len(found) * 2 // 5]


@cache
def decisions(game):
    """A moment for each kind of decision, be it one that only an option brings."""
    options = engines.GAMES[game].options
    flags = {name: True for name, option in options.items() if option.kind == "flag"}
    # A preset that sets a flag may also make a choice that brings decisions of its own.
    for preset in engines.GAMES[game].presets.values():
        if preset.options.keys() & flags:
            flags |= preset.options
    kinds = {}
    for chosen, seed in [
        *product([{}], range(SEEDS)),
        *product([flags], range(SEEDS_WITH_OPTIONS)),
    ]:
        found = moments(game, seed, **chosen)
        for kind in dict.fromkeys(moment.kind for moment in found):
            kinds.setdefault(kind, midway([moment for moment in found if moment.kind == kind]))
    return kinds
