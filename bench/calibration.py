"""Whether the chances come true: of those given about 30%, do about 30% win?

python -m bench calibration

The games are between `normal` bots, at every table size and with every preset and track.
"""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

import engines
from bench.markdown import heading, met, row
from engines import Action, Match, Rng
from engines.analysis import FINALISTS

GAMES = 200
FIRST_SEED = 2_027_000
"""No weight was fitted to these games."""
DECISIONS_EACH = 24
BANDS = 10
TOLERANCE = 0.1


class Decision(NamedTuple):
    before: Match
    seat: int
    played: Action


class Forecast(NamedTuple):
    game: int
    chance: float
    won: float
    """The share of the win that the seat got."""


def play_game(
    name: str, seed: int, count: int, **changes: object
) -> tuple[list[Decision], list[float]]:
    """This many of a game's real decisions, drawn at random, and each seat's share of the win."""
    game, rng = engines.GAMES[name], Rng.seeded(seed).fork()
    sizes = range(game.min_players, game.max_players + 1)
    options = dict(rng.choice([*game.presets.values()]).options)
    if "track" in game.options:
        options["track"] = rng.choice(game.options["track"].choices)
    match = engines.new_match(name, sizes[seed % len(sizes)], seed, options | changes)
    bot, decisions = engines.Bot("normal", seed), []
    while not match.over:
        seat = rng.choice(match.waiting)
        actions = match.legal_actions(seat)
        played = bot.choose(match.view(seat), actions)
        if len(actions) > 1:
            decisions.append(Decision(match.copy(), seat, played))
        match.play(seat, played)
    rng.shuffle(decisions)
    return decisions[:count], engines.win_chances(match)


def forecasts(name: str, seeds: Iterable[int]) -> dict[str, list[Forecast]]:
    """`analyse` on each action that was played, and `win_chances` for every seat before it.

    The action gets the share of the default effort that it would get as one of the finalists.
    """
    analysed, estimated = [], []
    for seed in seeds:
        decisions, wins = play_game(name, seed, DECISIONS_EACH)
        for number, (before, seat, played) in enumerate(decisions):
            search_seed = seed * DECISIONS_EACH + number
            [chance] = engines.analyse(
                before.view(seat), [played], search_seed, effort=1 / FINALISTS
            )
            analysed.append(Forecast(seed, chance, wins[seat]))
            pairs = zip(engines.win_chances(before), wins, strict=True)
            estimated += [Forecast(seed, *pair) for pair in pairs]
    return {"analyse": analysed, "win_chances": estimated}


def by_band(given: Iterable[Forecast]) -> dict[int, list[Forecast]]:
    bands = defaultdict(list)
    for forecast in given:
        bands[min(int(forecast.chance * BANDS), BANDS - 1)].append(forecast)
    return bands


def report(games: int = GAMES) -> None:
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    by_title = {game.title: forecasts(name, seeds) for name, game in engines.GAMES.items()}
    for function in ("analyse", "win_chances"):
        _print_table(function, {title: by_band(each[function]) for title, each in by_title.items()})


def _print_table(function: str, by_title: dict[str, dict[int, list[Forecast]]]) -> None:
    """A cell has the mean chance given, the share won, and the count of chances and of games."""
    heading(f"`{function}` gave", *by_title)
    for band in range(BANDS):
        label = f"{band / BANDS:.0%} to {(band + 1) / BANDS:.0%}"
        row(label, *(_cell(bands[band]) for bands in by_title.values()))
    gaps = [max(map(_gap, filter(None, bands.values()))) for bands in by_title.values()]
    row("Largest gap", *(f"{100 * gap:.1f} points" for gap in gaps))
    row(f"Within {100 * TOLERANCE:.0f}", *(met(gap <= TOLERANCE) for gap in gaps))


def _cell(band: list[Forecast]) -> str:
    if not band:
        return "none"
    games, chances, wins = zip(*band, strict=True)
    return f"{fmean(chances):.0%}, won {fmean(wins):.0%} ({len(band):,} in {len(set(games))})"


def _gap(band: list[Forecast]) -> float:
    return abs(fmean(forecast.chance - forecast.won for forecast in band))
