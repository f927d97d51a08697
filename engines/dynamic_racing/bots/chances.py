"""Each driver's chance of winning, from the rounds that every car still needs."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.chances import Features, shared_win, weigh
from engines.dynamic_racing.bots import policy
from engines.dynamic_racing.bots.evaluation import evaluator_of
from engines.dynamic_racing.bots.upgrades import worth
from engines.dynamic_racing.cards import effect_of, playable
from engines.dynamic_racing.reactions import TurnOptions
from engines.dynamic_racing.rule_sets import rule_set_of
from engines.dynamic_racing.state import Race

WEIGHTS = (-5.7, -11.1, 0.576, -1.08, -0.155, -4.79, 1.65, 0.556, -0.129, 0.118)
UNCERTAINTY_AT_FINISH = 3
"""In rounds to go: a lead is never quite safe."""
ONE_MOVE = 1.25
"""A car that needs fewer rounds than this should finish with its next move."""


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
    is_moving: bool = False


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
    place = -car.position, car.spot
    return Outlook(rounds, rounds, place, turbo, car.stress, crosses, is_moving=True)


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
    certainty, near = 1 / (to_go + UNCERTAINTY_AT_FINISH), 1 / to_go
    first_across_wins = not rule_set_of(race).places_at_round_end
    places = sorted([each.place for each in outlooks])
    finishing = _finishing(outlooks)[: 1 if first_across_wins else None]
    rows = []
    for seat, car in enumerate(outlooks):
        upgrades = sum(map(worth, race.garage.upgrades[seat])) if race.garage else 0
        rows.append(
            (
                car.rounds * certainty,
                car.rounds_with_hand * certainty,
                seat in finishing,
                places.index(car.place) * near**2 * first_across_wins,
                car.place[0] * near**2 * (not first_across_wins),
                car.has_moved * certainty,
                car.is_moving * certainty,
                car.turbo * certainty,
                car.stress * (1 - near),
                upgrades * (1 - near),
            )
        )
    return rows


def _finishing(outlooks: Sequence[Outlook]) -> list[int]:
    """The seats that have crossed the final line or should with their next move, in that order."""
    return [
        seat
        for *_, seat in sorted(
            (not car.has_crossed, car.has_moved, car.place, seat)
            for seat, car in enumerate(outlooks)
            if car.rounds_with_hand + (not car.has_moved) < ONE_MOVE
        )
    ]
