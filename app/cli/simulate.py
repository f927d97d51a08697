"""`racenight simulate`: bots play each other, and we count who wins."""

import json
import random
import signal
import sys
import traceback
from collections.abc import Iterator, Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import redirect_stdout
from dataclasses import asdict, dataclass
from functools import cache, partial
from multiprocessing import get_context
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table
from rich.text import Text

from app.cli.failure import FAILED, fail
from app.cli.lineup import read_bots, read_options
from engines import GAMES, IllegalAction
from engines.simulation import BotFailed, Outcome, Standing, Summary, Tournament


@dataclass(frozen=True, slots=True)
class Plan:
    """A tournament as it was typed, from which each process builds its own."""

    game: str
    bots: str
    options: tuple[str, ...]
    seed: int


def simulate(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(GAMES)}.", metavar="GAME")],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    bots: Annotated[
        str, typer.Option(help="One per seat: easy, normal, hard, random or module:Class.")
    ] = "normal,normal,normal,normal",
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A game option; repeatable.")
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    jobs: Annotated[int, typer.Option(min=1, help="How many processes to play in.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not tables.")] = False,
) -> None:
    """Let bots play each other, and show win rates by bot and by seat."""
    plan = Plan(game, bots, tuple(option or ()), seed)
    try:
        tournament = _tournament(plan)
    except ValueError as error:
        fail(error)
    progress = Console(stderr=True)
    try:
        outcomes = list(
            track(
                _play_all(plan, games, jobs),
                description="Playing",
                total=games,
                console=progress,
                transient=True,
                disable=not progress.is_terminal,
            )
        )
    except BotFailed as error:
        fail(error, FAILED)
    except BrokenExecutor:
        fail("A process ended in the middle of a game. Try --jobs 1 to see why.", FAILED)
    summary = tournament.summarise(outcomes)
    if as_json:
        typer.echo(json.dumps(asdict(summary), indent=2))
    else:
        _show(summary)


@cache
def _tournament(plan: Plan) -> Tournament:
    # Whatever a user's bot prints must not end up among the results.
    with redirect_stdout(sys.stderr):
        options = read_options(plan.game, plan.options)
        return Tournament(plan.game, read_bots(plan.bots), plan.seed, options)


def _play_all(plan: Plan, games: int, jobs: int) -> Iterator[Outcome]:
    play = partial(_play, plan)
    if jobs == 1:
        yield from map(play, range(games))
        return
    pool = ProcessPoolExecutor(min(jobs, games), get_context("spawn"), _leave_interrupts_to_parent)
    try:
        yield from pool.map(play, range(games), chunksize=1 + min(games // 1000, 20))
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play(plan: Plan, number: int) -> Outcome:
    tournament = _tournament(plan)
    # So that a bot which draws from `random` also repeats, in whichever process it plays.
    random.seed(f"{plan.seed}/{number}")
    try:
        with redirect_stdout(sys.stderr):
            return tournament.play(number)
    except BotFailed as error:
        # A traceback cannot leave its process, except as text.
        raise BotFailed(f"{error}{_bot_traceback(error.__cause__)}") from None


def _bot_traceback(cause: BaseException | None) -> str:
    if cause is None or cause.__traceback__ is None or isinstance(cause, IllegalAction):
        return ""
    frames = traceback.format_tb(cause.__traceback__.tb_next)
    return "".join(["\n", *frames]).rstrip()


def _show(summary: Summary) -> None:
    console = Console(markup=False, highlight=False)
    options = ", ".join(f"{k}={v}" for k, v in summary.options.items() if v is not None)
    moves = summary.moves
    console.print(
        f"{GAMES[summary.game].title}: {summary.games:,} games, {summary.players} seats, "
        f"seed {summary.seed}\nOptions: {options or 'none'}"
    )
    console.print(_table("Bot", summary.by_bot))
    console.print(_table("Seat", {str(seat): row for seat, row in enumerate(summary.by_seat)}))
    console.print(
        f"Win rates are per seat taken; chance is {1 / summary.players:.1%}.\n"
        f"Moves per game: mean {moves.mean:.1f}, median {moves.median:g}, "
        f"from {moves.shortest} to {moves.longest}."
    )


def _table(heading: str, rows: Mapping[str, Standing]) -> Table:
    figures = ("Wins", "Win rate", "95% interval", "Mean place", "Mean score")
    columns = (Column(name, justify="right") for name in figures)
    table = Table(Column(heading, overflow="fold"), *columns, box=box.SIMPLE_HEAD)
    for name, row in rows.items():
        low, high = row.interval
        table.add_row(
            Text(name if row.seats == 1 else f"{name} (x{row.seats})"),
            f"{row.wins:.1f}",
            f"{row.win_rate:.1%}",
            f"{low:.1%} to {high:.1%}",
            f"{row.mean_place:.2f}",
            f"{row.mean_score:,.1f}",
        )
    return table
