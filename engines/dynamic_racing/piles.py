"""Drawing from a driver's deck."""

from engines.dynamic_racing.cards import HAND_SIZE, Card
from engines.dynamic_racing.rule_sets import RULE_SETS
from engines.dynamic_racing.state import Race
from engines.game import Event


def draw_up(race: Race, seat: int, discarded: list[Card], events: list[Event]) -> None:
    car = race.cars[seat]
    drawn: list[Card] = []
    while len(car.hand) + len(drawn) < HAND_SIZE and (car.deck or car.discard):
        drawn.append(_take_top(race, seat, events))
    car.hand += drawn
    car.hand.sort()
    news = {"seat": seat, "cards": sorted(drawn), "discarded": discarded.copy()}
    events.append({"type": "draw", "audience": [seat], **news})


def draw_for_speed(race: Race, seat: int, events: list[Event]) -> list[Card]:
    """Turn cards over until a speed card comes, which stays in play. Returns all that were seen."""
    car = race.cars[seat]
    until = RULE_SETS[race.rules].draw_until
    turned: list[Card] = []
    while car.deck or not until.isdisjoint(car.discard):
        card = _take_top(race, seat, events)
        turned.append(card)
        if card in until:
            car.drawn += (card,)
            break
        car.discard.append(card)
    return turned


def _take_top(race: Race, seat: int, events: list[Event]) -> Card:
    car = race.cars[seat]
    if not car.deck:
        car.deck, car.discard = car.discard, []
        race.rng.shuffle(car.deck)
        events.append({"type": "shuffle", "seat": seat})
    return car.deck.pop()
