"""The greedy policy: each decision is the one that leaves the fewest rounds to drive."""

from collections.abc import Iterable

from engines.dynamic_racing.bots import plain, stepwise
from engines.dynamic_racing.bots.upgrades import worth
from engines.dynamic_racing.cards import CardId, Cards
from engines.dynamic_racing.reactions import TurnOptions
from engines.dynamic_racing.state import Race
from engines.dynamic_racing.stepwise.options import StepOptions
from engines.game import Action


def decide(race: Race, seat: int) -> Action:
    if not race.turn:
        return best_plans(race, seat, 1)[0]
    if race.turn.progress:
        return stepwise.next_step(StepOptions(race, race.turn))
    options = TurnOptions(race, race.turn)
    return plain.with_discards(options, plain.ranked_reactions(options)[0])


def best_pick(market: Iterable[CardId]) -> Action:
    return {"type": "pick", "card": max(market, key=worth)}


def best_plans(race: Race, seat: int, count: int) -> list[Action]:
    plans = sorted(score_plans(race, seat))[:count]
    return [{"type": "plan", "gear": gear, "cards": [*cards]} for _, gear, cards in plans]


def score_plans(race: Race, seat: int) -> list[tuple[float, int, Cards]]:
    """Each plan, with the rounds that it is expected to leave. Rivals are not considered."""
    if race.has_modules:
        return stepwise.score_plans(race, seat)
    return plain.score_plans(race, seat)
