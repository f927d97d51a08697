"""The greedy policy with the garage or the weather, where a turn is played in small steps."""

from collections.abc import Callable
from operator import itemgetter

from engines.dynamic_racing.bots.evaluation import Evaluator, evaluator_of
from engines.dynamic_racing.bots.plain import unwanted_cards
from engines.dynamic_racing.bots.upgrades import worth
from engines.dynamic_racing.cards import TURBO, CardId, Cards, without
from engines.dynamic_racing.forecast import Outcomes
from engines.dynamic_racing.planning import plan_options
from engines.dynamic_racing.rule_sets import rule_set_of
from engines.dynamic_racing.state import FIRST_GEAR, Race
from engines.dynamic_racing.stepwise.laying import LayingOdds
from engines.dynamic_racing.stepwise.options import StepOptions, end_turn, legal_moves
from engines.dynamic_racing.stepwise.projection import Ending, Projection
from engines.game import Action

PickCards = Callable[[Cards], list[CardId]]


def score_plans(race: Race, seat: int) -> list[tuple[float, int, Cards]]:
    rules, car, odds = rule_set_of(race), race.cars[seat], LayingOdds(race, seat)
    evaluator = evaluator_of(race)
    plans = []
    for gear, card_sets in plan_options(rules, car):
        for cards in card_sets:
            laying = odds.laying(gear, cards)
            if laying.effect.stalls:
                rounds = evaluator.rounds_left(car.position, FIRST_GEAR, rules.turbo(car))
            else:
                rounds = _rounds_after_best_speed(evaluator, odds.outcomes(gear, laying), gear)
                rounds += evaluator.value_of_holding(laying.effect, len(cards))
            plans.append((rounds, gear, cards))
    return plans


def next_step(options: StepOptions) -> Action:
    if options.progress.speeds:
        return ranked_speeds(options)[0]
    best = ranked_moves(options)[0]
    if first := scrap_or_salvage(options):
        # Adrenaline comes before any other step.
        return {"type": "adrenaline"} if best["adrenaline"] else first
    return with_cards_set_aside(options, best)[0]


def ranked_speeds(options: StepOptions) -> list[Action]:
    actions = [{"type": "speed", "speed": speed} for speed in options.progress.speeds]
    return sorted(actions, key=lambda action: _rounds_from(options, options.after(action)))


def ranked_moves(options: StepOptions) -> list[Action]:
    """Every way to end the turn or to add speed, best first."""
    scored: list[tuple[float, Action]] = []
    for adrenaline in options.adrenaline_choices():
        here = options.project(adrenaline)
        for ending in here.endings():
            scored.append((_rounds_after(options, ending), end_turn(adrenaline, ending.slipstream)))
        for action in legal_moves(options, here, adrenaline):
            if action["type"] == "accelerate":
                draws = options.accelerations(adrenaline)
                total = sum(
                    [_rounds_after(options, after.ending()) * ways for after, ways in draws]
                )
                scored.append((total / sum([ways for _, ways in draws]), action))
            else:
                scored.append((_rounds_from(options, options.after(action)), action))
    return [action for _, action in sorted(scored, key=itemgetter(0))]


def with_cards_set_aside(
    options: StepOptions, action: Action, pick: PickCards | None = None, refresh: bool = True
) -> list[Action]:
    """The action, after the refreshes and discards that are still to be made if it ends the turn.

    `pick` chooses among the cards that may be discarded, in place of `unwanted_cards`.
    """
    if action["type"] != "end_turn":
        return [action]
    ending = options.project(action["adrenaline"]).ending(action["slipstream"])
    if options.crosses_line(ending):
        return [action]
    set_aside, others = options.discards(ending)
    cards = (*set_aside, *others)
    unwanted = pick(cards) if pick else unwanted_cards(options.race, ending.move.end, cards)
    # Turbo that is yet to be cooled cannot be set aside.
    discard = without(unwanted, [*set_aside, *without(unwanted, options.car.hand)])
    kept = [card for card in options.refresh_cards() if refresh and worth(card) > 0]
    return [
        *({"type": "refresh", "card": card} for card in kept),
        *({"type": "discard", "card": card} for card in discard),
        action,
    ]


def scrap_or_salvage(options: StepOptions) -> Action | None:
    """Scrap early if that may turn up Turbo to cool, and salvage the best cards."""
    car = options.car
    if 0 < options.scrap_owed() <= len(car.deck) and options.rules.cools_from_discard:
        here = options.project()
        if TURBO in car.deck and here.cooldown_points() > here.most_cooling():
            return {"type": "scrap"}
    if options.salvage_left() and car.discard:
        best = max(sorted(car.discard), key=worth)
        if worth(best) > 0:
            return {"type": "salvage", "card": best}
    return None


def _rounds_after_best_speed(evaluator: Evaluator, choices: list[Outcomes], gear: int) -> float:
    if len(choices) == 1:
        return evaluator.rounds_after(choices[0], gear)
    rounds, total = 0.0, 0
    for outcomes in zip(*choices, strict=True):
        ways = outcomes[0][2]
        rounds += ways * min([evaluator.rounds_after_move(m, gear, t) for m, t, _ in outcomes])
        total += ways
    return rounds / total


def _rounds_from(options: StepOptions, here: Projection) -> float:
    return min([_rounds_after(options, ending) for ending in here.endings()])


def _rounds_after(options: StepOptions, ending: Ending) -> float:
    evaluator = evaluator_of(options.race)
    return evaluator.rounds_after_move(ending.move, options.car.gear, ending.turbo)
