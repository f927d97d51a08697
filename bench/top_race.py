"""Is Top Race tense and fair? `python -m bench.top_race` prints its balance tables."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from bench.balance import Plan, normal_games, percent, report_plans, share_of_win
from bench.markdown import heading, row
from engines import Action, View
from engines.simulation import PlayedGame
from engines.top_race.cards import CARS
from engines.top_race.tracks import TRACKS

GAME = "top-race"
SIZES = (2, 4, 6)
MARKET = {"stockmarket": True}
PRICED_MARKET = {"stockmarket": True, "share_prices": True}

Games = Mapping[tuple[str, int], Sequence[PlayedGame]]
"""By track and number of players."""


class Miser(Plan):
    """Never bid"""

    def habit(self, view: View, actions: Sequence[Action]) -> Action | None:
        return actions[0] if view["auction"] else None


class PoleSitter(Plan):
    """Outbid everybody for the pole car, and buy no other"""

    def habit(self, view: View, actions: Sequence[Action]) -> Action | None:
        return actions[view["auction"]["car"] == view["grid"][0]] if view["auction"] else None


class LeaderBacker(Plan):
    """Always bet on the leader"""

    def habit(self, view: View, actions: Sequence[Action]) -> Action | None:
        if view["phase"] != "bet":
            return None
        return min(actions, key=lambda bet: view["order"].index(bet["car"]))


class LeaderBuyer(Plan):
    """Always buy the leader, and sell from the back"""

    direction = 1

    def habit(self, view: View, actions: Sequence[Action]) -> Action | None:
        if view["phase"] != "trade":
            return None
        order = view["order"][:: self.direction]
        return min(
            actions,
            key=lambda t: (sum(map(order.index, t["buy"])), -sum(map(order.index, t["sell"]))),
        )


class LastBuyer(LeaderBuyer):
    """Always buy the last car, and sell from the front"""

    direction = -1


def leader_wins(game: PlayedGame) -> bool:
    end = game.match.view(None)
    return bool(end["bet_orders"][0][0] == end["order"][0])


def unanimous_bets(game: PlayedGame) -> float:
    bets = zip(*(account["bets"] for account in game.match.view(None)["accounts"]), strict=True)
    return fmean(len({bet["car"] for bet in round_}) == 1 for round_ in bets)


def winning_card(game: PlayedGame) -> int:
    """How many cards had been played when the first car came home, or else in all."""
    kinds = [event["type"] for event in game.events]
    return kinds[: kinds.index("finish") if "finish" in kinds else None].count("card")


def bets_change_the_richest(game: PlayedGame) -> bool:
    accounts = game.match.view(None)["accounts"]
    without_bets = [a["total"] - sum(bet["amount"] for bet in a["bets"]) for a in accounts]
    return bool(without_bets[game.results[0].seat] < max(without_bets))


def same_purchases(game: PlayedGame) -> list[bool]:
    """For each round of trading, whether everybody bought one and the same car."""
    trades = [event["buy"] for event in game.events if event["type"] == "trade"]
    seats = game.match.players
    rounds = (trades[first : first + seats] for first in range(0, len(trades), seats))
    return [len({car for buy in round_ for car in buy}) == 1 for round_ in rounds]


def report_tension(games: Games) -> None:
    heading("At 2 / 4 / 6 players", "Leader at bet 1 wins", "Unanimous bets", "Winner home on card")
    for track in TRACKS.values():
        played = [games[track.id, players] for players in SIZES]
        row(
            track.name,
            " / ".join(percent(map(leader_wins, each)) for each in played),
            " / ".join(percent(map(unanimous_bets, each)) for each in played),
            " / ".join(f"{fmean(map(winning_card, each)):.1f}" for each in played),
        )


def report_lengths(games: Games) -> None:
    sizes = sorted({players for _, players in games})
    heading("Three home / all six / cards played", *(f"{players} players" for players in sizes))
    for track in TRACKS.values():
        row(track.name, *(_length_aims(games[track.id, players]) for players in sizes))


def report_fairness(games: Games) -> None:
    heading("Races won, by grid slot", *"123456")
    for track in TRACKS.values():
        ends = [g.match.view(None) for key in games if key[0] == track.id for g in games[key]]
        slots = [end["grid"].index(end["order"][0]) for end in ends]
        row(track.name, *(percent(won == slot for won in slots) for slot in range(len(CARS))))
    heading("Players", "Games won, by seat")
    for players in sorted({players for _, players in games}):
        played = [game for track in TRACKS for game in games[track, players]]
        shares = (percent(share_of_win(game, seat) for game in played) for seat in range(players))
        row(players, ", ".join(shares))


def report_house_rules(games: int) -> None:
    heading("Four players", "Without the house rule", "With it")
    long_odds = (normal_games(GAME, 4, games, {"long_odds": on}) for on in (False, True))
    row(
        "Bets change who is richest (`long_odds`)",
        *(percent(map(bets_change_the_richest, played)) for played in long_odds),
    )
    markets = (normal_games(GAME, 4, games // 2, options) for options in (MARKET, PRICED_MARKET))
    row(
        "Trades in which all buy the same car (`share_prices`)",
        *(percent(same for game in played for same in same_purchases(game)) for played in markets),
    )


def play_each_track(games: int, sizes: Sequence[int] = SIZES) -> Games:
    return {
        (track, players): normal_games(GAME, players, games, {"track": track})
        for track in TRACKS
        for players in sizes
    }


def _length_aims(games: Sequence[PlayedGame]) -> str:
    ends = [game.match.view(None) for game in games]
    home = [sum(car["space"] is None for car in end["cars"].values()) for end in ends]
    played = [sum(map(len, end["played"])) for end in ends]
    dealt = [count + sum(end["hands"]) for count, end in zip(played, ends, strict=True)]
    three, six = (percent(cars >= least for cars in home) for least in (3, len(CARS)))
    return f"{three} / {six} / {sum(played) / sum(dealt):.0%}"


def main() -> None:
    games = play_each_track(200, range(2, 7))
    report_tension(games)
    report_lengths(games)
    report_fairness(games)
    report_house_rules(400)
    report_plans(GAME, [Miser, PoleSitter, LeaderBacker], 200, {})
    report_plans(GAME, [LeaderBuyer, LastBuyer], 200, PRICED_MARKET)


if __name__ == "__main__":
    main()
