"""The greedy policy without modules, where a turn is one reaction."""

from operator import itemgetter

from engines.dynamic_racing.bots.evaluation import evaluator_of
from engines.dynamic_racing.cards import SPEEDS, TURBO, CardId, Cards, effect_of
from engines.dynamic_racing.corners import Move
from engines.dynamic_racing.forecast import PlanOdds
from engines.dynamic_racing.planning import plan_options
from engines.dynamic_racing.reactions import TurnOptions
from engines.dynamic_racing.rule_sets import rule_set_of
from engines.dynamic_racing.state import FIRST_GEAR, Race
from engines.game import Action

_SHORT_STRAIGHT, _LONG_STRAIGHT = 6, 11
"""With room for these speeds next round, a 1 and then a 2 are no longer worth keeping."""


def score_plans(race: Race, seat: int) -> list[tuple[float, int, Cards]]:
    rules, car, odds = rule_set_of(race), race.cars[seat], PlanOdds(race, seat)
    evaluator = evaluator_of(race)
    plans = []
    for gear, card_sets in plan_options(rules, car):
        for cards in card_sets:
            laid = effect_of(cards)
            if laid.stalls:
                rounds = evaluator.rounds_left(car.position, FIRST_GEAR, rules.turbo(car))
            else:
                rounds = evaluator.rounds_after(odds.outcomes(gear, laid), gear)
                rounds += evaluator.value_of_holding(laid, len(cards))
            plans.append((rounds, gear, cards))
    return plans


def ranked_reactions(options: TurnOptions) -> list[Action]:
    """Every reaction without discards, best first."""
    evaluator, gear = evaluator_of(options.race), options.car.gear
    scored: list[tuple[float, Action]] = []
    for adrenaline, slipstream, move in options.moves():
        for cool in range(options.most_cooling(adrenaline) + 1):
            turbo = options.turbo + cool
            first = {"adrenaline": adrenaline, "cool": cool}
            react = {"type": "react", **first, "slipstream": slipstream, "discard": []}
            scored.append((evaluator.rounds_after_move(move, gear, turbo), react))
            if not slipstream and options.can_accelerate(cool):
                rounds = evaluator.rounds_after(options.accelerations(adrenaline, cool), gear)
                scored.append((rounds, {"type": "accelerate", **first}))
    return [action for _, action in sorted(scored, key=itemgetter(0))]


def move_of(options: TurnOptions, reaction: Action) -> Move:
    adrenaline = reaction["adrenaline"]
    return options.move_to(options.destination(adrenaline, reaction["slipstream"]), adrenaline)


def with_discards(options: TurnOptions, action: Action) -> Action:
    if action["type"] != "react":
        return action
    move = move_of(options, action)
    cards = options.discardable(move, action["cool"])
    return {**action, "discard": unwanted_cards(options.race, move.end, cards)}


def unwanted_cards(race: Race, position: int, cards: Cards) -> list[CardId]:
    """Slow cards before a straight, and Turbo beyond what is worth its room in the hand."""
    corner = race.course.next_corner(position)
    room = _LONG_STRAIGHT if corner is None else max(corner.at - position - 1, corner.limit)
    slowest = 1 + (room >= _SHORT_STRAIGHT) + (room >= _LONG_STRAIGHT)
    slow = [card for card in cards if card in SPEEDS and SPEEDS[card] < slowest]
    values = evaluator_of(race).weights.turbo
    return slow + [TURBO] * (cards.count(TURBO) - values.index(max(values)))
