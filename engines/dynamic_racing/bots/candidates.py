"""The choices that the `hard` bot tries: the greedy policy's best, and some ways to discard."""

from functools import partial

from engines.dynamic_racing.bots import plain, policy, stepwise
from engines.dynamic_racing.cards import SPEEDS, CardId, Cards
from engines.dynamic_racing.reactions import TurnOptions
from engines.dynamic_racing.state import Race
from engines.dynamic_racing.stepwise.options import StepOptions
from engines.game import Action

Candidate = list[Action]
"""An action, and those that are meant to follow it in the same turn."""

PLANS, SPEED_CHOICES, REACTIONS = 4, 3, 2


def _speed_cards_within(speeds: range, cards: Cards) -> list[CardId]:
    return [card for card in cards if SPEEDS.get(card) in speeds]


_DISCARDS = [
    partial(_speed_cards_within, speeds) for speeds in (*map(range, range(4)), range(4, 6))
]
"""No cards, ever more of the slow ones, or the fast ones."""


def candidates(race: Race, seat: int) -> list[Candidate]:
    if not race.turn:
        return [[plan] for plan in policy.best_plans(race, seat, PLANS)]
    if race.turn.progress:
        tried = _steps(StepOptions(race, race.turn))
    else:
        tried = _reactions(TurnOptions(race, race.turn))
    return [each for index, each in enumerate(tried) if each not in tried[:index]]


def _reactions(options: TurnOptions) -> list[Candidate]:
    ranked = plain.ranked_reactions(options)
    best = ranked[0]
    tried = [plain.with_discards(options, action) for action in ranked[:REACTIONS]]
    if best["type"] == "react":
        cards = options.discardable(plain.move_of(options, best), best["cool"])
        tried += [{**best, "discard": pick(cards)} for pick in _DISCARDS]
    return [[action] for action in tried]


def _steps(options: StepOptions) -> list[Candidate]:
    if options.progress.speeds:
        return [[action] for action in stepwise.ranked_speeds(options)[:SPEED_CHOICES]]
    if stepwise.scrap_or_salvage(options):
        return [[stepwise.next_step(options)]]
    ranked = stepwise.ranked_moves(options)
    best = partial(stepwise.with_cards_set_aside, options, ranked[0])
    tried = [stepwise.with_cards_set_aside(options, action) for action in ranked[:REACTIONS]]
    return [*tried, best(refresh=False), *map(best, _DISCARDS)]
