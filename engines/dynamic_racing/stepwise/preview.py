"""What a plan or a step would do, from what its driver may know."""

from collections.abc import Sequence

from engines.dynamic_racing.cards import Cards
from engines.dynamic_racing.corners import pay_or_spin
from engines.dynamic_racing.forecast import Outcomes
from engines.dynamic_racing.preview import preview_ending
from engines.dynamic_racing.state import Race
from engines.dynamic_racing.stepwise.laying import LayingOdds
from engines.dynamic_racing.stepwise.options import StepOptions
from engines.dynamic_racing.stepwise.projection import Projection
from engines.game import Action, Json


def preview_plans(race: Race, seat: int, actions: Sequence[Action]) -> list[Json]:
    odds, previews = LayingOdds(race, seat), []
    for action in actions:
        gear, cards = action["gear"], tuple(action["cards"])
        laying = odds.laying(gear, cards)
        preview = _short_forecast(odds.outcomes(gear, laying))
        if spend := odds.shift_costs[gear] + laying.effect.cost:
            preview["spend"] = spend
        if laying.unpaid:
            preview["unpaid"] = _indexes(laying.unpaid, cards)
        if laying.effect.stalls:
            preview["stall"] = True
        previews.append(preview)
    return previews


def preview_step(options: StepOptions, action: Action) -> Json:
    match action["type"]:
        case "end_turn":
            return _preview_end_turn(options, action)
        case "accelerate":
            return _preview_move(options.accelerations(action["adrenaline"]))
        case "speed" | "adrenaline" | "direct" | "surge" | "cool":
            return _preview_certain(options.after(action))
        case "scrap":
            return {"count": options.scrap_owed()}
        case "salvage":
            return _preview_certain(options.after(action)) | {"left": options.salvage_left() - 1}
    return {}


def _preview_certain(after: Projection) -> Json:
    tow = {"tow": True} if after.slipstreams() else {}
    return _preview_move([(after, 1)]) | {"spot": after.place[1]} | tow


def _preview_move(projections: Sequence[tuple[Projection, int]]) -> Json:
    endings = [(after.ending(), ways) for after, ways in projections]
    preview = _short_forecast([[(ending.move, ending.turbo, ways) for ending, ways in endings]])
    first = projections[0][0]
    return preview | {key: n for key, n in (("spend", first.spent), ("cool", first.cooled)) if n}


def _preview_end_turn(options: StepOptions, action: Action) -> Json:
    ending = options.project(action["adrenaline"]).ending(action["slipstream"])
    cool, calm = ending.turbo - options.turbo, options.most_calming()
    preview, room = preview_ending(options, ending.place, ending.move, cool)
    set_aside, discardable = options.discards(ending)
    if not preview["finishes"]:
        room += calm + len(set_aside) + len(action.get("discard", ()))
    return preview | {
        "draw": max(room, 0),
        "room": room,
        "cool": cool,
        "calm": calm,
        "scrap": options.scrap_owed(),
        "discardable": discardable,
        "refreshable": [] if preview["finishes"] else options.refresh_cards(),
    }


def _short_forecast(choices: Sequence[Outcomes]) -> Json:
    """The preview of a move whose driver sees the draw, and then chooses among these speeds.

    It is terser than `forecast`, so that a hundred plans fit in 20 KB.
    """
    slowest, fastest = choices[0][0][0], choices[-1][-1][0]
    turbo = sorted([count for outcomes in choices for _, count, _ in outcomes])
    corners: list[list[int]] = []
    for corner in fastest.corners:
        least = slowest.corners[len(corners)].cost if corner.at <= slowest.end else 0
        corners.append([corner.at, corner.limit, least, corner.cost])
    return {
        "speed": [slowest.speed, fastest.speed],
        "to": [slowest.end, fastest.end],
        "corners": corners,
        "turbo": [turbo[0], turbo[-1]],
        "spin_chance": _spin_chance(choices) if fastest.cost > turbo[0] else 0.0,
    }


def _spin_chance(choices: Sequence[Outcomes]) -> float:
    """A draw counts as a spin only if every speed would spin."""
    spins = total = 0
    for outcomes in zip(*choices, strict=True):
        ways = outcomes[0][2]
        total += ways
        if all(pay_or_spin(move, turbo)[1] for move, turbo, _ in outcomes):
            spins += ways
    return spins / total


def _indexes(some: Cards, cards: Cards) -> list[int]:
    """Where these sorted cards lie among all those laid."""
    return [cards.index(card) + some[:place].count(card) for place, card in enumerate(some)]
