"""The bots and options of a simulation, read from the command line."""

import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from engines import LEVELS, Option
from engines.registry import find_game
from engines.simulation import Entrant

_FLAGS = {"yes": "true", "on": "true", "1": "true", "no": "false", "off": "false", "0": "false"}


def read_bots(text: str) -> list[Entrant]:
    return [_read_bot(name.strip()) for name in text.split(",")]


def read_options(game: str, pairs: Sequence[str]) -> dict[str, object]:
    """The values that `name=value` pairs stand for. The rules refuse those that stay unknown."""
    known = find_game(game).options
    chosen: dict[str, object] = {}
    for pair in pairs:
        name, equals, text = (part.strip() for part in pair.partition("="))
        if not equals:
            raise ValueError(f"Write an option as name=value, not {pair!r}.")
        if name in chosen:
            raise ValueError(f"The option {name!r} is given twice.")
        chosen[name] = _read_value(known[name], text) if name in known else text
    return chosen


def _read_value(option: Option, text: str) -> object:
    word = text.lower()
    if option.kind == "seat_order":
        seats = word.strip("[]").replace(",", " ").split()
        return list(map(int, seats)) if all(seat.isdecimal() for seat in seats) else text
    if option.kind == "flag":
        word = _FLAGS.get(word, word)
    return next((choice for choice in option.choices if str(choice).lower() == word), text)


def _read_bot(name: str) -> Entrant:
    if name.lower() in (*LEVELS, "random"):
        return name.lower()
    module, _, attribute = name.partition(":")
    if not module or not attribute:
        raise ValueError(
            f"Unknown bot {name!r}. Use {', '.join(LEVELS)}, random, or module:Class for your own."
        )
    return _import_bot(module.removesuffix(".py").replace("/", ".").lstrip("."), attribute)


def _import_bot(module_name: str, attribute: str) -> Entrant:
    # Last on the path, so that a folder called `app` or `engines` here does not hide ours.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        module = import_module(module_name)
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise ValueError(f"Could not import {module_name!r} from {here}. {cause}") from None
    bot: Entrant | None = getattr(module, attribute, None)
    if not callable(bot):
        raise ValueError(f"There is no class {attribute!r} in {module!r}.")
    if isinstance(bot, type) and not callable(getattr(bot, "choose", None)):
        raise ValueError(f"{module_name}:{attribute} needs a method choose(self, view, actions).")
    return bot
