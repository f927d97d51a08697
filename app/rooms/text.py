"""Names and chat lines: tidied, limited, and otherwise left as they were typed."""

import unicodedata

import regex

from app.refusal import Refusal

NAME_LENGTH = 20
CHAT_LENGTH = 500
_NAME_CODE_POINTS = 160

# Controls, and the marks that would turn the direction of the text around them.
_CONTROLS = regex.compile(r"[\p{Cc}\p{Bidi_Control}\u200b\ufeff]")
# The Braille blank is a symbol to Unicode, but shows nothing.
_INVISIBLE = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]")
_BASE_CHARACTER = regex.compile(r"\P{M}")
_EXCESS_MARKS = regex.compile(r"(\p{M}{4})\p{M}+")
_CHARACTER = regex.compile(r"\X")


def clean_name(text: str) -> str:
    name = _tidy(text)
    if not name:
        raise Refusal("bad_name", "A name cannot be empty.", reason="empty")
    if not _is_visible(name):
        raise Refusal(
            "bad_name", "A name needs at least one visible character.", reason="invisible"
        )
    if len(name) > _NAME_CODE_POINTS or len(_CHARACTER.findall(name)) > NAME_LENGTH:
        message = "That name is too long: the limit is {limit} characters."
        raise Refusal("bad_name", message, reason="too_long", limit=NAME_LENGTH)
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only by case, spacing, width or invisible characters."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return _INVISIBLE.sub("", folded)


def clean_chat(text: str) -> str:
    line = _tidy(text)
    if not _is_visible(line):
        raise Refusal("bad_chat", "A message cannot be empty.", reason="empty")
    if len(line) > CHAT_LENGTH:
        message = "That is too long: the limit is {limit} characters."
        raise Refusal("bad_chat", message, reason="too_long", limit=CHAT_LENGTH)
    return line


def _tidy(text: str) -> str:
    words = (_CONTROLS.sub("", word) for word in text.split())
    composed = unicodedata.normalize("NFC", " ".join(filter(None, words)))
    return _EXCESS_MARKS.sub(r"\1", composed)


def _is_visible(text: str) -> bool:
    return _BASE_CHARACTER.search(_INVISIBLE.sub("", text)) is not None
