"""Finds what is wrong with a translation."""

import re
from collections.abc import Iterator

from babel.messages import Catalog, Message

from app.web.languages import forms, is_translated

_PLACEHOLDER = re.compile(r"\{\w+\}|%\(\w+\)s")
_TAG = re.compile(r"<[^>]+>")
# A plural form may spell out its number, as in "one card".
_COUNTS = {"{count}", "%(count)s", "%(num)s"}


def translation_problems(translation: Catalog, template: Catalog) -> Iterator[str]:
    for source in template:
        if not source.id:
            continue
        message = translation.get(source.id, source.context)
        if not message or not is_translated(message):
            yield f"{source.id!r} is missing or fuzzy."
        elif len(forms(message.string)) != (translation.num_plurals if source.pluralizable else 1):
            yield f"{source.id!r} has the wrong number of plural forms."
        else:
            for text in forms(message.string):
                yield from (f"{text!r} {problem}." for problem in _text_problems(text, source))


def _text_problems(text: str, source: Message) -> Iterator[str]:
    english = forms(source.id)[-1]
    wanted, found = set(_PLACEHOLDER.findall(english)), set(_PLACEHOLDER.findall(text))
    if found - wanted or wanted - found - (_COUNTS if source.pluralizable else set()):
        yield f"does not have the arguments of {english!r}"
    if not any(path.startswith("templates/") for path, _ in source.locations):
        return
    # A template takes a translation as HTML, also within an attribute, and as a % format.
    if sorted(_TAG.findall(text)) != sorted(_TAG.findall(english)):
        yield f"does not have the markup of {english!r}"
    if '"' in _TAG.sub("", text):
        yield "has a straight quotation mark, which would end an attribute"
    if "%" in _PLACEHOLDER.sub("", text).replace("%%", ""):
        yield "has a percent sign that is not doubled"
