"""Collects every message from the templates, the scripts, the games and Web Push."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from app.web.games import describe_games, translate_game
from app.web.languages import forms
from engines import GAMES
from tools.messages.javascript import COMMENT_TAG, javascript_messages

ROOT = Path(__file__).parents[2]
_JINJA_OPTIONS = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}


def extract_catalogue() -> Catalog:
    """Messages are located by file but not by line, so that most edits leave the result alone."""
    catalogue = Catalog(project="Race Night", charset="utf-8")
    for path, message in _all_messages():
        known = catalogue.get(message.id, message.context)
        if known and forms(known.id) != forms(message.id):
            raise ValueError(f"{path}: {message.id!r} clashes with {known.id!r}. Add a context.")
        catalogue.add(
            message.id,
            locations=[(path, 0)],
            auto_comments=message.auto_comments,
            context=message.context,
        )
    return catalogue


def template_text(catalogue: Catalog) -> bytes:
    """The `.pot` file. It has no header, whose dates would change with every run."""
    file = BytesIO()
    write_po(file, catalogue, width=100, omit_header=True, include_lineno=False)
    return file.getvalue()


def _all_messages() -> Iterator[tuple[str, Message]]:
    for game in describe_games():
        for label in _game_labels(game):
            comment = f"Names or describes {game['title']}, or one of its options or presets."
            yield "engines", Message(label, auto_comments=[comment])
    for name in _track_names():
        yield "engines", Message(name, auto_comments=["A track's name, painted on its board."])
    for path in _files("templates", "*.html"):
        yield from _babel_messages("jinja2.ext:babel_extract", path, _JINJA_OPTIONS)
    for path in _files("app/web/push", "*.py"):
        yield from _babel_messages("python", path, {})
    for path in _files("static", "*.js"):
        for message in javascript_messages((ROOT / path).read_text("utf-8"), path):
            yield path, message


def _babel_messages(
    extractor: str, path: str, options: dict[str, str]
) -> Iterator[tuple[str, Message]]:
    for _, text, comments, context in extract_from_file(
        extractor, ROOT / path, comment_tags=[COMMENT_TAG], options=options, strip_comment_tags=True
    ):
        yield path, Message(text, auto_comments=comments, context=context)


def _files(folder: str, pattern: str) -> list[str]:
    return sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / folder).rglob(pattern))


def _track_names() -> Iterator[str]:
    for game in GAMES.values():
        if track := game.options.get("track"):
            yield from (game.geometry(str(choice))["name"] for choice in track.choices)


def _game_labels(game: dict[str, object]) -> list[str]:
    """Exactly the texts that the pages will ask to have translated."""
    labels = []

    def note(label: str) -> str:
        labels.append(label)
        return label

    translate_game(game, note)
    return labels
