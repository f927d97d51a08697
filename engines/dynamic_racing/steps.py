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
    turn, draws = Turn(seat, car.position, laid.speed), []
    for _ in range(laid.draws):
        turned, gain = rule_set_of(race).draw_for_stress(race, seat, events)
        draws.append(turned)
        turn.speed += gain
    event = {"type": "reveal", "seat": seat, "cards": [*car.laid], "draws": draws}
    event["speed"] = turn.speed
    events.append(_advance(race, seat, turn.speed, event))
    return turn


def stall(race: Race, seat: int, events: list[Event]) -> None:
    """In place of the reveal: stay put, and drop to first gear."""
    car = race.cars[seat]
    car.gear = FIRST_GEAR
    events.append({"type": "stall", "seat": seat, "cards": [*car.laid]})


def take_adrenaline(race: Race, turn: Turn, events: list[Event]) -> None:
    turn.speed += 1
    event = {"type": "adrenaline", "seat": turn.seat, "speed": turn.speed}
    events.append(_advance(race, turn.seat, 1, event))


def cool(race: Race, turn: Turn, count: int, events: list[Event]) -> None:
    car = race.cars[turn.seat]
    rule_set_of(race).cool(car, count)
    extra = count > cooldown_points(car.gear, effect_of(car.laid), from_adrenaline=False)
    events.append({"type": "cool", "seat": turn.seat, "count": count, "adrenaline": extra})


def accelerate(race: Race, turn: Turn, events: list[Event]) -> None:
    seat, rules = turn.seat, rule_set_of(race)
    rules.spend(race.cars[seat], 1)
    turned, gain = draw_until_stop(race, seat, rules.stops, events)
    turn.speed += gain
    turn.accelerated = True
    event = {"type": "accelerate", "seat": seat, "draw": turned, "gain": gain, "speed": turn.speed}
    events.append(_advance(race, seat, gain, event))


def slipstream(race: Race, turn: Turn, events: list[Event]) -> None:
    car = race.cars[turn.seat]
    if end := rule_set_of(race).slipstream(race, turn.seat, (car.position, car.spot)):
        events.append(_put(car, end, {"type": "slipstream", "seat": turn.seat}))


def check_corners(race: Race, turn: Turn, events: list[Event]) -> None:
    car, rules = race.cars[turn.seat], rule_set_of(race)
    move = price_move(race.course, turn.start, car.position, turn.speed, effect_of(car.laid).limit)
    _, spin = pay_or_spin(move, rules.turbo(car))
    for corner in move.corners:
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


def _advance(race: Race, seat: int, spaces: int, event: Event) -> Event:
    car = race.cars[seat]
    return _put(car, advance(race, seat, (car.position, car.spot), spaces), event)


def _put(car: Car, place: Place, event: Event) -> Event:
    """Put the car there, and add to the event the fields that all moving events share."""
    event["from"] = car.position
    event["to"], event["spot"] = car.position, car.spot = place
    return event
