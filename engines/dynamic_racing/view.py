"""What everybody knows, and what each driver knows besides."""

from engines.dynamic_racing.cards import TURBO
from engines.dynamic_racing.planning import SHIFTS
from engines.dynamic_racing.reactions import adrenaline_seats
from engines.dynamic_racing.road import standings
from engines.dynamic_racing.rule_sets import RULE_SETS
from engines.dynamic_racing.state import COOLING, GEARS, Race
from engines.game import Json, View

_SHIFT_COSTS = {old: tuple(map(SHIFTS[old].get, GEARS)) for old in GEARS}


def public_view(race: Race) -> View:
    course, moving, mover = race.course, race.moving, race.cars[race.mover]
    return {
        "length": course.length,
        "laps": race.laps,
        "finish": course.finish,
        "turbo": course.turbo,
        "stress": course.stress,
        "cooling": [*COOLING.values()],
        "locked": [*RULE_SETS[race.rules].locked],
        "grid": [*race.grid],
        "round": race.round,
        "phase": race.phase,
        "order": [*race.order],
        "adrenaline": [*adrenaline_seats(race)],
        "standings": standings(race),
        "finishers": [*race.finishers],
        "played": [*mover.laid, *mover.drawn] if moving else [],
        "speed": race.speed if moving else None,
        "cars": [
            {
                "position": car.position,
                "spot": car.spot,
                "lap": course.lap(car.position),
                "gear": car.gear,
                "deck": len(car.deck),
                "discard": len(car.discard),
                "spent": car.discard.count(TURBO),
                "engine": car.engine,
                "stress": car.stress,
                "spins": car.spins,
                "turbo_lost": car.turbo_lost,
                "finish_round": car.finish_round,
            }
            for car in race.cars
        ],
    }


def private_view(race: Race, seat: int) -> Json:
    car = race.cars[seat]
    plan, corner = car.plan, race.course.next_corner(car.position)
    return {
        "hand": car.hand.copy(),
        "laid": [*car.laid],
        "from": _moving_from(race, seat),
        "plan": plan and {"gear": plan.gear, "cards": [*plan.cards]},
        "deck": sorted(car.deck),
        "discard": sorted(car.discard),
        "turbo": RULE_SETS[race.rules].turbo(car),
        "shift_costs": [*_SHIFT_COSTS[car.gear]],
        "next_corner": corner and {"distance": corner.at - car.position, "limit": corner.limit},
    }


def keeps_private_view(before: Race, after: Race, seat: int) -> bool:
    same_car = before.cars[seat] == after.cars[seat]
    return same_car and _moving_from(before, seat) == _moving_from(after, seat)


def _moving_from(race: Race, seat: int) -> int | None:
    return race.start if race.order[race.turn] == seat and race.moving else None
