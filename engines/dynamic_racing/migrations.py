"""Upgrades of a stored race, by the format version that each starts from."""

from engines.game import Json
from engines.migrations import Migrations


def _from_version_1(race: Json) -> None:
    """Gather the moving car's fields into a `Turn`, and note that the rules were version 1."""
    phase, index, start, speed = (race.pop(name) for name in ("phase", "turn", "start", "speed"))
    race["rules_version"] = 1
    race["over"] = phase == "over"
    if phase in ("react", "accelerated"):
        seat, accelerated = race["order"][index], phase == "accelerated"
        race["turn"] = {"seat": seat, "start": start, "speed": speed, "accelerated": accelerated}


def _from_version_2(race: Json) -> None:
    """There were no modules."""
    race |= {"weather": None, "garage": None, "draft": None}
    if race.get("turn"):
        race["turn"]["progress"] = None


MIGRATIONS: Migrations = {1: _from_version_1, 2: _from_version_2}
