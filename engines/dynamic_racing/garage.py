"""The garage module: how drivers come by their upgrades, in a draft or at random."""

from collections import Counter

from engines.dynamic_racing.cards import CardId, Cards
from engines.dynamic_racing.state import Draft, Garage, Race
from engines.dynamic_racing.upgrades import COPIES, UPGRADES
from engines.game import Event

UPGRADES_EACH = 3
SPARE_CARDS = 3
"""How many more cards a round of the draft lays out than there are drivers."""


def open_garage(race: Race, garage: Garage, mode: str, each: int, events: list[Event]) -> None:
    """Deal every driver this many more upgrades, or begin to draft them, while the cards last."""
    pool = unowned_upgrades(garage)
    each = min(each, len(pool) // (len(race.grid) + SPARE_CARDS))
    if not each:
        return
    if mode == "draft":
        _lay_out_market(race, 1, each, pool, events)
        return
    for seat in range(len(race.grid)):
        cards, pool = _draw(race, pool, each)
        _fit(race, seat, cards)
        events.append({"type": "upgrades", "seat": seat, "cards": [*cards]})


def unowned_upgrades(garage: Garage) -> Cards:
    owned = Counter(card for cards in garage.upgrades for card in cards)
    return tuple(sorted((Counter([*UPGRADES] * COPIES) - owned).elements()))


def picking_order(race: Race, draft_round: int) -> tuple[int, ...]:
    """From the back of the grid, then from pole, then from the back again."""
    return race.grid[::-1] if draft_round % 2 else race.grid


def picker(race: Race, draft: Draft) -> int:
    return picking_order(race, draft.round)[SPARE_CARDS - len(draft.market)]


def pick(race: Race, draft: Draft, card: CardId, events: list[Event]) -> None:
    """The last pick of the last round leaves `race.draft` as None."""
    seat, market = picker(race, draft), [*draft.market]
    market.remove(card)
    _fit(race, seat, (card,))
    events.append({"type": "pick", "seat": seat, "card": card})
    if len(market) > SPARE_CARDS:
        race.draft = Draft(draft.round, draft.rounds, tuple(market), draft.pool)
    elif draft.round < draft.rounds:
        _lay_out_market(race, draft.round + 1, draft.rounds, draft.pool, events)
    else:
        race.draft = None


def _lay_out_market(race: Race, number: int, rounds: int, pool: Cards, events: list[Event]) -> None:
    market, pool = _draw(race, pool, len(race.grid) + SPARE_CARDS)
    race.draft = Draft(number, rounds, market, pool)
    order = picking_order(race, number)
    events.append({"type": "market", "round": number, "order": [*order], "cards": [*market]})


def _draw(race: Race, pool: Cards, count: int) -> tuple[Cards, Cards]:
    """Some cards of the pool at random, and the rest."""
    cards = [*pool]
    race.rng.shuffle(cards)
    return tuple(sorted(cards[:count])), tuple(sorted(cards[count:]))


def _fit(race: Race, seat: int, cards: Cards) -> None:
    assert race.garage
    race.garage.upgrades[seat] += cards
    race.cars[seat].deck += cards
