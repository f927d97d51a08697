"""How races on Top Race's tracks turn out, with `normal` bots in every seat.

python -m bench.top_race_tracks [--games N] [--stockmarket]
"""

import argparse
from collections.abc import Sequence
from statistics import fmean

import engines
from bench.markdown import heading, row
from engines.top_race.cards import CARS
from engines.top_race.tracks import TRACKS

GAME = engines.GAMES["top-race"]


def race(track: str, players: int, seed: int, stockmarket: bool) -> engines.View:
    """The final view of one game."""
    options = {"track": track, "stockmarket": stockmarket}
    match = engines.new_match(GAME.id, players, seed, options)
    bot = engines.Bot("normal", seed)
    while waiting := match.waiting:
        seat = waiting[0]
        match.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))
    return match.view(None)


def aims(ends: Sequence[engines.View]) -> str:
    """How often three cars and all six came home, and how many of the cards dealt were played."""
    home = [sum(car["space"] is None for car in end["cars"].values()) for end in ends]
    played = [sum(map(len, end["played"])) for end in ends]
    left = [sum(end["hands"]) for end in ends]
    shares = (
        fmean(cars >= 3 for cars in home),
        fmean(cars == len(CARS) for cars in home),
        sum(played) / (sum(played) + sum(left)),
    )
    return " / ".join(percentages(shares))


def grid_wins(ends: Sequence[engines.View]) -> list[float]:
    """For each grid slot, how often its car won the race."""
    slots = [end["grid"].index(end["order"][0]) for end in ends]
    return [slots.count(slot) / len(slots) for slot in range(len(CARS))]


def seat_wins(ends: Sequence[engines.View]) -> list[float]:
    """For each seat, how often it won the game, with shared wins split."""
    wins = [0.0] * ends[0]["players"]
    for end in ends:
        winners = [result["seat"] for result in end["results"] if result["place"] == 1]
        for seat in winners:
            wins[seat] += 1 / len(winners) / len(ends)
    return wins


def percentages(shares: Sequence[float]) -> list[str]:
    return [f"{share:.0%}" for share in shares]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each track and table size")
    parser.add_argument("--stockmarket", action="store_true")
    args = parser.parse_args()
    sizes = range(GAME.min_players, GAME.max_players + 1)
    ends = {
        (track, players): [
            race(track, players, number * args.games + game, args.stockmarket)
            for game in range(args.games)
        ]
        for number, track in enumerate(TRACKS)
        for players in sizes
    }
    heading("Three home / all six / cards played", "Steps", *(f"{n} players" for n in sizes))
    for track in TRACKS.values():
        row(track.name, track.to_go[track.grid[0]], *(aims(ends[track.id, n]) for n in sizes))
    heading("Races won, by grid slot", *"123456")
    for track in TRACKS.values():
        row(track.name, *percentages(grid_wins([e for n in sizes for e in ends[track.id, n]])))
    heading("Games won, by seat", *"012345")
    for players in sizes:
        wins = percentages(seat_wins([end for track in TRACKS for end in ends[track, players]]))
        row(f"{players} players", *wins, *[""] * (GAME.max_players - players))


if __name__ == "__main__":
    main()
