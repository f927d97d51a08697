"""What an action would do, from what its driver may know."""

from collections.abc import Sequence

from engines.dynamic_racing.cards import HAND_SIZE, STRESS, TURBO, speed_of
from engines.dynamic_racing.course import CornerLine, Course
from engines.dynamic_racing.odds import Odds, certain, speed_drawn
from engines.dynamic_racing.planning import SHIFTS
from engines.dynamic_racing.reactions import Choices, adrenaline_seats
from engines.dynamic_racing.road import Place
from engines.dynamic_racing.rule_sets import RULE_SETS
from engines.dynamic_racing.state import COOLING, Race
from engines.game import Action, Json

Run = tuple[int, int, int]
"""One way that a move may go: its speed, where it ends, and the number of ways to get there."""


def preview_plans(race: Race, seat: int, actions: Sequence[Action]) -> list[Json]:
    rules, car, course = RULE_SETS[race.rules], race.cars[seat], race.course
    start = car.position
    gains: dict[int, Odds] = {}
    budgets: dict[tuple[int, int], Odds] = {}
    previews = []
    for action in actions:
        gear, cards = action["gear"], action["cards"]
        shift, stall = SHIFTS[car.gear][gear], TURBO in cards
        if stall:
            runs, turbo = [(0, start, 1)], certain(rules.turbo(car) - shift)
        else:
            draws, speed = cards.count(STRESS), speed_of(cards)
            if draws not in gains:
                gains[draws] = speed_drawn(car.deck, car.discard, rules.draw_until, draws)
            if (gear, draws) not in budgets:
                budgets[gear, draws] = turbo_for_corners(race, seat, gear, draws)
            runs = [(speed + gain, start + speed + gain, ways) for gain, ways in gains[draws]]
            turbo = budgets[gear, draws]
        preview = _forecast(course, start, runs, turbo)
        preview["clear_road"], preview["shift"], preview["stall"] = True, shift, stall
        previews.append(preview)
    return previews


def turbo_for_corners(race: Race, seat: int, gear: int, draws: int) -> Odds:
    """The Turbo that a plan leaves to spend, if the driver cools all that they can."""
    rules, car = RULE_SETS[race.rules], race.cars[seat]
    shift = SHIFTS[car.gear][gear]
    kept = rules.turbo(car) - shift
    points = COOLING[gear] + (seat in adrenaline_seats(race))
    if not points:
        return certain(kept)
    coolable = rules.coolable_after(car, shift, draws)
    return tuple([(kept + min(points, count), ways) for count, ways in coolable])


def preview_reactions(race: Race, actions: Sequence[Action]) -> list[Json]:
    choices = Choices(race)
    ends = {(adrenaline, slipstream): end for adrenaline, slipstream, end in choices.moves()}
    briefs: dict[tuple[bool, int, bool], tuple[int, int, bool, int]] = {}
    previews = []
    for action in actions:
        adrenaline, cool = action["adrenaline"], action["cool"]
        if action["type"] == "accelerate":
            previews.append(_acceleration(choices, adrenaline, cool))
            continue
        key = (adrenaline, cool, action["slipstream"])
        discards = len(action["discard"])
        if key not in briefs or not discards:
            full, room = _reaction(choices, adrenaline, cool, ends[key[0], key[2]])
            briefs[key] = (full["to"], full["cost"], full["spin"], room)
            if not discards:
                previews.append(full)
                continue
        to, cost, spin, room = briefs[key]
        previews.append({"to": to, "cost": cost, "spin": spin, "draw": max(room + discards, 0)})
    return previews


def _reaction(choices: Choices, adrenaline: bool, cool: int, end: Place) -> tuple[Json, int]:
    """The preview of a reaction with no discards, and the room that it leaves in the hand."""
    rules, car = choices.rules, choices.car.copy()
    speed, reach = choices.race.speed + adrenaline, end.position
    rules.cool(car, cool)
    corners, stress = [], 0
    for corner in choices.course.crossed(choices.race.start, reach):
        cost, turbo = corner.cost(speed), rules.turbo(car)
        corners.append({"at": corner.at, "limit": corner.limit, "cost": cost})
        rules.spend(car, min(cost, turbo))
        if cost > turbo:
            end, stress = choices.road.nearest_free(corner.at - 1), rules.spin_stress(car.gear)
            break
    finishes = end.position >= choices.course.finish
    room = 0 if finishes else HAND_SIZE - len(car.hand) - stress
    preview = {
        "to": end.position,
        "cost": choices.turbo + cool - rules.turbo(car),
        "spin": stress > 0,
        "draw": max(room, 0),
        "spot": end.spot,
        "reach": reach,
        "speed": speed,
        "corners": corners,
        "turbo": rules.turbo(car),
        "stress": stress,
        "finishes": finishes,
    }
    return preview, room


def acceleration_runs(choices: Choices, adrenaline: bool) -> list[Run]:
    car, place = choices.car, choices.place(adrenaline)
    speed = choices.race.speed + adrenaline
    return [
        (speed + gain, choices.road.advance(place, gain).position, ways)
        for gain, ways in speed_drawn(car.deck, car.discard, choices.rules.draw_until, 1)
    ]


def _acceleration(choices: Choices, adrenaline: bool, cool: int) -> Json:
    runs = acceleration_runs(choices, adrenaline)
    return _forecast(choices.course, choices.race.start, runs, certain(choices.turbo + cool - 1))


def _forecast(course: Course, start: int, runs: Sequence[Run], turbo: Odds) -> Json:
    """The range of a move that may depend on a draw. The runs come slowest first."""
    (slow, near, _), (fast, far, _) = runs[0], runs[-1]
    corners, least, most = [], 0, 0
    for corner in course.crossed(start, far):
        low, high = _cost_range(corner, slow, near, fast)
        corners.append({"at": corner.at, "limit": corner.limit, "cost": [low, high]})
        least, most = least + low, most + high
    return {
        "speed": [slow, fast],
        "to": [near, far],
        "corners": corners,
        "cost": [least, most],
        "turbo": [turbo[0][0], turbo[-1][0]],
        "spin_chance": _spin_chance(course, start, runs, turbo) if most > turbo[0][0] else 0.0,
    }


def _cost_range(corner: CornerLine, slow: int, near: int, fast: int) -> tuple[int, int]:
    return corner.cost(slow) if near >= corner.at else 0, corner.cost(fast)


def _spin_chance(course: Course, start: int, runs: Sequence[Run], turbo: Odds) -> float:
    spins = total = 0
    for speed, end, ways in runs:
        cost = course.cost(start, end, speed)
        for count, count_ways in turbo:
            total += ways * count_ways
            if cost > count:
                spins += ways * count_ways
    return spins / total
