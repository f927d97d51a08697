"""Upgrading stored data to the current format, one version at a time."""

from collections.abc import Callable, Mapping
from typing import Any

Migration = Callable[[dict[str, Any]], None]
"""Edits parsed JSON in place, from one format version to the next."""
Migrations = Mapping[int, Migration]
"""By the version that each starts from. A version with no entry left this data as it was."""


def migrate(data: dict[str, Any], migrations: Migrations, stored: int, current: int) -> None:
    """Run the migrations that lead from the `stored` format version to the `current` one."""
    for version in range(stored, current):
        if version in migrations:
            migrations[version](data)
