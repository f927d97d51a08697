"""Each driver's chance of winning, from the rounds that every car still needs."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from engines.chances import Features, shared_win, weigh
from engines.dynamic_racing.bots import policy
from engines.dynamic_racing.bots.evaluation import evaluator_of
from engines.dynamic_racing.bots.upgrades import worth
from engines.dynamic_racing.cards import effect_of, playable
from engines.dynamic_racing.reactions import TurnOptions
from engines.dynamic_racing.rule_sets import rule_set_of
from engines.dynamic_racing.state import Race

WEIGHTS = (-1.5, -1.5, -1.0, -0.5, 0.0, 0.1, 0.1, -0.05, 0.02)


class Outlook(NamedTuple):
    """One car's prospects. Rounds are counted from the end of the one being driven."""

    rounds: float
    """The rounds that it needs with average cards."""
    rounds_with_hand: float
    place: tuple[int, int]
    """Its position and spot. The lowest is the furthest ahead."""
    turbo: int
    stress: int
    has_crossed: bool = False
    has_moved: bool = True


def win_chances(state: Race) -> list[float]:
    return chances_from(state, _outlooks(state))


def features(race: Race) -> Features | None:
    """None once the winner is known."""
    outlooks = _outlooks(race)
    return _features(race, outlooks) if _winner(race, outlooks) is None else None


def chances_from(race: Race, outlooks: Sequence[Outlook]) -> list[float]:
    winner = _winner(race, outlooks)
    if winner is None:
        return weigh(_features(race, outlooks), WEIGHTS)
    return shared_win([winner], len(outlooks))


def outlook(race: Race, seat: int) -> Outlook:
    """That of a car between two turns."""
    car, evaluator = race.cars[seat], evaluator_of(race)
    turbo = rule_set_of(race).turbo(car)
    with_hand = rounds = evaluator.rounds_left(car.position, car.gear, turbo)
    if car.hand and not car.finish_round:
        with_hand = rounds_with_hand(race, seat)
    place = -car.position, car.spot
    return Outlook(rounds, with_hand, place, turbo, car.stress, bool(car.finish_round))


def rounds_with_hand(race: Race, seat: int) -> float:
    """The rounds that a car needs, if it plays its best plan next and keeps the other cards."""
    hand = playable(race.cars[seat].hand)
    held = evaluator_of(race).value_of_holding(effect_of(hand), len(hand))
    return 1 + min(policy.score_plans(race, seat))[0] - held


def _outlooks(race: Race) -> list[Outlook]:
    outlooks, turn = [], race.turn
    for seat, car in enumerate(race.cars):
        if turn and turn.seat == seat and race.phase != "speed":
            outlooks.append(_moving_outlook(TurnOptions(race, turn)))
        else:
            outlooks.append(_waiting_outlook(race, seat) if car.laid else outlook(race, seat))
    return outlooks


def _waiting_outlook(race: Race, seat: int) -> Outlook:
    """That of a car with cards laid. A plan counts only once it is driven, like a sealed one."""
    race = race.copy()
    car = race.cars[seat]
    car.hand = sorted([*car.hand, *car.laid])
    rounds, with_hand, place, turbo, stress, *_ = outlook(race, seat)
    return Outlook(rounds - 1, with_hand - 1, place, turbo, stress, has_moved=False)


def _moving_outlook(options: TurnOptions) -> Outlook:
    """That of a car whose corners are still to be checked."""
    car, turbo = options.car, options.turbo + options.most_cooling(adrenaline=False)
    move = options.move_to((car.position, car.spot), 0)
    rounds = evaluator_of(options.race).rounds_after_move(move, car.gear, turbo)
    crosses = options.finishes(move, turbo - options.turbo)
    return Outlook(rounds, rounds, (-car.position, car.spot), turbo, car.stress, crosses)


def _winner(race: Race, outlooks: Sequence[Outlook]) -> int | None:
    if race.finishers:
        return race.finishers[0]
    across = [seat for seat in race.order if outlooks[seat].has_crossed]
    if not across:
        return None
    if not rule_set_of(race).places_at_round_end:
        return across[0]
    round_over = all(each.has_moved for each in outlooks)
    return min(across, key=lambda seat: outlooks[seat].place) if round_over else None


def _features(race: Race, outlooks: Sequence[Outlook]) -> Features:
    """A lead counts for more as the finish nears, and the cards that a driver owns for less."""
    to_go = max(1.0, min([each.rounds for each in outlooks]))
    far, near = 1 / sqrt(to_go), 1 / to_go
    first_across_wins = not rule_set_of(race).places_at_round_end
    places = sorted([each.place for each in outlooks])
    rows = []
    for seat, car in enumerate(outlooks):
        upgrades = sum(map(worth, race.garage.upgrades[seat])) if race.garage else 0
        rows.append(
            (
                car.rounds * far,
                car.rounds_with_hand * far,
                car.rounds_with_hand * near,
                places.index(car.place) * near**2 * first_across_wins,
                car.place[0] * near**2,
                car.turbo * far * first_across_wins,
                car.turbo * far * (not first_across_wins),
                car.stress * (1 - near),
                upgrades * (1 - near) / far,
            )
        )
    return rows
