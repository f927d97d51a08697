"""Rebuilding a race from one seat's view, and dealing what that seat cannot see."""

from engines.dynamic_racing.cards import STRESS, TURBO
from engines.dynamic_racing.rounds import new_car
from engines.dynamic_racing.state import Car, Race, Turn
from engines.game import Json, View
from engines.rng import Rng


def state_from_view(view: View, rng: Rng) -> Race:
    """The race as a waited-for seat knows it.

    Its own deck is sorted, and rivals have no cards until `deal_rival` gives them some.
    """
    options, seat, me = view["options"], view["seat"], view["me"]
    race = Race(
        options["track"],
        view["laps"],
        options["rules"],
        view["rules_version"],
        rng,
        [_car_from_view(car) for car in view["cars"]],
        tuple(view["grid"]),
        view["round"],
        tuple(view["order"]),
        finishers=tuple(view["finishers"]),
    )
    car = race.cars[seat]
    car.hand, car.deck, car.discard = [*me["hand"]], [*me["deck"]], [*me["discard"]]
    if view["phase"] != "plan":
        car.laid = tuple(me["laid"])
        car.drawn = tuple(view["played"][len(car.laid) :])
        race.turn = Turn(seat, me["from"], view["speed"], view["phase"] == "accelerated")
    return race


def deal_rival(race: Race, seat: int, seen: Json) -> None:
    """Deal a rival's cards at random into piles of the sizes seen, with none of them laid."""
    car, new = race.cars[seat], new_car(race, 0, 0)
    turbo = new.deck.count(TURBO) + new.engine - car.engine - seen["spent"]
    others = [card for card in new.deck if card != TURBO] + [STRESS] * (car.stress - new.stress)
    race.rng.shuffle(others)
    discarded = seen["discard"] - seen["spent"]
    car.discard = [TURBO] * seen["spent"] + others[:discarded]
    unseen = [TURBO] * turbo + others[discarded:]
    race.rng.shuffle(unseen)
    car.deck, car.hand = unseen[: seen["deck"]], sorted(unseen[seen["deck"] :])


def _car_from_view(seen: Json) -> Car:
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
