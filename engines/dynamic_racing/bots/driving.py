"""Sound driving, one decision at a time: the choice that leaves the fewest rounds to go."""

from operator import itemgetter

from engines.dynamic_racing.bots.judgement import Judge, Prices, judge_of
from engines.dynamic_racing.cards import SPEEDS, TURBO, Card, Cards, speed_and_stress
from engines.dynamic_racing.odds import Odds, speed_drawn
from engines.dynamic_racing.planning import lays
from engines.dynamic_racing.preview import turbo_for_corners
from engines.dynamic_racing.reactions import Choices
from engines.dynamic_racing.road import advance
from engines.dynamic_racing.rule_sets import RULE_SETS
from engines.dynamic_racing.state import GEARS, Race
from engines.game import Action

_AVERAGE_CARD = 2.5
_SHORT_RUN, _LONG_RUN = 6, 11
"""With room for these speeds next round, a 1 and then a 2 are no longer worth keeping."""


def decide(race: Race, seat: int) -> Action:
    if race.phase == "plan":
        return best_plans(race, seat, 1)[0]
    choices = Choices(race)
    return with_discards(choices, _rank_reactions(choices)[0])


def best_plans(race: Race, seat: int, count: int) -> list[Action]:
    plans = sorted(weigh_plans(race, seat))[:count]
    return [{"type": "plan", "gear": gear, "cards": [*cards]} for _, gear, cards in plans]


def best_reactions(race: Race) -> list[Action]:
    """Every reaction without discards, best first."""
    return _rank_reactions(Choices(race))


def weigh_plans(race: Race, seat: int) -> list[tuple[float, int, Cards]]:
    """Each plan, with the rounds that it is expected to leave. Rivals are not considered."""
    rules, car, judge = RULE_SETS[race.rules], race.cars[seat], judge_of(race.course, race.rules)
    start, prices = car.position, judge.prices
    gains: dict[int, Odds] = {}
    plans = []
    for gear, choices in lays(rules, car):
        turbo = turbo_for_corners(race, seat, gear, draws=0)[0][0]
        by_speed: dict[int, float] = {}
        for cards in choices:
            if TURBO in cards:
                plans.append((judge.rounds_left(start, GEARS[0], rules.turbo(car)), gear, cards))
                continue
            laid, draws = speed_and_stress(cards)
            if draws not in gains:
                gains[draws] = speed_drawn(car.deck, car.discard, rules.draw_until, draws)
            rounds, total = 0.0, 0
            for gain, ways in gains[draws]:
                speed = laid + gain
                if speed not in by_speed:
                    by_speed[speed] = judge.after_corners(start, start + speed, speed, gear, turbo)
                rounds += by_speed[speed] * ways
                total += ways
            plans.append((rounds / total + worth(cards, prices), gear, cards))
    return plans


def worth(cards: Cards, prices: Prices) -> float:
    """The rounds saved by holding these speed and Stress cards, rather than average ones."""
    speed, stress = speed_and_stress(cards)
    return (speed - _AVERAGE_CARD * (len(cards) - stress)) * prices.card - stress * prices.stress


def discardable(choices: Choices, action: Action) -> Cards:
    adrenaline, cool = action["adrenaline"], action["cool"]
    end = choices.end(adrenaline, action["slipstream"])
    return choices.discards(end, cool, choices.turbo + cool - choices.cost(adrenaline, end))[-1]


def with_discards(choices: Choices, action: Action) -> Action:
    """Drop slow cards before a straight, and Turbo beyond what is worth its room in the hand."""
    if action["type"] != "react":
        return action
    position = choices.end(action["adrenaline"], action["slipstream"]).position
    cards = discardable(choices, action)
    corner = choices.race.course.next_corner(position)
    room = _LONG_RUN if corner is None else max(corner.at - position - 1, corner.limit)
    slowest = 1 + (room >= _SHORT_RUN) + (room >= _LONG_RUN)
    discard: list[Card] = [card for card in cards if SPEEDS.get(card, slowest) < slowest]
    values = judge_of(choices.race.course, choices.race.rules).prices.turbo
    discard += [TURBO] * (cards.count(TURBO) - values.index(max(values)))
    return {**action, "discard": discard}


def _rank_reactions(choices: Choices) -> list[Action]:
    race = choices.race
    judge, gear = judge_of(race.course, race.rules), choices.car.gear
    weighed: list[tuple[float, Action]] = []
    for adrenaline, slipstream, end in choices.moves():
        speed = race.speed + adrenaline
        for cool in range(choices.most_cooling(adrenaline) + 1):
            turbo = choices.turbo + cool
            first = {"adrenaline": adrenaline, "cool": cool}
            react = {"type": "react", **first, "slipstream": slipstream, "discard": []}
            rounds = judge.after_corners(race.start, end.position, speed, gear, turbo)
            weighed.append((rounds, react))
            if choices.may_react and turbo and not slipstream:
                rounds = _weigh_acceleration(choices, judge, adrenaline, turbo - 1)
                weighed.append((rounds, {"type": "accelerate", **first}))
    return [action for _, action in sorted(weighed, key=itemgetter(0))]


def _weigh_acceleration(choices: Choices, judge: Judge, adrenaline: bool, turbo: int) -> float:
    start, gear = choices.race.start, choices.car.gear
    place, speed = choices.place(adrenaline), choices.race.speed + adrenaline
    rounds, total = 0.0, 0
    for gain, ways in choices.acceleration_gains():
        end = advance(choices.race, choices.seat, place, gain).position
        rounds += ways * judge.after_corners(start, end, speed + gain, gear, turbo)
        total += ways
    return rounds / total
