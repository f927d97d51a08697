"""Lets a test find a control by its English words, on a page in any language."""

import re
from contextlib import ExitStack, contextmanager
from functools import cache
from unittest.mock import patch

from playwright.sync_api import Locator, Page

from app.web.languages import catalogue_of, forms

ARGUMENT = re.compile(r"(\{\w+\}|%\(\w+\)s)")
# Each way to find by words, and the keyword that takes them, unless they come first.
FINDERS = {
    "get_by_role": "name",
    "get_by_label": None,
    "get_by_text": None,
    "get_by_title": None,
    "filter": "has_text",
}


def pattern_for(message, arguments):
    """Any argument that is not given may have any value."""
    parts = ARGUMENT.split(re.sub("<[^>]+>", "", message))
    parts[::2] = map(re.escape, parts[::2])
    parts[1::2] = (arguments.get(name, "(.+)") for name in parts[1::2])
    # A page's no-break spaces are compared as plain ones.
    return re.sub("[\xa0\u202f]", "\\\\s", "".join(parts)).replace("/", "\\/")


def translations_of(language, english, exact):
    """Those of the message that is these words; else of the longest that fits; else of any."""
    messages = [(text, each) for each in catalogue_of(language) for text in forms(each.id) if text]
    found = [each for text, each in messages if text == english]
    if not found and not exact:
        found = [each for text, each in messages if english.lower() in text.lower()]
    if found:
        return [pattern_for(text, {}) for each in found for text in forms(each.string)]
    for text, each in sorted(messages, key=lambda pair: -len(ARGUMENT.sub("", pair[0]))):
        if "{" in text and (fits := re.fullmatch(pattern_for(text, {}), english)):
            values = dict(zip(ARGUMENT.findall(text), map(re.escape, fits.groups()), strict=True))
            return [pattern_for(translated, values) for translated in forms(each.string)]
    return []


@cache
def in_language(language, english, exact):
    """A pattern for these words as they are, or translated."""
    pattern = "|".join([pattern_for(english, {}), *translations_of(language, english, exact)])
    return re.compile(f"^\\s*({pattern})\\s*$") if exact else re.compile(pattern, re.IGNORECASE)


@contextmanager
def english_locators(language):
    def translating(method, keyword):
        def find(self, *args, **options):
            exact = options.get("exact")
            if keyword is None and isinstance(args[0], str):
                args = (in_language(language, args[0], exact),)
            elif isinstance(options.get(keyword), str):
                options[keyword] = in_language(language, options[keyword], exact)
            return method(self, *args, **options)

        return find

    with ExitStack() as stack:
        for owner in (Page, Locator):
            for name, keyword in FINDERS.items():
                if method := getattr(owner, name, None):
                    stack.enter_context(patch.object(owner, name, translating(method, keyword)))
        yield
