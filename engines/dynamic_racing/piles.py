"""Drawing from a driver's deck."""

from engines.dynamic_racing.cards import HAND_SIZE, SPEEDS, CardId
from engines.dynamic_racing.state import Race
from engines.game import Event


def refill_hand(race: Race, seat: int, discarded: list[CardId], events: list[Event]) -> None:
    """Draw up to a full hand, and tell the driver what was discarded and drawn."""
    car = race.cars[seat]
    wanted = HAND_SIZE - len(car.hand)
    drawn = _take(car.deck, wanted)
    if len(drawn) < wanted and car.discard:
        _reshuffle(race, seat, events)
        drawn += _take(car.deck, wanted - len(drawn))
    drawn.sort()
    car.hand += drawn
    car.hand.sort()
    cards = {"cards": drawn, "discarded": [*discarded]}
    events.append({"type": "draw", "audience": [seat], "seat": seat, **cards})


def draw_until_stop(
    race: Race, seat: int, stops: frozenset[CardId], events: list[Event]
) -> tuple[list[CardId], int]:
    """Turn cards over until one of `stops` comes, which stays in play. The others are discarded.

    Returns all the cards that were turned over, and the speed gained.
    """
    car = race.cars[seat]
    turned: list[CardId] = []
    while car.deck or not stops.isdisjoint(car.discard):
        if not car.deck:
            _reshuffle(race, seat, events)
        card = car.deck.pop()
        turned.append(card)
        if card in stops:
            car.drawn += (card,)
            return turned, SPEEDS[card]
        car.discard.append(card)
    return turned, 0


def draw_one_card(race: Race, seat: int, events: list[Event]) -> tuple[list[CardId], int]:
    """Turn one card over. A speed card stays in play; any other is discarded, and adds nothing."""
    car = race.cars[seat]
    if not car.deck and car.discard:
        _reshuffle(race, seat, events)
    turned = _take(car.deck, 1)
    for card in turned:
        if card in SPEEDS:
            car.drawn += (card,)
            return turned, SPEEDS[card]
        car.discard.append(card)
    return turned, 0


def discard_from_deck(race: Race, seat: int, count: int, events: list[Event]) -> int:
    """Discard this many cards from the top, or all that there are. Returns how many went."""
    car = race.cars[seat]
    cards = _take(car.deck, count)
    if len(cards) < count and car.discard:
        _reshuffle(race, seat, events)
        cards += _take(car.deck, count - len(cards))
    car.discard += cards
    return len(cards)


def _take(deck: list[CardId], count: int) -> list[CardId]:
    """Remove up to this many cards from the top."""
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
