"""The rounds that a car still needs, allowing for the cards in its hand and its deck.

The greedy policy's estimate assumes average cards after the next plan. These weights correct it.
They were fitted by temporal-difference regression to 2,000 races between `normal` bots.
"""

from collections.abc import Mapping
from typing import NamedTuple

from engines.dynamic_racing.bots import policy
from engines.dynamic_racing.bots.evaluation import AVERAGE_CARD
from engines.dynamic_racing.cards import SPEEDS, STRESS, TURBO, effect_of
from engines.dynamic_racing.state import Race

LONGEST_STRAIGHT = 14
FADING_ROUNDS = 3
"""With fewer rounds than this left, the cards count for less and less."""


class Features(NamedTuple):
    """Facts about a car that is about to plan; or the rounds that each of them adds."""

    turbo_in_hand: float
    turbo_in_deck: float
    turbo_in_engine: float
    stress_laid: float
    stress_kept: float
    stress_in_deck: float
    extra_speed_in_deck: float
    straight: float
    """How long the straight after the best plan is, from 0 to 1."""
    turbo_on_straight: float


WEIGHTS: Mapping[str, Features] = {
    "standard": Features(-0.103, -0.074, 0, 0.059, 0.112, 0.096, -0.02, -0.151, 0.085),
    "engine": Features(-0.06, -0.041, -0.029, 0.074, 0.059, 0.054, -0.005, -0.098, 0.068),
}


def rounds_left_with_cards(race: Race, seat: int) -> float:
    car, course = race.cars[seat], race.course
    rounds, _, cards = min(policy.score_plans(race, seat))
    laid, turbo = effect_of(cards), car.hand.count(TURBO)
    end = min(int(car.position + laid.speed + AVERAGE_CARD * laid.draws), course.finish - 1)
    corner = course.next_corner(end)
    straight = min((corner.at - end - 1) / LONGEST_STRAIGHT, 1) if corner else 1
    features = Features(
        turbo,
        car.deck.count(TURBO),
        car.engine,
        cards.count(STRESS),
        car.hand.count(STRESS) - cards.count(STRESS),
        car.deck.count(STRESS),
        sum([SPEEDS[card] - AVERAGE_CARD for card in car.deck if card in SPEEDS]),
        straight,
        turbo * straight,
    )
    correction = sum([x * weight for x, weight in zip(features, WEIGHTS[race.rules], strict=True)])
    return 1 + rounds + correction * min(max(rounds, 0) / FADING_ROUNDS, 1)
