"""A turn: reveal, move, gather. In each step, all choose in secret and act at the same time."""

from engines.black_friday.laps import end_turn
from engines.black_friday.movement import destinations, is_boosted
from engines.black_friday.scoring import current_points
from engines.black_friday.state import FULL_HAND, START, State, with_chip, without_card
from engines.game import Action, Event

Choices = dict[int, Action]
"""The actions of one step, by seat, in seat order."""


def seal(state: State, seat: int, action: Action) -> list[Event]:
    """Store a secret choice, and resolve the step if it was the last one missing."""
    state.shoppers[seat].sealed = action
    choices: Choices = {}
    for chooser in state.choosers:
        sealed = state.shoppers[chooser].sealed
        if sealed is None:
            return []
        choices[chooser] = sealed
    for shopper in state.shoppers:
        shopper.sealed = None
    return resolve_step(state, choices)


def resolve_step(state: State, choices: Choices) -> list[Event]:
    if state.phase == "reveal":
        return reveal(state, choices)
    if state.phase == "move":
        return move(state, choices)
    return gather(state, choices)


def reveal(state: State, choices: Choices) -> list[Event]:
    """Discard the chosen cards, then ask those who have a choice of destination."""
    for seat, choice in choices.items():
        shopper = state.shoppers[seat]
        shopper.card = choice["card"]
        shopper.hand = without_card(shopper.hand, choice["card"])
        if state.setup.photo_finish:
            shopper.last_card = shopper.card
    cards = [shopper.card for shopper in state.shoppers]
    boosted = [seat for seat in choices if is_boosted(state, cards[seat])]
    events = [{"type": "reveal", "turn": state.turn, "cards": cards, "boosted": boosted}]
    state.phase = "move"
    state.choosers = tuple([seat for seat in choices if len(destinations(state, seat)) > 1])
    return events if state.choosers else events + move(state, {})


def move(state: State, choices: Choices) -> list[Event]:
    """Move everybody who played a card. A seat that is not in `choices` has one destination."""
    moves, home_events = [], []
    for seat, shopper in enumerate(state.shoppers):
        if shopper.card is None:
            continue
        to = choices[seat]["to"] if seat in choices else destinations(state, seat)[0]
        moves.append({"seat": seat, "card": shopper.card, "from": shopper.space, "to": to})
        shopper.space = to
        if to == START:
            shopper.home_turn = state.turn
            home_events.append({"type": "home", "seat": seat, "turn": state.turn})
    events: list[Event] = [{"type": "move", "moves": moves}, *home_events, *pivot(state)]
    state.phase = "gather"
    state.queue = gather_order(state)
    return events + advance_queue(state)


def pivot(state: State) -> list[Event]:
    """Refill every hand, the first time in a lap that somebody reaches the far end."""
    if state.pivoted:
        return []
    far_end = state.setup.far_end
    arrivals = [seat for seat, shopper in enumerate(state.shoppers) if shopper.space == far_end]
    if not arrivals:
        return []
    state.pivoted = True
    for shopper in state.shoppers:
        shopper.hand = FULL_HAND
    return [{"type": "pivot", "seats": arrivals}]


def gather_order(state: State) -> tuple[int, ...]:
    """The seats in the aisle, lowest card first. Ties break by score, then by age."""
    shoppers = state.shoppers
    scores = [shopper.score for shopper in shoppers]
    if state.setup.photo_finish:
        scores = [sum(pair) for pair in zip(scores, current_points(state), strict=True)]
    by_age = [seat for seat in state.setup.youngest_first if shoppers[seat].space != START]
    return tuple(sorted(by_age, key=lambda seat: (shoppers[seat].card, scores[seat])))


def advance_queue(state: State) -> list[Event]:
    """Wait for the next in line at each stack, or end the turn if there is nobody."""
    state.queue = tuple([seat for seat in state.queue if state.stacks[state.shoppers[seat].space]])
    if not state.queue:
        return end_turn(state)
    first_in_line = {state.shoppers[seat].space: seat for seat in reversed(state.queue)}
    state.choosers = tuple(sorted(first_in_line.values()))
    return []


def gather(state: State, choices: Choices) -> list[Event]:
    events = []
    for seat, choice in choices.items():
        if choice["type"] == "take":
            take_chip(state, seat, choice["colour"])
        events.append({**choice, "seat": seat, "space": state.shoppers[seat].space})
    state.queue = tuple([seat for seat in state.queue if seat not in choices])
    return events + advance_queue(state)


def take_chip(state: State, seat: int, colour: str) -> None:
    shopper = state.shoppers[seat]
    stack = state.stacks[shopper.space]
    index = stack.index(colour)
    state.stacks[shopper.space] = stack[:index] + stack[index + 1 :]
    shopper.chips = with_chip(shopper.chips, colour)
