"""The games, as the API and the templates describe them."""

from collections.abc import Callable
from dataclasses import asdict
from functools import cache

import orjson

from app.refusal import Refusal
from app.web.assets import GzippedBody
from engines import GAMES
from engines.colours import PIECE_COLOURS
from engines.game import Json
from engines.options import resolve_options

_FIELDS = (
    "id",
    "title",
    "summary",
    "credit",
    "minutes",
    "min_players",
    "max_players",
    "series_summary",
    "series_unit",
    "prediction_summary",
)


def describe_game(game_id: str) -> Json:
    if game_id not in GAMES:
        raise Refusal(
            "not_found", "There is no such game. There are: {games}.", games=", ".join(GAMES)
        )
    game = GAMES[game_id]
    options = {name: asdict(option) for name, option in game.options.items()}
    presets = {
        preset_id: {
            "label": preset.label,
            "description": preset.description,
            "options": resolve_options(game.options, preset.options),
            "series": preset.series,
        }
        for preset_id, preset in game.presets.items()
    }
    fields = {field: getattr(game, field) for field in _FIELDS}
    colours = list(PIECE_COLOURS) if game.players_choose_colours else []
    return {
        **fields,
        "colours": colours,
        "has_lesson": game.lesson is not None,
        "options": options,
        "presets": presets,
    }


def describe_games() -> list[Json]:
    return [describe_game(game_id) for game_id in GAMES]


def translate_game(game: Json, gettext: Callable[[str], str]) -> Json:
    """A game's description with its words translated. The extractor finds them by calling this."""

    def translated(source: Json, *fields: str) -> Json:
        return source | {field: gettext(source[field]) for field in fields if source[field]}

    options = {
        name: translated(option, "label", "help")
        | {"choice_labels": [gettext(label) for label in option["choice_labels"]]}
        for name, option in game["options"].items()
    }
    presets = {
        preset_id: translated(preset, "label", "description")
        for preset_id, preset in game["presets"].items()
    }
    return translated(
        game, "title", "summary", "credit", "series_summary", "prediction_summary"
    ) | {
        "options": options,
        "presets": presets,
    }


@cache
def track_drawing(game_id: str, track: str) -> GzippedBody:
    try:
        return GzippedBody.of(orjson.dumps(GAMES[game_id].geometry(track)), "application/json")
    except KeyError:
        raise Refusal("not_found", "There is no such track.") from None
