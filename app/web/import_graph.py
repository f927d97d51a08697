"""What the modules import, so that a page can have the browser fetch all of it at once.

Left to itself, a browser finds the imports one level at a time, at a round trip for each level.
"""

import posixpath
import re
from functools import cache

from app.web.assets import STATIC

# Biome starts every import statement on a line of its own, and quotes its path with `"`.
_IMPORT = re.compile(r'^(?:import|(?:import|export) [\w\s{},*$]+ from) "([^"]+)";', re.MULTILINE)


@cache
def with_imports(*entries: str) -> tuple[str, ...]:
    """List these modules and all that they import, directly or not, each once.

    All paths are relative to the static folder.
    """
    found = list(entries)
    for path in found:
        found += [imported for imported in _direct_imports(path) if imported not in found]
    return tuple(found)


@cache
def _direct_imports(path: str) -> tuple[str, ...]:
    targets = _IMPORT.findall((STATIC / path).read_text(encoding="utf-8"))
    folder = posixpath.dirname(path)
    return tuple(dict.fromkeys(posixpath.normpath(posixpath.join(folder, to)) for to in targets))
