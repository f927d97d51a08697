"""Races that agree with one seat's view."""

from engines.dynamic_racing.cards import HAND_SIZE, SPEED_CARDS, STRESS, TURBO, remove
from engines.dynamic_racing.rule_sets import RULE_SETS
from engines.dynamic_racing.state import Car, Race
from engines.game import Json, View
from engines.rng import Rng


def imagine(view: View, rng: Rng) -> Race:
    """The race as a waited-for seat knows it.

    Its own deck is in no real order, and a rival has only the Turbo that everybody can count.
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


def deal_rival(race: Race, seat: int) -> None:
    """Deal a rival a hand and a deck from all their cards that are not known to be elsewhere."""
    car = race.cars[seat]
    full = Car(0, 0, car.stress, deck=[*SPEED_CARDS, *[STRESS] * car.stress])
    RULE_SETS[race.rules].stock(full, race.course.turbo)
    unseen = full.deck + [TURBO] * full.engine
    remove(car.discard + [TURBO] * car.engine, unseen)
    race.rng.shuffle(unseen)
    car.hand, car.deck = sorted(unseen[:HAND_SIZE]), unseen[HAND_SIZE:]


def _car(seen: Json) -> Car:
    return Car(
        seen["position"],
        seen["spot"],
        seen["stress"],
        seen["gear"],
        discard=[TURBO] * seen["spent"],
        engine=seen["engine"],
        finish_round=seen["finish_round"],
    )
