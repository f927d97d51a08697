"""What an action would do, from what its driver may know."""

from collections.abc import Sequence

from engines.dynamic_racing.cards import HAND_SIZE, effect_of
from engines.dynamic_racing.corners import Move, pay_or_spin
from engines.dynamic_racing.forecast import PlanOdds, forecast
from engines.dynamic_racing.reactions import MovingCar, TurnOptions
from engines.dynamic_racing.road import Place, place_after_spin
from engines.dynamic_racing.state import Race
from engines.game import Action, Json


def preview_plans(race: Race, seat: int, actions: Sequence[Action]) -> list[Json]:
    odds, previews = PlanOdds(race, seat), []
    for action in actions:
        gear, laid = action["gear"], effect_of(tuple(action["cards"]))
        preview = odds.forecast(gear, laid)
        preview["clear_road"] = True
        preview["shift"] = odds.shift_costs[gear]
        preview["stall"] = laid.stalls
        previews.append(preview)
    return previews


def preview_reactions(options: TurnOptions, actions: Sequence[Action]) -> list[Json]:
    outcomes: dict[tuple[bool, int, bool], tuple[Json, int]] = {}
    previews = []
    for action in actions:
        adrenaline, cool = action["adrenaline"], action["cool"]
        if action["type"] == "accelerate":
            previews.append(forecast(options.accelerations(adrenaline, cool)))
            continue
        key, discard = (adrenaline, cool, action["slipstream"]), action["discard"]
        if not discard or key not in outcomes:
            end = options.destination(adrenaline, action["slipstream"])
            outcomes[key] = preview_ending(options, end, options.move_to(end, adrenaline), cool)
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


def preview_ending(options: MovingCar, end: Place, move: Move, cool: int) -> tuple[Json, int]:
    """The preview of ending a turn with no discards, and the room that it leaves in the hand."""
    rules, car, turbo = options.rules, options.car, options.turbo + cool
    left, spin = pay_or_spin(move, turbo)
    corners, stress = [], 0
    for corner in move.corners:
        corners.append({"at": corner.at, "limit": corner.limit, "cost": corner.cost})
        if corner is spin:
            end = place_after_spin(options.race, options.seat, corner.at)
            stress = rules.spin_stress(car.gear)
            break
    spent, finishes = turbo - left, options.finishes(move, cool)
    room = 0 if finishes else HAND_SIZE - rules.hand_size_after(car, cool, spent) - stress
    preview = {
        "to": end[0],
        "cost": spent,
        "spin": spin is not None,
        "draw": room if room > 0 else 0,
        "spot": end[1],
        "reach": move.end,
        "speed": move.speed,
        "corners": corners,
        "turbo": left,
        "stress": stress,
        "finishes": finishes,
    }
    return preview, room
