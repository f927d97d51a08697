"""The `racenight` command. A subcommand imports the server only when it runs."""

from typing import Annotated

import typer

from app.cli.review import review
from app.cli.serve import serve
from app.cli.simulate import simulate
from app.cli.verify import verify

cli = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
cli.command()(serve)
cli.command()(simulate)
cli.command()(verify)
cli.command()(review)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"racenight {version('racenight')}")
        raise typer.Exit


@cli.callback()
def racenight(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Racing board games in the browser: share a link and play."""


def main() -> None:
    cli(prog_name="racenight")
