"""Greedy choices for playing a card, given what a step by each car is worth to the player."""

from engines.game import Action, Event
from engines.top_race import flow, race, special
from engines.top_race.bots.forecast import ByCar, steps_to_go
from engines.top_race.cards import DECK, WILD
from engines.top_race.state import State

WASTE = 0.6
"""How much a blocked step counts as lost for good, beyond its not being driven now."""
_LONGEST_LINE = max(steps for card in DECK for _, steps in card.lines)
_FORCED_OFF_STEPS = 4
"""What being forced off costs a car, beyond its lead over its partner."""


def score_action(state: State, action: Action, values: ByCar) -> float:
    """Try an action and the rest of its card on a copy, and add up what the cars have gained."""
    after = state.copy()
    events = play_card(after, action, values)
    score = 0.0
    for car, space in state.field.spaces.items():
        gain = steps_to_go(state.field, car) - steps_to_go(after.field, car)
        # Between spaces equally far from the finish, the one that ranks ahead is a little better.
        rank = state.field.road.rank
        score += values[car] * (gain + (rank[after.field.spaces.get(car, -1)] - rank[space]) / 1000)
    for event in events:
        if event["type"] == "move":
            score -= WASTE * values[event["car"]] * event["lost"]
        elif event["type"] == "skip" and event["reason"] == "off":
            score -= WASTE * values[event["car"]] * event["steps"]
    return score


def play_card(state: State, action: Action, values: ByCar) -> list[Event]:
    """Apply an action of the seat whose turn it is, and make the card's other choices greedily."""
    events: list[Event] = []
    seat = state.turn
    flow.apply(state, seat, action, events)
    while state.card is not None:
        flow.apply(state, seat, _next_choice(state, values), events)
    return events


def quick_card(state: State, values: ByCar) -> Action:
    """The best card, judging each line as though it came first. Playouts need this speed."""
    field, hand = state.field, state.hands[state.turn]
    room = dict.fromkeys((*values, WILD), 0)
    worth = {car: value if car in field.spaces else 0.0 for car, value in values.items()}
    worth[WILD] = 0.0
    for car in field.spaces:
        if car not in field.off:
            room[car] = _LONGEST_LINE - field.reach(car, _LONGEST_LINE).lost
            if worth[car] > worth[WILD]:
                worth[WILD], room[WILD] = worth[car], room[car]
    best, most = hand[0], float("-inf")
    for number in hand:
        card, score = DECK[number], 0.0
        if card.pair and (pair := field.leader_and_trailer(card.pair)):
            score = max(_special_effects(state, *pair, values))
        for car, steps in card.lines:
            free = room[car]
            score += worth[car] * (steps if steps <= free else free - WASTE * (steps - free))
        if score > most:
            best, most = number, score
    return {"type": "play", "card": best}


def _next_choice(state: State, values: ByCar) -> Action:
    field = state.field
    if state.phase == "move":
        car, steps = race.line_in_play(state)
        best = max if values[car] >= 0 else min
        ends = field.destinations(car, steps)
        return {"type": "move", "to": best(ends, key=field.road.progress.__getitem__)}
    if state.phase == "wild":
        cars = race.wild_cars(field, race.card_in_play(state))
        return {"type": "wild", "car": max(cars, key=values.__getitem__)}
    forcing_off, catching_up = _special_effects(state, *special.pair_in_play(state), values)
    return special.actions(state, state.turn)[catching_up > forcing_off]


def _special_effects(state: State, leader: str, trailer: str, values: ByCar) -> tuple[float, float]:
    """About what forcing off and catching up are worth."""
    lead = steps_to_go(state.field, trailer) - steps_to_go(state.field, leader)
    return -values[leader] * (lead + _FORCED_OFF_STEPS), values[trailer] * lead
