"""Every game there is. Listing one here enrols it in the server and in the conformance suite."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from engines import black_friday, dynamic_racing, top_race
from engines.game import Game

_GAMES: list[Game[Any]] = [top_race.GAME, dynamic_racing.GAME, black_friday.GAME]
_BY_ID = {game.id: game for game in _GAMES}

GAMES: Mapping[str, Game[Any]] = MappingProxyType(_BY_ID)


def find_game(name: str) -> Game[Any]:
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"Unknown game {name!r:.40}. There are: {', '.join(GAMES)}.")
    return GAMES[name]
