"""Rebuilding a race from one seat's view, and dealing what that seat cannot see."""

from engines.codec import decode
from engines.dynamic_racing.cards import STRESS, TURBO, Cards, remove
from engines.dynamic_racing.module_view import PROGRESS_FIELDS
from engines.dynamic_racing.set_up import new_car
from engines.dynamic_racing.state import Car, Garage, Progress, Race, Turn
from engines.dynamic_racing.weather import Weather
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
        weather=_weather_from_view(view["weather"]) if options.get("weather") else None,
        garage=None if options.get("garage", "off") == "off" else _garage_from_view(view["cars"]),
    )
    car = race.cars[seat]
    car.hand, car.deck, car.discard = [*me["hand"]], [*me["deck"]], [*me["discard"]]
    if race.garage:
        _put_refreshed_on_top(car, race.garage.refreshed[seat])
    if view["phase"] != "plan":
        car.laid = tuple(me["laid"])
        car.drawn = tuple(view["played"][len(car.laid) :])
        race.turn = Turn(seat, me["from"], view["speed"], view["phase"] == "accelerated")
        if used := me.get("turn"):
            race.turn.accelerated = used["accelerated"]
            race.turn.progress = decode(Progress, {name: used[name] for name in PROGRESS_FIELDS})
    return race


def shuffle_deck(race: Race, seat: int) -> None:
    race.rng.shuffle(race.cars[seat].deck)
    if race.garage:
        _put_refreshed_on_top(race.cars[seat], race.garage.refreshed[seat])


def deal_rival(race: Race, seat: int, seen: Json) -> None:
    """Deal a rival's cards at random into piles of the sizes seen, with none of them laid."""
    car, new = race.cars[seat], new_car(race, seat)
    on_top = race.garage.refreshed[seat] if race.garage else ()
    remove(on_top, new.deck)
    turbo = new.deck.count(TURBO) + len(new.discard) + new.engine - car.engine - seen["spent"]
    others = [card for card in new.deck if card != TURBO] + [STRESS] * (car.stress - new.stress)
    race.rng.shuffle(others)
    discarded = seen["discard"] - seen["spent"]
    car.discard = [TURBO] * seen["spent"] + others[:discarded]
    unseen = [TURBO] * turbo + others[discarded:]
    race.rng.shuffle(unseen)
    below = seen["deck"] - len(on_top)
    car.deck, car.hand = [*unseen[:below], *on_top], sorted(unseen[below:])


def _put_refreshed_on_top(car: Car, cards: Cards) -> None:
    remove(cards, car.deck)
    car.deck += cards


def _weather_from_view(seen: Json) -> Weather:
    return Weather(seen["kind"], tuple([corner["token"] for corner in seen["corners"]]))


def _garage_from_view(cars: list[Json]) -> Garage:
    return Garage(*([tuple(car[name]) for car in cars] for name in ("upgrades", "refreshed")))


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
