"""Ending a command with an error message."""

from typing import NoReturn

import typer

FAILED = 1
"""The exit code of a command that ran and found something wrong."""
BAD_INPUT = 2
"""The exit code of a command that could not use what it was given."""


def fail(message: object, code: int = BAD_INPUT) -> NoReturn:
    typer.echo(f"Error: {message}", err=True)
    raise typer.Exit(code)
