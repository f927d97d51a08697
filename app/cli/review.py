"""`racenight review`: what did a seat's decisions cost?"""

import json
from dataclasses import asdict
from textwrap import indent
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Column, Table

from app.cli.failure import BAD_INPUT, FAILED, fail
from app.cli.record_file import RecordFile, read_file
from engines import GAMES
from engines.game import Json
from engines.records import UnreadableRecord, read_record
from engines.records.replaying import match_before
from engines.review import Moment, Review, review_record

CHART_WIDTH = 40
_BARS, _ASCII_BARS = "▁▂▃▄▅▆▇█", "_.:-=+*#"


def review(
    file: RecordFile,
    seat: Annotated[int, typer.Option(help="The seat to review, from 0.")],
    seed: Annotated[int, typer.Option(help="The same seed gives the same review.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not text.")] = False,
) -> None:
    """Show the decisions that cost a seat most, and how everybody's chances went.

    Exits with 1 if the record diverges from the rules, and 2 if it cannot be used.
    """
    errors = Console(stderr=True)
    try:
        record = read_record(read_file(file))
        with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
            task = bar.add_task("Reviewing", total=1)
            found = review_record(
                record, seat, seed, on_progress=lambda done: bar.update(task, completed=done)
            )
    except UnreadableRecord as error:
        fail(error, FAILED if error.reason == "diverges" else BAD_INPUT)
    except ValueError as error:
        fail(error)
    if as_json:
        typer.echo(json.dumps(asdict(found), indent=2))
    else:
        _show(record, found)


def _show(record: Json, found: Review) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    names = [_printable(player["name"], console.encoding) for player in record["players"]]
    title = GAMES[record["game"]].title
    console.print(
        f"{title}: {names[found.seat]}, seat {found.seat}, {_outcome(record, found.seat)}"
    )
    console.print(_chart(found, names, _ASCII_BARS if console.options.ascii_only else _BARS))
    console.print(
        f"Decisions judged: {found.decisions}. Clear mistakes: {found.mistakes}.\n"
        f"In points of winning chance, choices made {100 * found.choice:+.0f}, "
        f"and luck and the others' play {100 * found.luck:+.0f}."
    )
    for moment in found.moments:
        console.print(f"\n{_moment(record, found.seat, moment)}", soft_wrap=True)
    if found.statistics:
        console.print(_statistics(found, len(names)))


def _printable(name: str, encoding: str) -> str:
    """A name from a file may hold a terminal's escape codes, or what it cannot show."""
    plain = "".join(letter for letter in name if letter.isprintable())
    return plain.encode(encoding, "replace").decode(encoding)


def _outcome(record: Json, seat: int) -> str:
    if record["results"] is None:
        return "in a game that was stopped"
    place = next(result["place"] for result in record["results"] if result["seat"] == seat)
    return f"place {place} of {len(record['players'])}"


def _chart(found: Review, names: list[str], bars: str) -> Table:
    table = Table(
        "Seat",
        Column("Player", max_width=16, overflow="fold"),
        Column("Chance of winning, from start to end", no_wrap=True),
        Column("End", justify="right"),
        box=box.SIMPLE_HEAD,
    )
    last = len(found.chances) - 1
    points = [found.chances[x * last // (CHART_WIDTH - 1)].chances for x in range(CHART_WIDTH)]
    for seat, name in enumerate(names):
        line = "".join(bars[round(point[seat] * (len(bars) - 1))] for point in points)
        table.add_row(str(seat), name, line, f"{points[-1][seat]:.0%}")
    return table


def _moment(record: Json, seat: int, moment: Moment) -> str:
    match = match_before(record, moment.step)
    played, better = (
        match.game.action_text(action, match.preview(seat, action))
        for action in (moment.played, moment.better)
    )
    return (
        f"Step {moment.step} cost {100 * moment.loss:.0f} points\n"
        f"  Played: {moment.played_chance:>4.0%}  {played}\n"
        f"  Better: {moment.better_chance:>4.0%}  {better}\n\n"
        f"{indent(match.text(seat), '    ')}"
    )


def _statistics(found: Review, players: int) -> Table:
    seats = (Column(str(seat), justify="right", overflow="fold") for seat in range(players))
    table = Table(Column("Statistics, by seat", overflow="fold"), *seats, box=box.SIMPLE_HEAD)
    for name, figures in found.statistics.items():
        table.add_row(name.replace("_", " ").capitalize(), *(f"{each:,}" for each in figures))
    return table
