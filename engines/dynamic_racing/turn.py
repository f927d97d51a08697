"""Steps 3 to 8: one driver's turn, a function to a step."""

from engines.dynamic_racing.cards import STRESS, Card, remove, speed_of
from engines.dynamic_racing.course import CornerLine
from engines.dynamic_racing.piles import draw_for_speed, draw_up
from engines.dynamic_racing.road import Place, advance, nearest_free, place_at
from engines.dynamic_racing.rule_sets import RULE_SETS
from engines.dynamic_racing.state import COOLING, GEARS, Car, Race
from engines.game import Action, Event


def reveal_and_move(race: Race, seat: int, events: list[Event]) -> None:
    car = race.cars[seat]
    draws = []
    for card in car.laid:
        if card == STRESS:
            draws.append(draw_for_speed(race, seat, events))
    race.phase = "react"
    race.start = car.position
    race.speed = speed = speed_of(car.laid + car.drawn)
    event = {"type": "reveal", "seat": seat, "cards": [*car.laid], "draws": draws, "speed": speed}
    events.append(_advance(race, seat, speed, event))


def stall(race: Race, seat: int, events: list[Event]) -> None:
    """Everybody sees that only Turbo is left in the hand, so there is no discard to ask about."""
    car = race.cars[seat]
    car.gear = GEARS[0]
    events.append({"type": "stall", "seat": seat, "cards": [*car.laid]})
    discard_and_draw(race, seat, [], events)


def accelerate(race: Race, seat: int, action: Action, events: list[Event]) -> None:
    _take_adrenaline_and_cool(race, seat, action, events)
    car = race.cars[seat]
    RULE_SETS[race.rules].spend(car, 1)
    before = speed_of(car.drawn)
    draw = draw_for_speed(race, seat, events)
    gain = speed_of(car.drawn) - before
    race.speed += gain
    race.phase = "accelerated"
    event = {"type": "accelerate", "seat": seat, "draw": draw, "gain": gain, "speed": race.speed}
    events.append(_advance(race, seat, gain, event))


def react(race: Race, seat: int, action: Action, events: list[Event]) -> None:
    car, course = race.cars[seat], race.course
    _take_adrenaline_and_cool(race, seat, action, events)
    if action["slipstream"]:
        slipstream(race, seat, events)
    for corner in course.crossed(race.start, car.position):
        if not take_corner(race, seat, corner, events):
            break
    if car.position >= course.finish:
        car.finish_round = race.round
        _clear_table(car)
    else:
        discard_and_draw(race, seat, action["discard"], events)


def slipstream(race: Race, seat: int, events: list[Event]) -> None:
    car = race.cars[seat]
    if end := RULE_SETS[race.rules].slipstream(race, seat, place_at(car.position, car.spot)):
        events.append(_move(car, end, {"type": "slipstream", "seat": seat}))


def take_corner(race: Race, seat: int, corner: CornerLine, events: list[Event]) -> bool:
    """Pay for any speed over the limit; False if the driver cannot, and spins."""
    if not (cost := corner.cost(race.speed)):
        return True
    car, rules = race.cars[seat], RULE_SETS[race.rules]
    sums = {"at": corner.at, "limit": corner.limit, "speed": race.speed, "cost": cost}
    if cost > rules.turbo(car):
        events.append(spin_out(race, seat, corner, {"type": "spin", "seat": seat, **sums}))
        return False
    rules.spend(car, cost)
    events.append({"type": "corner", "seat": seat, **sums})
    return True


def spin_out(race: Race, seat: int, corner: CornerLine, event: Event) -> Event:
    car, rules = race.cars[seat], RULE_SETS[race.rules]
    event["spent"] = spent = rules.turbo(car)
    event["stress"] = stress = rules.spin_stress(car.gear)
    rules.spend(car, spent)
    car.hand += [STRESS] * stress
    car.stress += stress
    car.spins += 1
    car.turbo_lost += spent
    car.gear = GEARS[0]
    return _move(car, nearest_free(race, seat, corner.at - 1), event)


def discard_and_draw(race: Race, seat: int, cards: list[Card], events: list[Event]) -> None:
    car = race.cars[seat]
    _clear_table(car)
    remove(cards, car.hand)
    car.discard += cards
    draw_up(race, seat, cards, events)


def _take_adrenaline_and_cool(race: Race, seat: int, action: Action, events: list[Event]) -> None:
    if action["adrenaline"]:
        race.speed += 1
        event = {"type": "adrenaline", "seat": seat, "speed": race.speed}
        events.append(_advance(race, seat, 1, event))
    if count := action["cool"]:
        car = race.cars[seat]
        RULE_SETS[race.rules].cool(car, count)
        extra = count > COOLING[car.gear]
        events.append({"type": "cool", "seat": seat, "count": count, "adrenaline": extra})


def _clear_table(car: Car) -> None:
    car.discard += car.laid + car.drawn
    car.laid = car.drawn = ()


def _advance(race: Race, seat: int, spaces: int, event: Event) -> Event:
    car = race.cars[seat]
    return _move(car, advance(race, seat, place_at(car.position, car.spot), spaces), event)


def _move(car: Car, end: Place, event: Event) -> Event:
    """Put the car there, and add to the event the fields that all moving events share."""
    event["from"] = car.position
    event["to"] = car.position = end.position
    event["spot"] = car.spot = end.spot
    return event
