"""Tournaments between bots, and their statistics."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from inspect import signature
from math import sqrt
from statistics import NormalDist, fmean, median
from typing import Protocol

from engines.bots import Bot
from engines.errors import IllegalAction
from engines.game import Action, Event, Json, Result, View
from engines.match import Match, new_match
from engines.rng import Rng

MAX_MOVES = 100_000
_Z = NormalDist().inv_cdf(0.975)


class Player(Protocol):
    """All that a bot has to be."""

    def choose(self, view: View, actions: Sequence[Action]) -> Action: ...


Entrant = str | Callable[..., Player]
"""A level's name, or a class that is called once per game: with `seed`, if it takes one."""


class BotFailed(RuntimeError):
    """A bot raised, or chose what the rules refuse. What went wrong is the `__cause__`."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """One finished game: the bots' names by seat, the standings, and how many moves it took."""

    bots: list[str]
    results: list[Result]
    moves: int


@dataclass(frozen=True, slots=True)
class PlayedGame(Outcome):
    """An outcome, with the finished match and all its events, for figures of your own."""

    match: Match
    events: list[Event]


GameHook = Callable[[PlayedGame], object]


@dataclass(frozen=True, slots=True)
class Standing:
    """How a bot or a seat did. A bot that takes several seats is rated per seat."""

    seats: int
    wins: float
    win_rate: float
    interval: tuple[float, float]
    mean_place: float
    mean_score: float


@dataclass(frozen=True, slots=True)
class Lengths:
    mean: float
    median: float
    shortest: int
    longest: int


@dataclass(frozen=True, slots=True)
class Summary:
    game: str
    games: int
    players: int
    seed: int
    options: Json
    by_bot: dict[str, Standing]
    by_seat: list[Standing]
    moves: Lengths


class Tournament:
    """Numbered games between the same bots, who move up one seat with each game.

    A game depends only on the seed and its number, so games can be played in any order, anywhere.
    """

    def __init__(
        self,
        game: str,
        bots: Sequence[Entrant],
        seed: int = 0,
        options: Mapping[str, object] | None = None,
    ) -> None:
        if isinstance(bots, str):
            raise ValueError(f"The bots are a list with one for each seat, not {bots!r:.60}.")
        self.options = new_match(game, len(bots), seed, options).options
        self.game = game
        self.seed = seed
        self._bots = list(zip(_names(bots), map(_maker, bots), strict=True))

    def __repr__(self) -> str:
        return f"<Tournament of {self.game}: {', '.join(name for name, _ in self._bots)}>"

    def play(self, number: int, on_game: GameHook | None = None) -> Outcome:
        """Play one game, counting from 0, and pass it to `on_game` when it is over."""
        seeds = Rng(Rng.seeded(self.seed).key, counter=number).fork()
        size = len(self._bots)
        seated = [self._bots[(seat - number) % size] for seat in range(size)]
        match = new_match(self.game, size, seeds.below(1 << 48), self.options)
        where = f"game {number + 1} (match seed {match.seed})"
        players = []
        for name, make in seated:
            try:
                players.append(make(seed=seeds.below(1 << 32)))
            except (Exception, SystemExit) as error:
                raise BotFailed(f"{name} could not be set up: {error!r}") from error
        names, events = [name for name, _ in seated], match.opening_events.copy()
        for move in range(MAX_MOVES):
            if match.over:
                if on_game:
                    on_game(PlayedGame(names, match.results, move, match, events))
                return Outcome(names, match.results, move)
            seat = match.waiting[0]
            who = f"{names[seat]}, in seat {seat} at move {move + 1} of {where},"
            events += _move(match, seat, players[seat], who)
        raise BotFailed(f"The bots had not finished {where} after {MAX_MOVES:,} moves.")

    def summarise(self, outcomes: Iterable[Outcome]) -> Summary:
        played = list(outcomes)
        if not played:
            raise ValueError("A simulation needs at least one game.")
        names = [name for name, _ in self._bots]
        by_bot = {
            name: _standing(played, [_seats_of(name, outcome) for outcome in played])
            for name in dict.fromkeys(names)
        }
        by_seat = [_standing(played, [[seat]] * len(played)) for seat in range(len(names))]
        moves = [outcome.moves for outcome in played]
        lengths = Lengths(fmean(moves), median(moves), min(moves), max(moves))
        return Summary(
            self.game, len(played), len(names), self.seed, self.options, by_bot, by_seat, lengths
        )


