"""Finds the gettext calls in JavaScript.

Babel's own extractor for it silently misses a call in the arguments of another, and accepts a
message that is not a literal. This one reads a syntax tree.
"""

from ast import literal_eval
from collections.abc import Iterator
from itertools import takewhile

import tree_sitter_javascript
from babel.messages import Message
from tree_sitter import Language, Node, Parser

COMMENT_TAG = "Translators:"
# The literal arguments with which each function's call begins.
_FUNCTIONS = {
    "gettext": ("id",),
    "ngettext": ("id", "plural"),
    "pgettext": ("context", "id"),
    "npgettext": ("context", "id", "plural"),
}
_PARSER = Parser(Language(tree_sitter_javascript.language()))


def javascript_messages(source: str, path: str) -> Iterator[Message]:
    """Raises a ValueError for a message that is not a string literal."""
    lines = source.split("\n")
    for node in _descendants(_PARSER.parse(source.encode()).root_node):
        if node.type != "call_expression" or _text(node.children[0]) not in _FUNCTIONS:
            continue
        names = _FUNCTIONS[_text(node.children[0])]
        given = [child for child in node.children[-1].named_children if child.type != "comment"]
        literals = [literal_eval(_text(child)) for child in given if child.type == "string"]
        if [child.type for child in given[: len(names)]] != ["string"] * len(names):
            raise ValueError(f"{path}:{node.start_point.row + 1}: a message must be a literal.")
        parts = dict(zip(names, literals, strict=False))
        yield Message(
            (parts["id"], parts["plural"]) if "plural" in parts else parts["id"],
            context=parts.get("context"),
            auto_comments=_translator_comments(node, lines),
        )


def _descendants(node: Node) -> Iterator[Node]:
    for child in node.named_children:
        yield child
        yield from _descendants(child)


def _text(node: Node) -> str:
    return (node.text or b"").decode()


def _translator_comments(node: Node, lines: list[str]) -> list[str]:
    """The comment for translators above a call, or above the property or statement that has it."""
    while True:
        above = (line.strip() for line in reversed(lines[: node.start_point.row]))
        block = takewhile(lambda line: line.startswith(("//", "/*", "*")), above)
        comment = " ".join(line[2:].strip() for line in list(block)[::-1] if line.startswith("//"))
        if COMMENT_TAG in comment:
            return [comment.partition(COMMENT_TAG)[2].strip()]
        if not node.parent or node.type.endswith(("pair", "statement", "declaration")):
            return []
        node = node.parent
