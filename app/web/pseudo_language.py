"""A pseudo-language for testing: English with every letter accented, and 40% longer.

On a page in it, plain letters show words that bypass the catalogue, and the length shows what a
real translation would not fit into.
"""

import re
from math import ceil
from string import ascii_letters

from babel.messages import Catalog

GROWTH = 0.4
ACCENTED = dict(
    zip(ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóƥʠŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓƤǪŔŠŢÚṼŴẊÝŽ", strict=True)
)
# Placeholders of the browser and of Jinja2, HTML tags and HTML entities.
_NOT_TEXT = re.compile(r"(\{\w+\}|%\(\w+\)s|%%|<[^>]+>|&#?\w+;)")


def pseudo_catalogue(template: Catalog) -> Catalog:
    catalogue = Catalog(locale="en", fuzzy=False)
    for message in template:
        if message.id:
            text = message.id
            string = pseudo_text(text) if isinstance(text, str) else tuple(map(pseudo_text, text))
            catalogue.add(message.id, string, message.locations, context=message.context)
    return catalogue


def pseudo_text(message: str) -> str:
    """Accent the letters, and repeat some of them, evenly spread, to make up the length."""
    parts = _NOT_TEXT.split(message)
    text = "".join(parts[::2])
    letters = sum(character in ACCENTED for character in text)
    extra = ceil(GROWTH * len(text))
    lengths = (1 + (n + 1) * extra // letters - n * extra // letters for n in range(letters))
    parts[::2] = [
        re.sub("[A-Za-z]", lambda letter: _repeat(ACCENTED[letter[0]], next(lengths)), part)
        for part in parts[::2]
    ]
    return "".join(parts)


def _repeat(letter: str, times: int) -> str:
    return letter + letter.lower() * (times - 1)
