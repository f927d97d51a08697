"""Drawing from a driver's deck."""

from engines.dynamic_racing.cards import HAND_SIZE, Card
from engines.dynamic_racing.rule_sets import RULE_SETS
from engines.dynamic_racing.state import Race
from engines.game import Event


def draw_up(race: Race, seat: int, discards: list[Card], events: list[Event]) -> None:
    car = race.cars[seat]
    wanted = HAND_SIZE - len(car.hand)
    drawn = _take(car.deck, wanted)
    if len(drawn) < wanted and car.discard:
        _reshuffle(race, seat, events)
        drawn += _take(car.deck, wanted - len(drawn))
    drawn.sort()
    car.hand += drawn
    car.hand.sort()
    events.append(
        {"type": "draw", "audience": [seat], "seat": seat, "cards": drawn, "discarded": [*discards]}
    )


def draw_for_speed(race: Race, seat: int, events: list[Event]) -> list[Card]:
    """Turn cards over until a speed card comes, which stays in play. Returns all that were seen."""
    car = race.cars[seat]
    until = RULE_SETS[race.rules].draw_until
    turned: list[Card] = []
    while car.deck or not until.isdisjoint(car.discard):
        if not car.deck:
            _reshuffle(race, seat, events)
        card = car.deck.pop()
        turned.append(card)
        if card in until:
            car.drawn += (card,)
            break
        car.discard.append(card)
    return turned


def _take(deck: list[Card], count: int) -> list[Card]:
    """Up to this many cards from the top."""
    if count <= 0:
        return []
    taken = deck[-count:]
    del deck[-count:]
    return taken


def _reshuffle(race: Race, seat: int, events: list[Event]) -> None:
    car = race.cars[seat]
    car.deck, car.discard = car.discard, []
    race.rng.shuffle(car.deck)
    events.append({"type": "shuffle", "seat": seat})
