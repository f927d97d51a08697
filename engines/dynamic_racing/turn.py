"""Steps 3 to 8: one driver's turn, a function to a step."""

from engines.dynamic_racing.cards import STRESS, Card, remove, speed_of
from engines.dynamic_racing.course import CornerLine
from engines.dynamic_racing.piles import draw_for_speed, draw_up
from engines.dynamic_racing.reactions import Choices
from engines.dynamic_racing.road import Place, Road, place_at
from engines.dynamic_racing.state import COOLING, GEARS, Car, Race
from engines.game import Action, Event, Json


def reveal_and_move(race: Race, events: list[Event]) -> None:
    seat = race.mover
    car = race.cars[seat]
    draws = [draw_for_speed(race, seat, events) for card in car.laid if card == STRESS]
    race.phase = "react"
    race.start = car.position
    race.speed = speed_of(car.laid + car.drawn)
    end = Road(race, seat, race.course.length).advance(place_at(car.position, car.spot), race.speed)
    shown = {"cards": [*car.laid], "draws": draws, "speed": race.speed}
    events.append({"type": "reveal", "seat": seat, **shown, **_move(car, end)})


def stall(race: Race, events: list[Event]) -> None:
    """Everybody sees that only Turbo is left in the hand, so there is no discard to ask about."""
    car = race.cars[race.mover]
    car.gear = GEARS[0]
    events.append({"type": "stall", "seat": race.mover, "cards": [*car.laid]})
    discard_and_draw(race, [], events)


def accelerate(race: Race, action: Action, events: list[Event]) -> None:
    choices = Choices(race)
    _take_adrenaline_and_cool(choices, action, events)
    seat, car = race.mover, choices.car
    choices.rules.spend(car, 1)
    before = speed_of(car.drawn)
    draw = draw_for_speed(race, seat, events)
    gain = speed_of(car.drawn) - before
    race.speed += gain
    race.phase = "accelerated"
    end = choices.road.advance(place_at(car.position, car.spot), gain)
    shown = {"draw": draw, "gain": gain, "speed": race.speed}
    events.append({"type": "accelerate", "seat": seat, **shown, **_move(car, end)})


def react(race: Race, action: Action, events: list[Event]) -> None:
    choices = Choices(race)
    _take_adrenaline_and_cool(choices, action, events)
    car = choices.car
    if action["slipstream"] and (end := choices.slipstream(place_at(car.position, car.spot))):
        events.append({"type": "slipstream", "seat": race.mover, **_move(car, end)})
    check_corners(choices, events)
    if car.position >= choices.course.finish:
        car.finish_round = race.round
        _clear_table(car)
    else:
        discard_and_draw(race, action["discard"], events)


def check_corners(choices: Choices, events: list[Event]) -> None:
    race, car, rules = choices.race, choices.car, choices.rules
    for corner in choices.course.crossed(race.start, car.position):
        if not (cost := corner.cost(race.speed)):
            continue
        sums = {"at": corner.at, "limit": corner.limit, "speed": race.speed, "cost": cost}
        if cost > rules.turbo(car):
            events.append({"type": "spin", "seat": race.mover, **sums, **spin_out(choices, corner)})
            return
        rules.spend(car, cost)
        events.append({"type": "corner", "seat": race.mover, **sums})


def spin_out(choices: Choices, corner: CornerLine) -> Json:
    car, rules = choices.car, choices.rules
    spent, stress = rules.turbo(car), rules.spin_stress(car.gear)
    rules.spend(car, spent)
    car.hand += [STRESS] * stress
    car.stress += stress
    car.spins += 1
    car.turbo_lost += spent
    car.gear = GEARS[0]
    end = choices.road.nearest_free(corner.at - 1)
    return {"spent": spent, "stress": stress, **_move(car, end)}


def discard_and_draw(race: Race, cards: list[Card], events: list[Event]) -> None:
    seat = race.mover
    car = race.cars[seat]
    _clear_table(car)
    remove(cards, car.hand)
    car.discard += cards
    draw_up(race, seat, cards, events)


def _take_adrenaline_and_cool(choices: Choices, action: Action, events: list[Event]) -> None:
    race, car = choices.race, choices.car
    if action["adrenaline"]:
        race.speed += 1
        moved = _move(car, choices.place(adrenaline=True))
        events.append({"type": "adrenaline", "seat": race.mover, "speed": race.speed, **moved})
    if count := action["cool"]:
        choices.rules.cool(car, count)
        extra = count > COOLING[car.gear]
        events.append({"type": "cool", "seat": race.mover, "count": count, "adrenaline": extra})


def _clear_table(car: Car) -> None:
    car.discard += car.laid + car.drawn
    car.laid = car.drawn = ()


def _move(car: Car, end: Place) -> Json:
    """Put the car there, and say so in the fields that all moving events share."""
    start = car.position
    car.position, car.spot = end
    return {"from": start, "to": car.position, "spot": car.spot}