def simulate(
    game: str,
    bots: Sequence[Entrant],
    games: int = 100,
    seed: int = 0,
    options: Mapping[str, object] | None = None,
    on_game: GameHook | None = None,
) -> Summary:
    """Play `games` games with one seat for each of `bots`. Seats rotate; shared wins are split.

    `on_game` is called with each finished game.
    """
    tournament = Tournament(game, bots, seed, options)
    return tournament.summarise(tournament.play(number, on_game) for number in range(games))


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate. Split wins vary less than whole ones, so it errs wide."""
    centre = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * max(0, games - wins) / games + _Z**2 / 4)
    scale = games + _Z**2
    # Rounding must not leave a rate of exactly 0 or 1 outside its own interval.
    low = 0.0 if wins <= 0 else (centre - spread) / scale
    high = 1.0 if wins >= games else (centre + spread) / scale
    return low, high


def _names(bots: Sequence[Entrant]) -> list[str]:
    """Different bots of one name, such as two lambdas, are numbered."""
    names = []
    for bot in bots:
        name = _name(bot)
        namesakes = [b for i, b in enumerate(bots) if _name(b) == name and b not in bots[:i]]
        number = namesakes.index(bot) + 1
        names.append(name if number == 1 else f"{name} #{number}")
    return names


def _name(bot: Entrant) -> str:
    if isinstance(bot, str):
        return bot
    return f"{bot.__module__}:{bot.__name__}" if hasattr(bot, "__name__") else repr(bot)


def _maker(bot: Entrant) -> Callable[..., Player]:
    if isinstance(bot, str):
        return partial(Bot, Bot(bot).level)
    if not callable(bot):
        raise ValueError(f"A bot is a level's name or a class, not {bot!r:.60}.")
    return bot if "seed" in signature(bot).parameters else lambda seed: bot()


def _move(match: Match, seat: int, player: Player, who: str) -> list[Event]:
    view, actions = match.view(seat), match.legal_actions(seat)
    try:
        action = player.choose(view, actions)
    except (Exception, SystemExit) as error:
        raise BotFailed(f"{who} failed: {error!r}") from error
    try:
        return match.play(seat, action)
    except IllegalAction as error:
        raise BotFailed(f"{who} chose {action!r:.200}, which is illegal. {error}") from error


def _seats_of(name: str, outcome: Outcome) -> list[int]:
    return [seat for seat, bot in enumerate(outcome.bots) if bot == name]


def _standing(outcomes: Sequence[Outcome], seats: Sequence[list[int]]) -> Standing:
    """The standing of whoever had these seats, game by game."""
    wins = 0.0
    own: list[Result] = []
    for outcome, taken in zip(outcomes, seats, strict=True):
        winners = [result.seat for result in outcome.results if result.place == 1]
        wins += sum(seat in winners for seat in taken) / len(winners)
        own += [result for result in outcome.results if result.seat in taken]
    count = len(seats[0])
    # Seats at one table are not independent trials, so the interval is that of their joint share.
    alone = count == len(outcomes[0].bots)
    low, high = (1.0, 1.0) if alone else wilson_interval(wins, len(outcomes))
    return Standing(
        seats=count,
        wins=wins,
        win_rate=wins / len(own),
        interval=(low / count, high / count),
        mean_place=fmean(result.place for result in own),
        mean_score=fmean(result.score for result in own),
    )
