"""Steps 1 and 2: everybody chooses a gear and cards, in secret."""

from engines.dynamic_racing.cards import Cards, distinct_combinations, playable, remove
from engines.dynamic_racing.rule_sets import RuleSet, rule_set_of
from engines.dynamic_racing.state import FIRST_GEAR, GEARS, Car, Plan, Race
from engines.game import Action, Event

SHIFT_COSTS = {
    old: {new: int(abs(new - old) == 2) for new in GEARS if abs(new - old) <= 2} for old in GEARS
}
"""The gears within reach of each gear, with the Turbo that the shift costs."""


def short_hand_cards(rules: RuleSet, car: Car, gear: int) -> Cards | None:
    """What a hand with too few cards for this gear lays, or None if it must take another gear."""
    cards = playable(car.hand)
    if not rules.short_hand_stalls:
        return cards
    if len(cards) >= max(car.gear - 1, FIRST_GEAR):
        return None
    return padded_cards(car, gear)


def padded_cards(car: Car, gear: int) -> Cards:
    """All the playable cards of a short hand, and Turbo to make up the gear's number."""
    cards = playable(car.hand)
    padding = [card for card in car.hand if card not in cards]
    return tuple(sorted([*cards, *padding][:gear]))


def plan_options(rules: RuleSet, car: Car) -> list[tuple[int, tuple[Cards, ...]]]:
    """Each gear that the driver may choose, with every set of cards that may be laid in it."""
    cards, turbo = playable(car.hand), rules.turbo(car)
    options = []
    for gear, cost in SHIFT_COSTS[car.gear].items():
        if cost > turbo:
            continue
        if gear <= len(cards):
            options.append((gear, distinct_combinations(cards, gear)))
        elif (short := short_hand_cards(rules, car, gear)) is not None:
            options.append((gear, (short,)))
    return options


def legal_plans(race: Race, seat: int) -> list[Action]:
    return [
        {"type": "plan", "gear": gear, "cards": [*cards]}
        for gear, card_sets in plan_options(rule_set_of(race), race.cars[seat])
        for cards in card_sets
    ]


def seal_plan(race: Race, seat: int, action: Action) -> None:
    car = race.cars[seat]
    car.plan = Plan(action["gear"], tuple(action["cards"]))
    car.auto_end = action.get("auto_end", False)


def shift_and_lay(race: Race, events: list[Event]) -> None:
    """Carry out the sealed plans: the gears are shown and paid for, and the cards go face down."""
    rules = rule_set_of(race)
    gears: list[int | None] = [None] * len(race.cars)
    costs = [0] * len(race.cars)
    for seat, car in enumerate(race.cars):
        if car.plan is None:
            continue
        if cost := SHIFT_COSTS[car.gear][car.plan.gear]:
            rules.spend(car, cost)
            costs[seat] = cost
        car.gear = gears[seat] = car.plan.gear
        car.laid = car.plan.cards
        remove(car.laid, car.hand)
        car.plan = None
    events.append({"type": "shift", "gears": gears, "costs": costs})
