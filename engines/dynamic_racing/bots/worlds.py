"""Races that agree with one seat's view."""

from engines.dynamic_racing.cards import SPEED_CARDS, STRESS, TURBO
from engines.dynamic_racing.rule_sets import RULE_SETS
from engines.dynamic_racing.state import Car, Race
from engines.game import Json, View
from engines.rng import Rng


def imagine(view: View, rng: Rng) -> Race:
    """The race as a waited-for seat knows it.

    Its own deck is in no real order, and rivals have no cards until they are dealt some.
    """
    options, me = view["options"], view["me"]
    race = Race(
        options["track"],
        view["laps"],
        options["rules"],
        rng,
        [_car(car) for car in view["cars"]],
        tuple(view["grid"]),
        view["round"],
        view["phase"],
        tuple(view["order"]),
        finishers=tuple(view["finishers"]),
    )
    mine = race.cars[view["seat"]]
    mine.hand, mine.deck, mine.discard = [*me["hand"]], [*me["deck"]], [*me["discard"]]
    if race.moving:
        mine.laid = tuple(view["played"])
        race.turn, race.start, race.speed = (
            race.order.index(view["seat"]),
            me["from"],
            view["speed"],
        )
    return race


def deal_rival(race: Race, seat: int, seen: Json) -> None:
    """While everybody plans, deal a rival's cards at random into piles of the sizes seen."""
    car = race.cars[seat]
    new = Car(0, 0, car.stress)
    RULE_SETS[race.rules].stock(new, race.course.turbo)
    turbo = len(new.deck) + new.engine - car.engine - seen["spent"]
    others = [*SPEED_CARDS, *[STRESS] * car.stress]
    race.rng.shuffle(others)
    discarded = seen["discard"] - seen["spent"]
    car.discard = [TURBO] * seen["spent"] + others[:discarded]
    unseen = [TURBO] * turbo + others[discarded:]
    race.rng.shuffle(unseen)
    car.deck, car.hand = unseen[: seen["deck"]], sorted(unseen[seen["deck"] :])


def _car(seen: Json) -> Car:
    return Car(
        seen["position"],
        seen["spot"],
        seen["stress"],
        seen["gear"],
        engine=seen["engine"],
        spins=seen["spins"],
        turbo_lost=seen["turbo_lost"],
        finish_round=seen["finish_round"],
    )
