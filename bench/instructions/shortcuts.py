"""How to switch off each shortcut, by putting the plain code in its place."""

import json
import sys
from collections.abc import Callable, Iterator
from copy import copy
from functools import partial
from inspect import getmodule
from types import ModuleType
from typing import Any

from websockets.frames import Frame, Opcode

from app.live import projection, replays
from app.live.frames import Update
from app.web import protocol
from engines import GAMES, Match, codec
from engines.game import Json
from engines.records import writing
from engines.records.writing import Views
from engines.top_race.road import road_of

SwitchOff = Callable[[], object]


def replace_everywhere(old: object, new: object) -> None:
    """Rebind a function in every module that has imported it."""
    for module in _our_modules():
        for name, value in vars(module).items():
            if value is old:
                setattr(module, name, new)


def server_shortcuts() -> dict[str, SwitchOff]:
    return {
        "`encode_entry`": partial(
            replace_everywhere, replays.encode_entry, lambda entry: codec.encode(entry).encode()
        ),
        "`text_frame`": partial(
            replace_everywhere,
            protocol.text_frame,
            lambda text: Frame(Opcode.TEXT, text).serialize(mask=False),
        ),
        "`Views.after_sealing`": partial(
            setattr, Views, "after_sealing", lambda _, match, seat: Views.of(match)
        ),
        "`keeps_private_view`": partial(
            setattr, Views, "after_move", lambda _, before, match: Views.of(match)
        ),
        "`check_and_play`": partial(
            setattr, Match, "check_and_play", lambda m, *move: (m.check(*move), m.play(*move))
        ),
        "`copier`": _without_copiers,
        "The room's view kept across a move": partial(
            replace_everywhere, projection._same_outside_table, lambda *_: False
        ),
        "Prompts kept across a sealed choice": _without_kept_prompts,
        "The log's patches reused for frames": _without_reused_patches,
        "A record joined from encoded steps": _without_joined_records,
    }


def engine_caches(game: str) -> dict[str, SwitchOff]:
    return {
        f"`{name}`": partial(replace_everywhere, cached, cached.__wrapped__)
        if isinstance(owner, ModuleType)
        else partial(setattr, owner, name, cached.__wrapped__)
        for owner, name, cached in _bounded_caches(game)
    }


def clear_engine_caches(game: str) -> None:
    for _, _, cached in _bounded_caches(game):
        cached.cache_clear()


def _bounded_caches(game: str) -> Iterator[tuple[object, str, Any]]:
    """A game's caches, with their owners and names. An unbounded one is a table, built once."""
    package = f"engines.{game.replace('-', '_')}."
    owners = [module for module in _our_modules() if module.__name__.startswith(package)]
    if game == "top-race":
        owners.append(road_of(GAMES[game].options["track"].default))
    for owner in owners:
        for name, value in vars(owner).items():
            imported = isinstance(owner, ModuleType) and getmodule(value) is not owner
            if hasattr(value, "cache_info") and value.cache_info().maxsize and not imported:
                yield owner, name, value


def _without_kept_prompts() -> None:
    build: Callable[..., object] = projection._projection
    replace_everywhere(build, lambda *arguments: build(*arguments[:-1], {}))


def _without_reused_patches() -> None:
    replace_everywhere(Update, lambda old, new, feed, _=None, make=Update: make(old, new, feed))


def _without_joined_records() -> None:
    def assemble(match: Match, players: list[Json], start: str, steps: list[str]) -> str:
        record = json.loads(join(match, players, start, steps))
        return codec.encode({**record, "checksum": codec.checksum(record)})

    join = writing.assemble
    replace_everywhere(join, assemble)


def _without_copiers() -> None:
    for module in _our_modules():
        for name, value in vars(module).items():
            if getattr(value, "__qualname__", "").startswith("copier."):
                setattr(module, name, copy)


def _our_modules() -> Iterator[Any]:
    return (each for name, each in sys.modules.items() if name.startswith(("app.", "engines.")))
