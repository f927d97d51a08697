"""What the conformance suite needs to know about Dynamic Racing."""

from collections import Counter

from engines.dynamic_racing.planning import legal_plans
from engines.dynamic_racing.state import Plan
from engines.dynamic_racing.tracks import TRACKS

QUICK_OPTIONS = {"laps": 1}


def redeal(state, seat, rng):
    state.rng = rng.fork()
    for other, car in enumerate(state.cars):
        if other != seat and not state.draft:
            _redeal_rival(state, other, rng)
        on_top = _take_refreshed(state, other)
        rng.shuffle(car.deck)
        car.deck += on_top
        rng.shuffle(car.discard)


def _take_refreshed(state, seat):
    """Everybody saw these cards go on top of the deck."""
    count = len(state.garage.refreshed[seat]) if state.garage else 0
    return [state.cars[seat].deck.pop() for _ in range(count)][::-1]


def _redeal_rival(state, seat, rng):
    """Only the sizes of the piles, the discarded Turbo and face-up cards stay as they are."""
    car = state.cars[seat]
    face_down = state.turn and seat in state.order[state.order.index(state.turn.seat) + 1 :]
    on_top = _take_refreshed(state, seat)
    spent = [card for card in car.discard if card == "turbo"]
    others = [card for card in car.discard if card != "turbo"]
    pool = car.hand + car.deck + others + (list(car.laid) if face_down else [])
    rng.shuffle(pool)
    car.discard = spent + _take_all_but_turbo(pool, len(others))
    rng.shuffle(pool)
    car.deck, hand = pool[: len(car.deck)], pool[len(car.deck) :]
    car.deck += on_top
    if face_down:
        car.laid = tuple(sorted(_take_all_but_turbo(hand, car.gear)))
    car.hand = sorted(hand)
    if car.plan:
        plan = rng.choice(legal_plans(state, seat))
        car.plan = Plan(plan["gear"], tuple(plan["cards"]))


def _take_all_but_turbo(pool, count):
    taken = [card for card in pool if card != "turbo"][:count]
    for card in taken:
        pool.remove(card)
    return taken


def pieces(state):
    track = TRACKS[state.track]
    weather = state.weather and state.weather.kind
    turbo = track.turbo + {"fog": 1, "snow": -1}.get(weather, 0)
    stress = track.stress + {"storm": 1, "cloud": -1}.get(weather, 0)
    for seat, car in enumerate(state.cars):
        cards = Counter([*car.hand, *car.deck, *car.discard, *car.laid, *car.drawn])
        cards["turbo"] += car.engine
        expected = Counter({"1": 3, "2": 3, "3": 3, "4": 3, "stress": car.stress, "turbo": turbo})
        if state.garage:
            expected.update(state.garage.upgrades[seat])
            on_top = state.garage.refreshed[seat]
            assert tuple(car.deck[len(car.deck) - len(on_top) :]) == on_top
        else:
            expected.update({"0": 1, "5": 1, "turbo": int(state.rules == "engine")})
        assert cards == expected
        assert car.spins <= car.stress - stress <= 2 * car.spins
        assert car.hand == sorted(car.hand)
        assert car.engine >= 0
        assert car.gear in (1, 2, 3, 4)
        assert car.spot in (0, 1)
    if state.garage:
        upgrades = [card for cards in state.garage.upgrades for card in cards]
        waiting = [*state.draft.market, *state.draft.pool] if state.draft else []
        assert max(Counter(upgrades + waiting).values()) <= 2
        # Three each in a single race; in a championship, one for each race driven.
        assert state.draft or all(state.garage.upgrades)
    racing = [car for seat, car in enumerate(state.cars) if seat not in state.finishers]
    assert len({(car.position % track.length, car.spot) for car in racing}) == len(racing)
    assert all(state.cars[seat].position >= track.length * state.laps for seat in state.finishers)
    if state.phase == "plan":
        assert all(len(car.hand) >= 7 and not car.laid for car in racing)
