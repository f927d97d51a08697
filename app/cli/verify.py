"""`racenight verify`: does a record agree with the rules?"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from app.cli.failure import FAILED, fail
from engines import GAMES
from engines.records import MAX_RECORD_BYTES, Verdict, verify_record


def verify(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A game's record, or - for standard input.")
    ],
) -> None:
    """Play a record's moves again, and say whether and where it diverges from the rules.

    Exits with 0 if it is sound, 1 if it diverges or was changed, and 2 if it cannot be read.
    """
    try:
        verdict = verify_record(_read(file))
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    except ValueError as error:
        fail(error)
    for line in _report(verdict):
        typer.echo(line)
    if not verdict:
        raise typer.Exit(FAILED)


def _read(file: Path) -> bytes:
    """Enough of the file to tell that it is too large, and no more."""
    if str(file) == "-":
        return sys.stdin.buffer.read(MAX_RECORD_BYTES + 1)
    with file.open("rb") as stream:
        return stream.read(MAX_RECORD_BYTES + 1)


def _report(verdict: Verdict) -> Iterator[str]:
    game = GAMES[verdict.game]
    ending = "played to the end" if verdict.finished else "stopped before the end"
    yield f"A record of {game.title}: {verdict.steps} steps, {ending}."
    yield str(verdict.divergence or "Every step agrees with the rules.")
    if verdict.rules_version < game.rules_version:
        yield (
            f"It was played, and is checked, by version {verdict.rules_version} of the rules. "
            f"New games use version {game.rules_version}."
        )
    if not verdict.checksum_fits:
        yield "Its checksum does not fit, so it was changed after it was written."
