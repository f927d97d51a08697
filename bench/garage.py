"""Dynamic Racing's garage and weather: are the upgrades fair, and what do the modules cost?

python -m bench.garage
python -m bench.garage designs --races 1000

Prints the tables of docs/games/dynamic-racing-balance.md. All times are CPU time.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from statistics import fmean, median, quantiles
from time import process_time

import orjson

import engines
from bench.balance import SEED
from bench.bots import decision_times
from bench.instructions.shortcuts import clear_engine_caches
from bench.instructions.workloads import server_moves
from bench.markdown import heading, met, row
from engines.dynamic_racing.upgrades import UPGRADES
from engines.simulation import PlayedGame, Tournament, wilson_interval

GAME = engines.GAMES["dynamic-racing"]
TRACKS, RULES = (GAME.options[name].choices for name in ("track", "rules"))
EVERYTHING = GAME.presets["everything"].options
SEATS = 4
RACES = 3200
"""For each rule set's dealt upgrades. The other tables take a part of this."""
FAIR = (0.7, 1.4)


def races(bots: Sequence[str], count: int, options: Mapping[str, object]) -> Iterator[PlayedGame]:
    """Races with rotating seats, as many on each track, and under each rule set unless given."""
    settings = [{"track": track, "rules": rules, **options} for track in TRACKS for rules in RULES]
    for index, setting in enumerate(settings):
        offset = index + len(settings) * RULES.index(setting["rules"])
        tournament = Tournament(GAME.id, bots, SEED + offset, setting)
        for number in range(max(count // len(settings), 1)):
            played: list[PlayedGame] = []
            tournament.play(number, played.append)
            yield played[0]


def report_designs(count: int) -> None:
    """Only dealt upgrades are judged: who drafts one depends on the grid and the bots' taste."""
    dealt = [_holders(count, {"garage": "random", "weather": True, "rules": r}) for r in RULES]
    drafted = _holders(count // 2, EVERYTHING)
    heading("Design", *(f"Dealt, `{rules}`" for rules in RULES), "Met", "Drafted")
    for card in UPGRADES:
        shares = [SEATS * fmean(holders[card] or [0]) for holders in dealt]
        fair = met(all(FAIR[0] <= share <= FAIR[1] for share in shares))
        row(f"`{card}`", *(_share(holders[card]) for holders in dealt), fair, _share(drafted[card]))


def _holders(count: int, options: Mapping[str, object]) -> dict[str, list[bool]]:
    """By design, whether each driver who held it won."""
    holders: dict[str, list[bool]] = {card: [] for card in UPGRADES}
    for game in races(["normal"] * SEATS, count, options):
        for seat, car in enumerate(game.match.view(None)["cars"]):
            for card in set(car["upgrades"]):
                holders[card].append(seat == game.results[0].seat)
    return holders


def _share(wins: Sequence[bool]) -> str:
    """As a multiple of a fair share, with its 95% interval and the number of holders."""
    if not wins:
        return "no holders"
    low, high = (SEATS * end for end in wilson_interval(sum(wins), len(wins)))
    return f"**{SEATS * fmean(wins):.2f}** ({low:.2f} to {high:.2f}) of {len(wins):,}"


def report_lengths(count: int) -> None:
    heading("Cars", "Races", "Winner's round", "Range", "Wins by grid slot, pole first", "Met")
    for players in (2, 4, 8):
        played = races(["normal"] * players, count // 10, EVERYTHING)
        views = [game.match.view(None) for game in played]
        won = [view["cars"][view["standings"][0]]["finish_round"] for view in views]
        first, last = min(won), max(view["round"] for view in views)
        slots = Counter(view["grid"].index(view["standings"][0]) for view in views)
        shares = ", ".join(f"{slots[slot] / len(views):.0%}" for slot in range(players))
        within = met(first >= 11 and last <= 22)
        row(players, len(views), f"{fmean(won):.1f}", f"{first} to {last}", shares, within)


def report_win_rates(count: int) -> None:
    heading("One of", "Against three", "Races", "Wins", "95% interval")
    for level, rival in ("normal", "random"), ("normal", "easy"), ("hard", "normal"):
        played = races([level, *[rival] * (SEATS - 1)], count // 20, EVERYTHING)
        wins = [game.bots[game.results[0].seat] == level for game in played]
        low, high = wilson_interval(sum(wins), len(wins))
        row(f"`{level}`", f"`{rival}`", len(wins), f"{fmean(wins):.1%}", f"{low:.1%} to {high:.1%}")


def report_times(_: int) -> None:
    heading("Bot", "Cars", "Decisions", "Median ms", "p95 ms", "Longest ms")
    for level in ("normal", "hard"):
        for players in (SEATS, GAME.max_players):
            times = [
                time
                for rules in RULES
                for time in decision_times(GAME.id, level, 8, players, rules=rules, **EVERYTHING)
            ]
            p95 = quantiles(times, n=20, method="inclusive")[-1]
            figures = (f"{figure:.1f}" for figure in (median(times), p95, max(times)))
            row(f"`{level}`", players, len(times), *figures)


def report_server(_: int) -> None:
    """The moves of `normal` bots, since random play takes many more of the cheap small steps."""
    heading("Modules", "Moves a race", "µs a move", "Times a plain move", "Largest prompt")
    seeds, rows = range(16), {"None": {}, "Draft and weather": EVERYTHING}
    settings = {
        name: [{"track": track, "rules": rules, **modules} for track in TRACKS for rules in RULES]
        for name, modules in rows.items()
    }
    counted = {name: server_moves(GAME.id, seeds, settings[name], "normal") for name in rows}
    warm_up = {n: server_moves(GAME.id, range(100, 116), settings[n], "normal") for n in rows}
    times: dict[str, list[float]] = {name: [] for name in rows}
    for name in [*rows] * 5:
        # Otherwise the caches would hold the very answers for the counted moves.
        clear_engine_caches(GAME.id)
        warm_up[name].run()
        started = process_time()
        counted[name].run()
        times[name].append((process_time() - started) / counted[name].size * 1e6)
    for name in rows:
        cost, moves = median(times[name]), counted[name].size / len(seeds)
        ratio = cost / median(times["None"])
        row(name, f"{moves:.0f}", f"{cost:.0f}", f"{ratio:.2f}", _largest_prompt(settings[name]))


def _largest_prompt(settings: Sequence[Mapping[str, object]]) -> str:
    """In random races of eight cars, five for each setting."""
    most_actions = most_bytes = 0
    for seed, options in enumerate([*settings] * 5):
        match = engines.new_match(GAME.id, GAME.max_players, seed, options)
        rng = engines.Rng.seeded(seed)
        while not match.over:
            actions = match.legal_actions(seat := match.waiting[0])
            previews = GAME.previews(match.state, seat, actions)
            most_actions = max(most_actions, len(actions))
            most_bytes = max(most_bytes, len(orjson.dumps([actions, previews])))
            match.play(seat, rng.choice(actions))
    return f"{most_actions} actions, {most_bytes / 1000:.1f} KB"


TABLES: Mapping[str, Callable[[int], None]] = {
    "designs": report_designs,
    "lengths": report_lengths,
    "wins": report_win_rates,
    "times": report_times,
    "server": report_server,
}


def report(count: int, tables: Sequence[str] = ()) -> None:
    for name in tables or TABLES:
        TABLES[name](count)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure Dynamic Racing's garage and weather.")
    parser.add_argument("tables", nargs="*", help=f"default: all of {', '.join(TABLES)}")
    parser.add_argument(
        "--races", type=int, default=RACES, help="for each rule set's dealt upgrades"
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.tables) - set(TABLES):
        parser.error(f"there is no table {unknown.pop()}")
    if arguments.races < 1:
        parser.error("--races takes a whole number, 1 or more")
    report(arguments.races, arguments.tables)


if __name__ == "__main__":
    main()
