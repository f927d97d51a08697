"""The public view of a race, and each driver's private view."""

from engines.dynamic_racing.cards import TURBO
from engines.dynamic_racing.module_view import add_modules, describe_own_turn
from engines.dynamic_racing.planning import SHIFT_COSTS
from engines.dynamic_racing.reactions import GEAR_COOLDOWN, adrenaline_seats
from engines.dynamic_racing.road import standings
from engines.dynamic_racing.rule_sets import rule_set_of
from engines.dynamic_racing.state import GEARS, Race
from engines.game import Json, View


def public_view(race: Race) -> View:
    course, turn = race.course, race.turn
    moving = turn and race.cars[turn.seat]
    view = {
        "rules_version": race.rules_version,
        "length": course.length,
        "laps": race.laps,
        "finish": course.finish,
        "turbo": course.turbo,
        "stress": course.stress,
        "cooling": [*GEAR_COOLDOWN.values()],
        "locked": [*rule_set_of(race).locked],
        "grid": [*race.grid],
        "round": race.round,
        "phase": race.phase,
        "order": [*race.order],
        "adrenaline": [*adrenaline_seats(race)],
        "standings": standings(race),
        "finishers": [*race.finishers],
        "played": [*moving.laid, *moving.drawn] if moving else [],
        "speed": turn.speed if turn else None,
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
    if race.has_modules:
        add_modules(view, race)
    return view


def private_view(race: Race, seat: int) -> Json:
    car = race.cars[seat]
    plan, corner = car.plan, race.course.next_corner(car.position)
    view = {
        "hand": car.hand.copy(),
        "laid": [*car.laid],
        "from": _moving_from(race, seat),
        "plan": plan and {"gear": plan.gear, "cards": [*plan.cards]},
        "auto_end": car.auto_end,
        "deck": sorted(car.deck),
        "discard": sorted(car.discard),
        "turbo": rule_set_of(race).turbo(car),
        "shift_costs": [*map(SHIFT_COSTS[car.gear].get, GEARS)],
        "next_corner": corner and {"distance": corner.at - car.position, "limit": corner.limit},
    }
    if race.has_modules:
        view["turn"] = describe_own_turn(race, seat)
    return view


def keeps_private_view(before: Race, after: Race, seat: int) -> bool:
    """A driver's view changes only with the car, or in the driver's own turn."""
    same_car = before.cars[seat] == after.cars[seat]
    return same_car and _moving_from(before, seat) is _moving_from(after, seat) is None


def _moving_from(race: Race, seat: int) -> int | None:
    return race.turn.start if race.turn and race.turn.seat == seat else None
