"""The course of a race: the grid, round after round, and the flag."""

from engines.dynamic_racing import turn
from engines.dynamic_racing.cards import SPEED_CARDS, STRESS, TURBO
from engines.dynamic_racing.course import course_of
from engines.dynamic_racing.piles import draw_up
from engines.dynamic_racing.planning import shift_and_lay
from engines.dynamic_racing.road import standings, track_order
from engines.dynamic_racing.rule_sets import RULE_SETS
from engines.dynamic_racing.state import Car, Plan, Race
from engines.game import Action, Event
from engines.rng import Rng

ROUND_LIMIT = 100


def set_up(players: int, track: str, laps: int, rules: str, rng: Rng) -> tuple[Race, list[Event]]:
    course = course_of(track, laps)
    grid = list(range(players))
    rng.shuffle(grid)
    race = Race(track, laps, rules, rng, [], tuple(grid))
    events: list[Event] = [{"type": "grid", "order": grid}]
    for seat in range(players):
        row, spot = divmod(grid.index(seat), 2)
        car = Car(-1 - row, spot, course.stress, deck=[*SPEED_CARDS, *[STRESS] * course.stress])
        RULE_SETS[rules].stock(car, course.turbo)
        rng.shuffle(car.deck)
        race.cars.append(car)
        draw_up(race, seat, [], events)
    _begin_round(race, events)
    return race, events


def waiting(state: Race) -> list[int]:
    if state.phase != "plan":
        return [] if state.phase == "over" else [state.order[state.turn]]
    seats, cars = [], state.cars
    for seat in state.order:
        if cars[seat].plan is None:
            seats.append(seat)
    seats.sort()
    return seats


def apply(state: Race, seat: int, action: Action) -> list[Event]:
    events: list[Event] = []
    if action["type"] == "plan":
        state.cars[seat].plan = Plan(action["gear"], tuple(action["cards"]))
        if not waiting(state):
            shift_and_lay(state, events)
            _begin_turn(state, events)
    elif action["type"] == "accelerate":
        turn.accelerate(state, seat, action, events)
    else:
        turn.react(state, seat, action, events)
        _end_turn(state, seat, events)
    return events


def _begin_turn(race: Race, events: list[Event]) -> None:
    seat = race.order[race.turn]
    if TURBO in race.cars[seat].laid:
        turn.stall(race, seat, events)
        _end_turn(race, seat, events)
    else:
        turn.reveal_and_move(race, seat, events)


def _begin_round(race: Race, events: list[Event]) -> None:
    race.round += 1
    race.phase = "plan"
    race.order = tuple(track_order(race))
    race.turn = race.start = race.speed = 0
    events.append({"type": "round", "round": race.round})


def _end_turn(race: Race, seat: int, events: list[Event]) -> None:
    round_over = race.turn == len(race.order) - 1
    waits = RULE_SETS[race.rules].flag_waits_for_round
    if round_over if waits else race.cars[seat].finish_round:
        _wave_flag(race, events)
    if len(race.finishers) >= len(race.cars) - 1:
        _end_race(race, "flag", events)
    elif not round_over:
        race.turn += 1
        _begin_turn(race, events)
    elif race.round == ROUND_LIMIT:
        _end_race(race, "round_limit", events)
    else:
        _begin_round(race, events)


def _wave_flag(race: Race, events: list[Event]) -> None:
    """The cars that are across the final line take their places and leave the track."""
    for seat in track_order(race):
        if race.cars[seat].finish_round:
            race.finishers += (seat,)
            events.append({"type": "finish", "seat": seat, "place": len(race.finishers)})


def _end_race(race: Race, reason: str, events: list[Event]) -> None:
    race.phase = "over"
    events.append({"type": "end", "reason": reason, "standings": standings(race)})
