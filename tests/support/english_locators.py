"""Lets a test find a control by its English words, on a page in any language."""

import re
from contextlib import ExitStack, contextmanager
from functools import cache
from unittest.mock import patch

from playwright.sync_api import Locator, Page

from app.web.languages import catalogue_of, forms

ARGUMENT = re.compile(r"\{\w+\}|%\(\w+\)s")
# Each way to find by words, and the keyword that takes them, unless they come first.
FINDERS = {
    "get_by_role": "name",
    "get_by_label": None,
    "get_by_text": None,
    "get_by_title": None,
    "filter": "has_text",
}


def with_any_arguments(message):
    return ".+".join(map(re.escape, ARGUMENT.split(message))).replace("/", "\\/")


@cache
def in_language(language, english, exact):
    """A pattern for these words as they are, and for each message that has them in English."""

    def has_them(message):
        if not exact and english.lower() in message.lower():
            return True
        has_words = re.search("[A-Za-z]{3}", ARGUMENT.sub("", message))
        return has_words and re.fullmatch(with_any_arguments(message), english)

    found = [
        each for each in catalogue_of(language) if each.id and any(map(has_them, forms(each.id)))
    ]
    # Where the words are a whole message, that is the one that is meant.
    found = [each for each in found if english in forms(each.id)] or found
    texts = [english, *(text for each in found for text in forms(each.string))]
    pattern = "|".join(map(with_any_arguments, texts))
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
