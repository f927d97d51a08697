"""Templates. Their links are relative, so the site works under any sub-path."""

from functools import cache, partial
from typing import Any

from babel.lists import format_list
from babel.numbers import format_decimal
from fastapi import Request, Response
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from app.rooms.model import Room
from app.web.addresses import public_url
from app.web.assets import TEMPLATES, GzippedBody
from app.web.games import describe_games, translate_game
from app.web.import_graph import with_imports
from app.web.languages import (
    ENGLISH,
    babel_locale,
    choose_language,
    language_names,
    remember_language,
    translations,
)
from app.web.state import AppState


@cache
def _environment(language: str) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.i18n"],
    )
    messages = translations(language)
    environment.install_gettext_translations(messages, newstyle=True)  # type: ignore[attr-defined]
    environment.policies["ext.i18n.trimmed"] = True
    # By default `tojson` sorts keys, but a game's options are listed in the order that it gives.
    environment.policies["json.dumps_kwargs"] = {}
    environment.globals.update(
        language=language,
        language_names=language_names(),
        with_imports=with_imports,
        games=[translate_game(game, messages.gettext) for game in describe_games()],
        format_number=partial(format_decimal, locale=babel_locale(language)),
        format_list=partial(format_list, locale=babel_locale(language)),
    )
    return environment


def root_of(request: Request) -> str:
    """The way from this page up to the site's root."""
    depth: int = request.scope["raw_path"].count(b"/") - 1
    return "../" * depth or "./"


def render(template: str, language: str, **values: Any) -> str:
    """Fill a template. A `game` among the values, as `describe_game` gives it, is translated."""
    if values.get("game"):
        values["game"] = translate_game(values["game"], translations(language).gettext)
    return _environment(language).get_template(template).render(values)


def page(
    request: Request,
    state: AppState,
    template: str,
    status: int = 200,
    room: Room | None = None,
    **more: object,
) -> Response:
    """A page in the request's language, or if it asks for none, in that of the room."""
    root, build = root_of(request), state.services.build
    html = render(
        template,
        choose_language(request, room.language if room else ENGLISH),
        root=root,
        build=build,
        static=lambda path: f"{root}static/{build}/{path}",
        page_url=public_url(request, request.scope["path"]),
        needs_password=state.settings.room_password is not None,
        push=state.settings.push,
        status=status,
        room=room,
        **more,
    )
    response = GzippedBody.of(html.encode(), "text/html").response(request, "no-store", status)
    remember_language(request, response)
    return response
