"""Steps 1 and 2: everybody chooses a gear and cards, in secret."""

from collections.abc import Mapping
from functools import lru_cache

from engines.dynamic_racing.cards import Cards, picks, playable, remove
from engines.dynamic_racing.rule_sets import RULE_SETS, RuleSet
from engines.dynamic_racing.state import GEARS, Car, Race
from engines.game import Action, Event

SHIFTS = {
    old: {new: int(abs(new - old) == 2) for new in GEARS if abs(new - old) <= 2} for old in GEARS
}
"""The gears within reach of each gear, with the Turbo that the shift costs."""


def short_lay(rules: RuleSet, car: Car, gear: int) -> Cards | None:
    """What a hand with too few cards for this gear lays, or None if it must take another gear."""
    cards = playable(car.hand)
    if not rules.short_hand_stalls:
        return cards
    if len(cards) >= max(car.gear - 1, GEARS[0]):
        return None
    return tuple(car.hand[:gear])


@lru_cache(maxsize=4096)
def full_lays(hand: Cards) -> Mapping[int, tuple[Cards, ...]]:
    """For each gear, the ways to fill it from this hand."""
    cards = playable(hand)
    return {gear: picks(cards, gear) for gear in GEARS}


def lays(rules: RuleSet, car: Car) -> list[tuple[int, tuple[Cards, ...]]]:
    """Each gear that the driver may choose, with all that may be laid in it."""
    full = full_lays(tuple(car.hand))
    choices = []
    for gear, cost in SHIFTS[car.gear].items():
        if cost and cost > rules.turbo(car):
            continue
        if full[gear]:
            choices.append((gear, full[gear]))
        elif (short := short_lay(rules, car, gear)) is not None:
            choices.append((gear, (short,)))
    return choices


def legal_plans(race: Race, seat: int) -> list[Action]:
    actions = []
    for gear, choices in lays(RULE_SETS[race.rules], race.cars[seat]):
        plan: Action = {"type": "plan", "gear": gear, "cards": None}
        for cards in choices:
            action = plan.copy()
            action["cards"] = [*cards]
            actions.append(action)
    return actions


def shift_and_lay(race: Race, events: list[Event]) -> None:
    """Everybody has committed: the gears are seen and paid for, and the cards go face down."""
    rules = RULE_SETS[race.rules]
    gears: list[int | None] = [None] * len(race.cars)
    costs = [0] * len(race.cars)
    for seat, car in enumerate(race.cars):
        if car.plan is None:
            continue
        if cost := SHIFTS[car.gear][car.plan.gear]:
            rules.spend(car, cost)
            costs[seat] = cost
        car.gear = gears[seat] = car.plan.gear
        car.laid = car.plan.cards
        remove(car.laid, car.hand)
        car.plan = None
    events.append({"type": "shift", "gears": gears, "costs": costs})
