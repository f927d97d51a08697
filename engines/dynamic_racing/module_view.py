"""What the garage and the weather add to the views."""

from dataclasses import asdict, fields
from functools import lru_cache

from engines.dynamic_racing.garage import picking_order
from engines.dynamic_racing.set_up import weather_set_up
from engines.dynamic_racing.state import Progress, Race
from engines.dynamic_racing.upgrades import UPGRADES
from engines.dynamic_racing.weather import Sector, SetUp, Weather
from engines.game import Json, View

PROGRESS_FIELDS = tuple(field.name for field in fields(Progress))


def add_modules(view: View, race: Race) -> None:
    garage, draft, change = race.garage, race.draft, weather_set_up(race)
    in_play = [*draft.market] if draft else []
    for seat, car in enumerate(view["cars"]):
        car["upgrades"] = [*garage.upgrades[seat]] if garage else []
        car["refreshed"] = [*garage.refreshed[seat]] if garage else []
        in_play += car["upgrades"]
    view["turbo"] += change.turbo
    view["stress"] += change.stress
    view["designs"] = {card: describe_upgrade(card) for card in in_play}
    view["weather"] = race.weather and _describe_weather(race, race.weather, change)
    view["draft"] = draft and {
        "round": draft.round,
        "rounds": draft.rounds,
        "order": [*picking_order(race, draft.round)],
        "market": [*draft.market],
    }


def describe_upgrade(card: str) -> Json:
    upgrade = UPGRADES[card]
    return {"family": upgrade.family, "speeds": [*upgrade.speeds], "symbols": {**upgrade.symbols}}


def describe_own_turn(race: Race, seat: int) -> Json | None:
    turn = race.turn
    if not (turn and turn.progress and turn.seat == seat):
        return None
    values = {name: getattr(turn.progress, name) for name in PROGRESS_FIELDS}
    described = {name: [*v] if type(v) is tuple else v for name, v in values.items()}
    return {**described, "accelerated": turn.accelerated}


def _describe_weather(race: Race, weather: Weather, change: SetUp) -> Json:
    course, corners = race.course, []
    for index, (line, token) in enumerate(zip(course.first_lap, weather.tokens, strict=True)):
        end = course.first_lap[(index + 1) % len(weather.tokens)].at
        effect = {**_nonzero_fields(course.sector(line.at))}
        corners.append(
            {
                "space": line.at,
                "token": token,
                "limit": line.limit,
                "overheat": bool(line.overheat),
                "sector": {"end": end, "effect": effect} if effect else None,
            }
        )
    return {"kind": weather.kind, "set_up": {**_nonzero_fields(change)}, "corners": corners}


@lru_cache
def _nonzero_fields(effects: Sector | SetUp) -> dict[str, int]:
    return {name: int(value) for name, value in asdict(effects).items() if value}
