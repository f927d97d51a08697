"""Serving a stylesheet with its imports written into it.

A table has over forty small stylesheets. As three files they compress better, and cost a phone
less than that many requests do.
"""

import posixpath
import re
from pathlib import Path

# Biome starts every import on a line of its own, and quotes each path with `"`.
_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)
_RELATIVE_URL = re.compile(r'url\("(?![a-z]+:|[#/])([^"]+)"\)')


def inline_imports(path: Path) -> str:
    """Return the stylesheet's text, with each `@import` replaced by that of the file it names."""

    def imported(statement: re.Match[str]) -> str:
        folder = posixpath.dirname(statement[1])
        text = inline_imports(path.parent / statement[1])
        return _RELATIVE_URL.sub(lambda url: f'url("{posixpath.join(folder, url[1])}")', text)

    return _IMPORT.sub(imported, path.read_text(encoding="utf-8"))
