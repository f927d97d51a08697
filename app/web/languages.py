"""The site's languages: which one a request gets, and its translations.

A language is one file, `app/translations/<tag>.po`. Each is read when it is first asked for.
"""

from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from string import punctuation

import orjson
from babel.core import Locale, negotiate_locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from fastapi import Request, Response

from app.web.assets import GzippedBody
from app.web.pseudo_language import pseudo_catalogue

TRANSLATIONS = Path(__file__).parents[1] / "translations"
TEMPLATE = TRANSLATIONS / "messages.pot"
ENGLISH = "en"
PSEUDO = "en-XA"

_COOKIE = "racenight-language"
_COOKIE_SECONDS = 365 * 24 * 3600


@cache
def languages() -> list[str]:
    """The BCP 47 tags of all the languages that can be served."""
    return [ENGLISH, PSEUDO, *sorted(path.stem for path in TRANSLATIONS.glob("*.po"))]


def language_names() -> dict[str, str]:
    """What the switch offers: each language by its own name for itself."""
    offered = [tag for tag in languages() if tag != PSEUDO]
    names = (Locale.parse(tag, "-").display_name or tag for tag in offered)
    return {tag: name[0].upper() + name[1:] for tag, name in zip(offered, names, strict=True)}


def babel_locale(language: str) -> str:
    return "en_GB" if language in (ENGLISH, PSEUDO) else language.replace("-", "_")


def choose_language(request: Request, unasked: str = ENGLISH) -> str:
    """The language named by `?lang=`, else the remembered one, else the browser's, else English.

    `unasked` is for a client that wishes for none, like most that fetch a link's preview.
    """
    accepted = _accepted(request.headers.get("accept-language", ""))
    wishes = [_named_in_link(request), request.cookies.get(_COOKIE, ""), *(accepted or [unasked])]
    return _best_match(wishes) or ENGLISH


def remember_language(request: Request, response: Response) -> None:
    """Keep a language that `?lang=` names in a cookie, since the server translates the pages."""
    if language := _best_match([_named_in_link(request)]):
        response.set_cookie(_COOKIE, language, max_age=_COOKIE_SECONDS, httponly=True)


def _named_in_link(request: Request) -> str:
    return request.query_params.get("lang", "").strip(punctuation)


def _best_match(wishes: list[str]) -> str | None:
    by_lower_case = {language.lower(): language for language in languages()}
    match = negotiate_locale([wish.lower() for wish in wishes], by_lower_case, "-", aliases={})
    return by_lower_case[match] if match else None


def _accepted(header: str) -> list[str]:
    """The tags of an `Accept-Language` header, the most wanted first."""
    weights = {}
    for entry in header.replace(" ", "").split(","):
        tag, _, weight = entry.partition(";q=")
        try:
            weights[tag] = float(weight or 1)
        except ValueError:
            continue
    named = [tag for tag in weights if weights[tag] > 0 and tag not in ("", "*")]
    return sorted(named, key=lambda tag: -weights[tag])


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


@cache
def catalogue_of(language: str) -> Catalog:
    if language == ENGLISH:
        return Catalog()
    if language == PSEUDO:
        return pseudo_catalogue(read_catalogue(TEMPLATE))
    return read_catalogue(TRANSLATIONS / f"{language}.po")


@cache
def translations(language: str) -> GNUTranslations:
    """A language's messages for the server. A missing or fuzzy one stays English."""
    compiled = BytesIO()
    write_mo(compiled, catalogue_of(language))
    compiled.seek(0)
    return GNUTranslations(compiled)


@cache
def browser_module(language: str) -> GzippedBody:
    """A language's messages as an ES module, without those that only the server uses."""
    catalogue = catalogue_of(language)
    messages = {
        _browser_key(message): message.string
        for message in catalogue
        if is_translated(message)
        and not all(path.startswith(("templates/", "app/")) for path, _ in message.locations)
    }
    # A gettext plural expression is in C's syntax, and so in JavaScript's.
    source = (
        'import { installCatalogue } from "../lib/i18n.js";\n'
        f"installCatalogue({{ pluralForm: (n) => Number({catalogue.plural_expr}), "
        f"messages: {orjson.dumps(messages).decode()} }});\n"
    )
    return GzippedBody.of(source.encode(), "text/javascript")


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """A message's id or translation as a list, whether or not it has plural forms."""
    return list(text) if isinstance(text, list | tuple) else [text or ""]


def is_translated(message: Message) -> bool:
    return bool(message.id) and all(forms(message.string)) and not message.fuzzy


def _browser_key(message: Message) -> str:
    singular = forms(message.id)[0]
    return f"{message.context}\x04{singular}" if message.context else singular
