"""A plan with `auto_end` ends its turn unasked, unless there is something to decide."""

from tests.engines.dynamic_racing.builders import Race, car, plan


def auto_ended(*cars, gear=1, laid="4", **setup):
    """The race once everybody has planned, and the cars ahead of seat 0 have moved."""
    race = Race(*cars, **setup).play(plan(gear, laid, auto_end=True))
    while race.state.round == 1 and not race.told("reveal"):
        seat = race.match.waiting[0]
        race.play(race.match.legal_actions(seat)[0], seat)
    return race


def test_the_turn_ends_with_full_cooling_and_the_corners_paid():
    race = auto_ended(car(19, "44", gear=2, discard="TT"), gear=1, laid="4", track="bends")
    assert not race.is_asked()
    assert race.told("cool", "count") == [(2,)]
    assert race.told("corner", "at", "cost") == [(23, 1)]
    assert len(race.me.hand) == 7


def test_the_driver_is_asked_about_a_slipstream():
    assert auto_ended(car(1), car(5), car(-3)).is_asked()


def test_the_driver_is_asked_about_adrenaline():
    assert auto_ended(car(0), car(20)).is_asked()


def test_the_driver_sees_a_spin_before_it_happens():
    assert auto_ended(car(19), track="bends").is_asked()


def test_it_lasts_for_one_round():
    race = auto_ended(car(10)).idle()
    assert race.drive(1, "1").is_asked()


def test_it_is_secret_and_is_withdrawn_with_the_plan():
    races = [Race(car(0)).play(plan(1, "4", auto_end=flag)) for flag in (True, False)]
    assert [race.match.view(0)["me"]["auto_end"] for race in races] == [True, False]
    assert races[0].match.view(1) == races[1].match.view(1)
    races[0].match.withdraw(0)
    assert not races[0].match.view(0)["me"]["auto_end"]


def test_anything_but_true_or_false_is_refused():
    Race(car(0)).refuses(plan(1, "4", auto_end="yes"), "illegal_action", "auto_end")
