"""`racenight verify`: does a record agree with the rules?"""

from collections.abc import Iterator

import typer

from app.cli.failure import FAILED, fail
from app.cli.record_file import RecordFile, read_file
from engines import GAMES
from engines.records import Verdict, verify_record


def verify(file: RecordFile) -> None:
    """Play a record's moves again, and say whether and where it diverges from the rules.

    Exits with 0 if it is sound, 1 if it diverges or was changed, and 2 if it cannot be read.
    """
    try:
        verdict = verify_record(read_file(file))
    except ValueError as error:
        fail(error)
    for line in _report(verdict):
        typer.echo(line)
    if not verdict:
        raise typer.Exit(FAILED)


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
