"""Setting up a race: the weather, the cars on the grid with their cards, and the garage."""

from collections.abc import Sequence

from engines.dynamic_racing import rounds
from engines.dynamic_racing.cards import STARTING_SPEED_CARDS, STRESS, TURBO, Cards, remove
from engines.dynamic_racing.garage import UPGRADES_EACH, open_garage
from engines.dynamic_racing.rule_sets import rule_set_of
from engines.dynamic_racing.state import Car, Garage, Race
from engines.dynamic_racing.tracks import TRACKS
from engines.dynamic_racing.weather import SetUp, draw_weather
from engines.game import Event, Json
from engines.rng import Rng


def new_race(
    options: Json,
    rules_version: int,
    rng: Rng,
    grid: Sequence[int],
    kept: Sequence[Cards] | None = None,
) -> tuple[Race, list[Event]]:
    """A race from this grid, pole first, and its opening events.

    In a championship, `kept` has each seat's upgrades so far, and the garage adds only one.
    """
    track = TRACKS[options["track"]]
    laps = track.laps if options["laps"] == "track" else options["laps"]
    weather = draw_weather(len(track.corners), rng) if options["weather"] else None
    rules = options["rules"]
    race = Race(track.id, laps, rules, rules_version, rng, [], tuple(grid), weather=weather)
    events: list[Event] = [{"type": "grid", "order": [*grid]}]
    if weather:
        events.append({"type": "weather", "kind": weather.kind, "tokens": [*weather.tokens]})
    if options["garage"] != "off":
        none: list[Cards] = [()] * len(grid)
        race.garage = Garage([tuple(cards) for cards in kept or none], none)
    race.cars = [new_car(race, seat) for seat in range(len(grid))]
    race.order = race.grid
    if race.garage:
        each = UPGRADES_EACH if kept is None else 1
        open_garage(race, race.garage, options["garage"], each, events)
    if not race.draft:
        rounds.start(race, events)
    return race, events


def weather_set_up(race: Race) -> SetUp:
    return rule_set_of(race).weather_set_ups[race.weather.kind] if race.weather else SetUp()


def new_car(race: Race, seat: int) -> Car:
    """The seat's car on the grid, with all its cards, unshuffled."""
    rules, change = rule_set_of(race), weather_set_up(race)
    row, spot = divmod(race.grid.index(seat), 2)
    stress, turbo = race.course.stress + change.stress, race.course.turbo + change.turbo
    car = Car(-1 - row, spot, stress, deck=[*STARTING_SPEED_CARDS, *[STRESS] * stress])
    rules.deal_turbo(car, turbo - change.turbo_in_deck - change.turbo_in_discard)
    car.deck += [TURBO] * change.turbo_in_deck
    car.discard += [TURBO] * change.turbo_in_discard
    if race.garage:
        remove(rules.replaced_by_upgrades, car.deck)
        car.deck += race.garage.upgrades[seat]
    return car
