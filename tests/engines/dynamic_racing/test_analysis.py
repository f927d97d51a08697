import engines
from engines.dynamic_racing.cards import remove
from engines.dynamic_racing.road import track_order
from tests.engines.dynamic_racing.builders import cards, plan

COURSE = engines.new_match("dynamic-racing", 2).state.course


def race(*positions, gear=1):
    """Cars with whole decks on a real track, as sampling needs. Seat 0 holds 0112234."""
    match = engines.new_match("dynamic-racing", len(positions), seed=1)
    for car, position in zip(match.state.cars, positions, strict=True):
        car.position, car.spot, car.gear = position, 0, gear
        car.deck, car.hand = car.deck + car.hand, cards("0112234")
        remove(car.hand, car.deck)
    match.state.order = tuple(track_order(match.state))
    return match


def chances(match, *actions):
    return engines.analyse(match.view(0), actions, seed=1, effort=0.2)


def test_crossing_the_line_first_is_a_certain_win():
    match = race(COURSE.finish - 2, COURSE.finish - 3)
    crossing, stopping_short = chances(match, plan(1, "4"), plan(1, "0"))
    assert crossing == 1
    assert stopping_short < 0.1


def test_a_spin_costs_more_than_slowing_down():
    hairpin = min(COURSE.first_lap, key=lambda corner: corner.limit)
    match = race(hairpin.at - 3, hairpin.at - 8, gear=2)
    slowing, spinning = chances(match, plan(1, "3"), plan(3, "234"))
    assert slowing > spinning + 0.1


def test_a_leader_is_the_favourite_and_more_so_near_the_finish():
    early, late = (engines.win_chances(race(at + 8, at))[0] for at in (0, COURSE.finish - 16))
    assert 0.5 < early < late < 1
