"""Rebuilding a race from a view, and dealing what the view does not show."""

from engines.codec import decode
from engines.dynamic_racing.bots import policy
from engines.dynamic_racing.cards import SPEEDS, STRESS, TURBO, Cards, effect_of, remove, without
from engines.dynamic_racing.garage import SPARE_CARDS, unowned_upgrades
from engines.dynamic_racing.module_view import PROGRESS_FIELDS
from engines.dynamic_racing.planning import padded_cards, seal_plan
from engines.dynamic_racing.set_up import new_car
from engines.dynamic_racing.state import Car, Draft, Garage, Plan, Progress, Race, Turn
from engines.dynamic_racing.weather import Weather
from engines.game import Json, View
from engines.rng import Rng

DEALS_TO_FILL_A_GEAR = 8
"""A rival that has shown its gear most likely had the cards for it, so a deal is tried again."""


def sample_state(view: View, rng: Rng) -> Race:
    """The whole race. Rivals who have sealed or laid cards have chosen as `normal` would."""
    race = sample_world(state_from_view(view, rng), view)
    for seat, car in enumerate(race.cars):
        if seat == view["seat"]:
            continue
        if car.finish_round:
            deal_rival(race, seat, view["cars"][seat])
        elif race.phase == "plan" and seat not in view["waiting"]:
            seal_plan(race, seat, policy.decide(race, seat))
    return race


def sample_world(known: Race, view: View) -> Race:
    """A copy of `state_from_view` in which the rivals still racing have cards, but no plans."""
    race = with_shuffled_deck(known, view["seat"])
    yet_to_move = race.order[race.order.index(race.turn.seat) + 1 :] if race.turn else ()
    for seat in race.order:
        if seat != view["seat"] and not race.cars[seat].finish_round:
            deal = _deal_and_lay if seat in yet_to_move else deal_rival
            deal(race, seat, view["cars"][seat])
    if race.garage and view["draft"]:
        race.draft = _sample_draft(view["draft"], race.garage, race.rng)
    return race


def state_from_view(view: View, rng: Rng) -> Race:
    """The race as the viewer knows it.

    Its own deck is sorted, and rivals have only their face-up cards until `deal_rival`.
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
        over=view["phase"] == "over",
        weather=_weather_from_view(view["weather"]) if options.get("weather") else None,
        garage=None if options.get("garage", "off") == "off" else _garage_from_view(view["cars"]),
    )
    if seat is not None:
        car = race.cars[seat]
        car.hand, car.deck, car.discard = [*me["hand"]], [*me["deck"]], [*me["discard"]]
        car.laid, car.auto_end = tuple(me["laid"]), me["auto_end"]
        car.plan = me["plan"] and Plan(me["plan"]["gear"], tuple(me["plan"]["cards"]))
        if race.garage:
            _put_refreshed_on_top(car, race.garage.refreshed[seat])
    if view["speed"] is not None:
        race.turn = (_own_turn if view["waiting"] == [seat] else _rival_turn)(race, view)
    return race


def with_shuffled_deck(known: Race, seat: int | None) -> Race:
    """A copy with an `Rng` of its own, and the seat's deck in a new order."""
    race = known.copy()
    race.rng = known.rng.fork()
    if seat is not None:
        race.rng.shuffle(race.cars[seat].deck)
        if race.garage:
            _put_refreshed_on_top(race.cars[seat], race.garage.refreshed[seat])
    return race


def deal_rival(race: Race, seat: int, seen: Json) -> None:
    """Deal a rival's unseen cards at random into piles of the sizes seen."""
    car, new = race.cars[seat], new_car(race, seat)
    on_top = race.garage.refreshed[seat] if race.garage else ()
    turbo = new.deck.count(TURBO) + len(new.discard) + new.engine - car.engine - seen["spent"]
    others = [card for card in new.deck if card != TURBO] + [STRESS] * (car.stress - new.stress)
    remove((*on_top, *car.laid, *car.drawn), others)
    race.rng.shuffle(others)
    discarded = seen["discard"] - seen["spent"]
    car.discard = [TURBO] * seen["spent"] + others[:discarded]
    unseen = [TURBO] * turbo + others[discarded:]
    race.rng.shuffle(unseen)
    below = seen["deck"] - len(on_top)
    car.deck, car.hand = [*unseen[:below], *on_top], sorted(unseen[below:])


def _deal_and_lay(race: Race, seat: int, seen: Json) -> None:
    """Deal to a rival whose cards lie face down, and lay the best ones for the gear it shows."""
    car = race.cars[seat]
    for _ in range(DEALS_TO_FILL_A_GEAR):
        deal_rival(race, seat, seen)
        if plans := [plan for plan in policy.score_plans(race, seat) if plan[1] == car.gear]:
            break
    car.laid = min(plans)[2] if plans else padded_cards(car, car.gear)
    remove(car.laid, car.hand)


def _sample_draft(seen: Json, garage: Garage, rng: Rng) -> Draft:
    """The cards that earlier rounds left over are out of the pool, and not in the view."""
    cards = without(unowned_upgrades(garage), seen["market"])
    rng.shuffle(cards)
    pool = tuple(sorted(cards[SPARE_CARDS * (seen["round"] - 1) :]))
    return Draft(seen["round"], seen["rounds"], tuple(seen["market"]), pool)


def _own_turn(race: Race, view: View) -> Turn:
    car, me = race.cars[view["seat"]], view["me"]
    car.drawn = tuple(view["played"][len(car.laid) :])
    turn = Turn(view["seat"], me["from"], view["speed"], view["phase"] == "accelerated")
    if used := me.get("turn"):
        turn.accelerated = used["accelerated"]
        turn.progress = decode(Progress, {name: used[name] for name in PROGRESS_FIELDS})
    return turn


def _rival_turn(race: Race, view: View) -> Turn:
    """Only the driver's view has where a turn began and what it has used, so those are inferred."""
    (seat,), played, speed = view["waiting"], view["played"], view["speed"]
    car, choosing = race.cars[seat], view["phase"] == "speed"
    # Only speed cards are drawn into play, and the view lists them last.
    count = max([car.gear, *(n for n, card in enumerate(played, 1) if card not in SPEEDS)])
    car.laid, car.drawn = tuple(played[:count]), tuple(played[count:])
    # A blocked car has come less far than its speed, but from no further back than the next car.
    behind = [race.cars[other].position for other in race.order[race.order.index(seat) + 1 :]]
    start = car.position if choosing else max([car.position - speed, *behind])
    turn = Turn(seat, start, speed, view["phase"] == "accelerated")
    if race.has_modules:
        cards = effect_of(tuple(played))
        turn.accelerated = len(car.drawn) > cards.draws
        turn.progress = Progress(
            speeds=tuple(speed + extra for extra in cards.extra_speeds) if choosing else (),
            draws=cards.draws + turn.accelerated,
            adrenaline=seat in view["adrenaline"] and speed - cards.speed not in cards.extra_speeds,
            reacted=turn.accelerated,
        )
    return turn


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
