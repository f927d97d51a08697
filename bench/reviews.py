"""How long a review takes, and whether what it shows is so."""

from collections.abc import Sequence
from statistics import fmean
from time import process_time
from typing import NamedTuple

import engines
from bench.markdown import heading, met, row
from engines.game import Json
from engines.records import Recorder
from engines.records.replaying import match_before
from engines.review import Moment, review_record

LIMIT_SECONDS = 20
LEVELS = ("hard", "normal", "random")
SECOND_OPINION_SEED, SECOND_OPINION_EFFORT = 12345, 4


class Table(NamedTuple):
    game: str
    players: int
    preset: str


LONGEST_TABLES = [
    Table("top-race", 2, "house-rules"),
    Table("top-race", 6, "stock-market"),
    Table("dynamic-racing", 2, "everything"),
    Table("dynamic-racing", 8, "championship"),
    Table("black-friday", 4, "house-rules"),
]
"""Few players make the most decisions each, and many the slowest playouts."""


def report_times(games: int) -> None:
    """The seat is `easy`, whose many doubtful moves use up the review's checks."""
    heading("Game", "Players", "Preset", "Decisions", "CPU seconds", f"At most {LIMIT_SECONDS}")
    for table in LONGEST_TABLES:
        seconds, decisions = max(_timed(_play(table, "easy", seed)) for seed in range(games))
        row(*table, decisions, f"{seconds:.1f}", met(seconds <= LIMIT_SECONDS))


def report_findings(games: int) -> None:
    """A moment stands if a longer search with another seed also prefers its better move."""
    heading("Game", "Seat", "Decisions", "Mistakes", "Points lost", "Moments shown", "That stand")
    for game in engines.GAMES.values():
        table = Table(game.id, 4, next(iter(game.presets)))
        for level in LEVELS:
            records = [_play(table, level, seed) for seed in range(games)]
            reviews = [review_record(record, 0) for record in records]
            stand = [
                _stands(record, moment)
                for record, review in zip(records, reviews, strict=True)
                for moment in review.moments
            ]
            figures = [(each.decisions, each.mistakes, -100 * each.choice) for each in reviews]
            row(game.id, level, *_means(figures), len(stand), sum(stand))


def _means(figures: Sequence[Sequence[float]]) -> list[str]:
    return [f"{abs(fmean(column)):.1f}" for column in zip(*figures, strict=True)]


def _timed(record: Json) -> tuple[float, int]:
    started = process_time()
    review = review_record(record, 0)
    return process_time() - started, review.decisions


def _stands(record: Json, moment: Moment) -> bool:
    view, pair = match_before(record, moment.step).view(0), [moment.played, moment.better]
    played, better = engines.analyse(view, pair, SECOND_OPINION_SEED, effort=SECOND_OPINION_EFFORT)
    return better > played


def _play(table: Table, level: str, seed: int) -> Json:
    """The record of one bot in seat 0, among `normal` ones."""
    preset = engines.GAMES[table.game].presets[table.preset]
    carried = [engines.Carry()] * table.players if preset.series > 1 else None
    match = engines.new_match(table.game, table.players, seed, preset.options, carried=carried)
    recorder, own, rival = Recorder(match), engines.Bot(level, seed), engines.Bot("normal", seed)
    while not match.over:
        seat = match.waiting[0]
        bot = rival if seat else own
        recorder.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))
    return recorder.record()
