"""The difference between two JSON values, for the wire and for game records.

A patch is a list of operations. `[path, value]` sets the value at a path, and `[path]` removes a
key; a path is a list of keys and indexes. Setting the index just past a list's end appends.
"""

from copy import deepcopy
from typing import Any

Path = list[str | int]
Patch = list[list[Any]]


def diff(old: Any, new: Any, path: Path | None = None) -> Patch:
    """The patch that turns `old` into `new`, with `path` put before each of its paths."""
    patch: Patch = []
    if old is not new and old != new:
        _compare(old, new, path or [], patch)
    return patch


def apply_patch(document: Any, patch: Patch) -> Any:
    """Change `document` in place, and return it or, for an empty path, its replacement."""
    for path, *values in deepcopy(patch):
        if not path:
            (document,) = values
            continue
        parent = document
        for key in path[:-1]:
            parent = parent[key]
        if isinstance(parent, dict) and type(path[-1]) is not str:
            raise TypeError(f"An object has no index {path[-1]!r}.")
        if not values:
            del parent[path[-1]]
        elif isinstance(parent, list) and path[-1] == len(parent):
            parent.append(values[0])
        else:
            parent[path[-1]] = values[0]
    return document


def _compare(old: Any, new: Any, path: Path, patch: Patch) -> None:
    """Add the operations for two values that are known to differ."""
    kind = type(new)
    if kind is dict and type(old) is dict:
        for key, value in new.items():
            if key not in old or old[key] != value:
                _compare(old.get(key), value, [*path, key], patch)
        if old.keys() != new.keys():
            patch.extend([[*path, key]] for key in old if key not in new)
    elif kind is list and type(old) is list and _worth_entering(old, new):
        for index, value in enumerate(new):
            if index >= len(old):
                patch.append([[*path, index], value])
            elif old[index] != value:
                _compare(old[index], value, [*path, index], patch)
    else:
        patch.append([path, new])


def _worth_entering(old: list[Any], new: list[Any]) -> bool:
    """A list that shrank, or holds only numbers and strings, is shorter sent whole."""
    return 0 < len(old) <= len(new) and (type(new[0]) in (dict, list) or new[0] is None)
