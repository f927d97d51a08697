"""The record file that a command is given."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from app.cli.failure import fail
from engines.records import MAX_RECORD_BYTES

RecordFile = Annotated[
    Path, typer.Argument(metavar="FILE", help="A game's record, or - for standard input.")
]


def read_file(file: Path) -> bytes:
    """Enough of the file to tell that it is too large, and no more."""
    try:
        if str(file) == "-":
            return sys.stdin.buffer.read(MAX_RECORD_BYTES + 1)
        with file.open("rb") as stream:
            return stream.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
