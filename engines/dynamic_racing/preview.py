"""What an action would do, from what its driver may know."""

from collections.abc import Sequence
from functools import lru_cache

from engines.dynamic_racing.cards import HAND_SIZE, TURBO, speed_and_stress
from engines.dynamic_racing.forecast import Run, clear_runs, forecast, run_of
from engines.dynamic_racing.odds import Odds, certain, speed_drawn
from engines.dynamic_racing.planning import SHIFTS
from engines.dynamic_racing.reactions import Choices, adrenaline_seats
from engines.dynamic_racing.road import advance, nearest_free
from engines.dynamic_racing.rule_sets import RULE_SETS
from engines.dynamic_racing.state import COOLING, Race
from engines.game import Action, Json


def preview_plans(race: Race, seat: int, actions: Sequence[Action]) -> list[Json]:
    rules, car = RULE_SETS[race.rules], race.cars[seat]
    runs, shifts = clear_runs(race.course, car.position), SHIFTS[car.gear]
    gains: dict[int, Odds] = {}
    budgets: dict[tuple[int, int], Odds] = {}
    previews = []
    for action in actions:
        gear, cards = action["gear"], action["cards"]
        shift, stall = shifts[gear], TURBO in cards
        if stall:
            preview = forecast(runs, 0, certain(0), certain(rules.turbo(car) - shift))
        else:
            speed, draws = speed_and_stress(tuple(cards))
            if draws not in gains:
                gains[draws] = speed_drawn(car.deck, car.discard, rules.draw_until, draws)
            if not (turbo := budgets.get((gear, draws))):
                turbo = budgets[gear, draws] = turbo_for_corners(race, seat, gear, draws)
            preview = forecast(runs, speed, gains[draws], turbo)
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
    return _after_cooling(kept, points, rules.coolable_after(car, shift, draws))


@lru_cache(maxsize=1024)
def _after_cooling(kept: int, points: int, coolable: Odds) -> Odds:
    return tuple([(kept + min(points, count), ways) for count, ways in coolable])


def preview_reactions(race: Race, actions: Sequence[Action]) -> list[Json]:
    choices = Choices(race)
    outcomes: dict[tuple[bool, int, bool], tuple[Json, int]] = {}
    accelerations: dict[bool, tuple[dict[int, Run], int, Odds]] = {}
    previews = []
    for action in actions:
        adrenaline, cool = action["adrenaline"], action["cool"]
        if action["type"] == "accelerate":
            if adrenaline not in accelerations:
                accelerations[adrenaline] = _acceleration(choices, adrenaline)
            previews.append(forecast(*accelerations[adrenaline], certain(choices.turbo + cool - 1)))
            continue
        key, discard = (adrenaline, cool, action["slipstream"]), action["discard"]
        if not discard or key not in outcomes:
            outcomes[key] = _reaction(choices, *key)
        full, room = outcomes[key]
        if discard:
            room += len(discard)
            draw = room if room > 0 else 0
            previews.append(
                {"to": full["to"], "cost": full["cost"], "spin": full["spin"], "draw": draw}
            )
        else:
            previews.append(full)
    return previews


def _reaction(choices: Choices, adrenaline: bool, cool: int, slipstream: bool) -> tuple[Json, int]:
    """The preview of a reaction with no discards, and the room that it leaves in the hand."""
    race, rules, car = choices.race, choices.rules, choices.car
    end = choices.end(adrenaline, slipstream)
    speed, reach, turbo = race.speed + adrenaline, end.position, choices.turbo + cool
    corners, spent, stress = [], 0, 0
    for corner in race.course.crossed(race.start, reach):
        cost = corner.cost(speed)
        corners.append({"at": corner.at, "limit": corner.limit, "cost": cost})
        spent += cost
        if spent > turbo:
            spent, stress = turbo, rules.spin_stress(car.gear)
            end = nearest_free(race, choices.seat, corner.at - 1)
            break
    finishes = end.position >= race.course.finish
    room = 0 if finishes else HAND_SIZE - rules.hand_after(car, cool, spent) - stress
    preview = {
        "to": end.position,
        "cost": spent,
        "spin": stress > 0,
        "draw": room if room > 0 else 0,
        "spot": end.spot,
        "reach": reach,
        "speed": speed,
        "corners": corners,
        "turbo": turbo - spent,
        "stress": stress,
        "finishes": finishes,
    }
    return preview, room


def _acceleration(choices: Choices, adrenaline: bool) -> tuple[dict[int, Run], int, Odds]:
    """The runs that accelerating may make, the speed before it, and what it may gain."""
    race, place, gains = choices.race, choices.place(adrenaline), choices.acceleration_gains()
    speed, runs = race.speed + adrenaline, {}
    for gain, _ in gains:
        end = advance(race, choices.seat, place, gain).position
        runs[speed + gain] = run_of(race.course, race.start, end, speed + gain)
    return runs, speed, gains
