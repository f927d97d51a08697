"""What the conformance suite needs to know about Top Race's secrets and pieces."""

from engines.top_race import market
from engines.top_race.cards import CARS, DECK
from engines.top_race.money import STARTING_CASH


def redeal(state, seat, rng):
    """Change all that `seat` cannot know: the others' hands, bets, trades and sealed choices."""
    _redeal_hands(state, seat, rng)
    if state.phase == "over":
        return
    for other in state.seats:
        if other == seat:
            continue
        state.bets[other] = [rng.choice(CARS) for _ in state.bets[other]]
        if state.shares:
            drawn = [rng.choice(CARS) for _ in range(sum(state.shares[other].values()))]
            state.shares[other] = {car: drawn.count(car) for car in CARS}
        if state.share_prices:
            state.cash[other] = 5_000 * rng.below(80)
        if state.sealed_bets[other]:
            state.sealed_bets[other] = rng.choice(state.field.racing())
        if state.sealed_trades[other]:
            trade = rng.choice(market.actions(state, other))
            state.sealed_trades[other] = market.as_trade(trade)


def _redeal_hands(state, seat, rng):
    seen = {card for cards in state.played for card in cards}
    if seat is not None:
        seen.update(state.hands[seat])
    pile = [card.id for card in DECK if card.id not in seen]
    rng.shuffle(pile)
    for other in state.seats:
        if other != seat:
            state.hands[other] = sorted(pile.pop() for _ in state.hands[other])


def pieces(state):
    share = len(DECK) // len(state.seats)
    cards = [card for pile in state.hands + state.played for card in pile]
    assert len(cards) == len(set(cards))
    assert all(len(state.hands[s]) + len(state.played[s]) == share for s in state.seats)

    field = state.field
    assert sorted([*field.spaces, *field.home]) == sorted(CARS)
    assert set(field.off) <= set(field.spaces)
    on_the_road = [space for car, space in field.spaces.items() if car not in field.off]
    assert len(on_the_road) == len(set(on_the_road))
    assert all(0 <= space < field.road.finish for space in field.spaces.values())

    for seat in state.seats:
        spent = sum(state.sales[car].price for car in state.cars_of(seat))
        assert state.share_prices or 0 <= state.cash[seat] == STARTING_CASH - spent
        assert len(state.bets[seat]) == len(state.bets[0]) <= state.sections <= 3
        assert state.shares or state.phase == "auction" or state.cars_of(seat)
    for held in state.shares:
        assert sum(held.values()) == market.STARTING_SHARES * len(CARS)
        assert min(held.values()) >= 0
