"""Steps 3 to 8: the small steps that make up one driver's turn.

Each step stands alone: it changes the race as the last step left it, and adds its events.
"""

from engines.dynamic_racing.cards import STRESS, CardId, effect_of, remove
from engines.dynamic_racing.corners import Crossing, pay_or_spin, price_move
from engines.dynamic_racing.piles import draw_until_stop, refill_hand
from engines.dynamic_racing.reactions import cooldown_points
from engines.dynamic_racing.road import Place, advance, place_after_spin
from engines.dynamic_racing.rule_sets import rule_set_of
from engines.dynamic_racing.state import FIRST_GEAR, Car, Race, Turn
from engines.game import Event


def reveal_and_move(race: Race, seat: int, events: list[Event]) -> Turn:
    car = race.cars[seat]
    laid = effect_of(car.laid)
    draws, gain = draw_for_stress(race, seat, laid.draws, events) if laid.draws else ([], 0)
    turn = Turn(seat, car.position, laid.speed + gain)
    event = {"type": "reveal", "seat": seat, "cards": [*car.laid], "draws": draws}
    event["speed"] = turn.speed
    events.append(move(race, seat, turn.speed, event))
    return turn


def draw_for_stress(
    race: Race, seat: int, count: int, events: list[Event]
) -> tuple[list[list[CardId]], int]:
    """The cards that each of these draws turns over, and the speed that they gain together."""
    draws, total = [], 0
    for _ in range(count):
        turned, gain = rule_set_of(race).draw_for_stress(race, seat, events)
        draws.append(turned)
        total += gain
    return draws, total


def stall(race: Race, seat: int, events: list[Event]) -> None:
    """In place of the whole turn: stay put, drop to first gear, and draw.

    Everybody sees that only Turbo is left in the hand, so there is no discard to ask about.
    """
    car = race.cars[seat]
    car.gear, car.auto_end = FIRST_GEAR, False
    events.append({"type": "stall", "seat": seat, "cards": [*car.laid]})
    discard_and_draw(race, seat, [], events)


def take_adrenaline(race: Race, turn: Turn, events: list[Event]) -> None:
    turn.speed += 1
    event = {"type": "adrenaline", "seat": turn.seat, "speed": turn.speed}
    events.append(move(race, turn.seat, 1, event))


def cool(race: Race, turn: Turn, count: int, events: list[Event]) -> None:
    car = race.cars[turn.seat]
    rule_set_of(race).cool(car, count)
    extra = count > cooldown_points(car.gear, effect_of(car.laid), from_adrenaline=False)
    events.append({"type": "cool", "seat": turn.seat, "count": count, "adrenaline": extra})


def accelerate(race: Race, turn: Turn, cost: int, events: list[Event]) -> None:
    seat, rules = turn.seat, rule_set_of(race)
    rules.spend(race.cars[seat], cost)
    turned, gain = draw_until_stop(race, seat, rules.stops, events)
    turn.speed += gain
    turn.accelerated = True
    event = {"type": "accelerate", "seat": seat, "draw": turned, "gain": gain, "speed": turn.speed}
    events.append(move(race, seat, gain, event))


def slipstream(race: Race, turn: Turn, spaces: int, events: list[Event]) -> None:
    car = race.cars[turn.seat]
    if end := rule_set_of(race).slipstream(race, turn.seat, (car.position, car.spot), spaces):
        events.append(_put(car, end, {"type": "slipstream", "seat": turn.seat}))


def check_corners(race: Race, turn: Turn, events: list[Event]) -> None:
    car, rules = race.cars[turn.seat], rule_set_of(race)
    limit = effect_of(car.laid).limit
    priced = price_move(race.course, turn.start, car.position, turn.speed, limit)
    _, spin = pay_or_spin(priced, rules.turbo(car))
    for corner in priced.corners:
        if corner is spin:
            events.append(_spin_out(race, turn, corner))
            break
        if corner.cost:
            rules.spend(car, corner.cost)
            events.append(_corner_event("corner", turn, corner))


def discard_and_draw(race: Race, seat: int, cards: list[CardId], events: list[Event]) -> None:
    car = race.cars[seat]
    _discard_cards_in_play(car)
    remove(cards, car.hand)
    car.discard += cards
    refill_hand(race, seat, cards, events)


def cross_finish_line(race: Race, seat: int) -> None:
    """In place of discarding and drawing."""
    car = race.cars[seat]
    car.finish_round = race.round
    _discard_cards_in_play(car)


def move(race: Race, seat: int, spaces: int, event: Event) -> Event:
    """Move the car as far as the road allows, and add the move to the event."""
    car = race.cars[seat]
    return _put(car, advance(race, seat, (car.position, car.spot), spaces), event)


def _spin_out(race: Race, turn: Turn, corner: Crossing) -> Event:
    car, rules = race.cars[turn.seat], rule_set_of(race)
    event = _corner_event("spin", turn, corner)
    event["spent"] = spent = rules.turbo(car)
    event["stress"] = stress = rules.spin_stress(car.gear)
    rules.spend(car, spent)
    car.hand += [STRESS] * stress
    car.stress += stress
    car.spins += 1
    car.turbo_lost += spent
    car.gear = FIRST_GEAR
    return _put(car, place_after_spin(race, turn.seat, corner.at), event)


def _corner_event(kind: str, turn: Turn, corner: Crossing) -> Event:
    charge = {"at": corner.at, "limit": corner.limit, "speed": turn.speed, "cost": corner.cost}
    return {"type": kind, "seat": turn.seat, **charge}


def _discard_cards_in_play(car: Car) -> None:
    car.discard += car.laid + car.drawn
    car.laid = car.drawn = ()


def _put(car: Car, place: Place, event: Event) -> Event:
    """Put the car there, and add to the event the fields that all moving events share."""
    event["from"] = car.position
    event["to"], event["spot"] = car.position, car.spot = place
    return event
