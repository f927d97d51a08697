"""A turn: reveal, move, gather. Each step is chosen in secret and carried out all at once."""

from engines.black_friday.laps import end_turn
from engines.black_friday.movement import destinations, is_boosted
from engines.black_friday.state import FAR_END, FULL_HAND, START, State, with_chip
from engines.game import Action, Event

Choices = dict[int, Action]
"""By seat, in seat order."""


def seal(state: State, seat: int, action: Action) -> list[Event]:
    """Note a choice. The last one in carries them all out."""
    state.shoppers[seat].sealed = action
    choices: Choices = {}
    for chooser in state.choosers:
        sealed = state.shoppers[chooser].sealed
        if sealed is None:
            return []
        choices[chooser] = sealed
    for shopper in state.shoppers:
        shopper.sealed = None
    return carry_out(state, choices)


def carry_out(state: State, choices: Choices) -> list[Event]:
    if state.phase == "reveal":
        return reveal(state, choices)
    if state.phase == "move":
        return move(state, choices)
    return gather(state, choices)


def reveal(state: State, choices: Choices) -> list[Event]:
    for seat, choice in choices.items():
        shopper = state.shoppers[seat]
        shopper.card = choice["card"]
        shopper.hand = tuple([card for card in shopper.hand if card != shopper.card])
    cards = [shopper.card for shopper in state.shoppers]
    boosted = [seat for seat in choices if is_boosted(state, cards[seat])]
    events = [{"type": "reveal", "turn": state.turn, "cards": cards, "boosted": boosted}]
    state.phase = "move"
    state.choosers = tuple([seat for seat in choices if len(destinations(state, seat)) > 1])
    return events if state.choosers else events + move(state, {})


def move(state: State, choices: Choices) -> list[Event]:
    moves, homecomings = [], []
    for seat, shopper in enumerate(state.shoppers):
        if shopper.card is None:
            continue
        to = choices[seat]["to"] if seat in choices else destinations(state, seat)[0]
        moves.append({"seat": seat, "card": shopper.card, "from": shopper.space, "to": to})
        shopper.space = to
        if to == START:
            shopper.home_turn = state.turn
            homecomings.append({"type": "home", "seat": seat, "turn": state.turn})
    events: list[Event] = [{"type": "move", "moves": moves}, *homecomings, *pivot(state)]
    state.phase = "gather"
    state.queue = gather_order(state)
    return events + call_pickers(state)


def pivot(state: State) -> list[Event]:
    if state.pivoted:
        return []
    arrivals = [seat for seat, shopper in enumerate(state.shoppers) if shopper.space == FAR_END]
    if not arrivals:
        return []
    state.pivoted = True
    for shopper in state.shoppers:
        shopper.hand = FULL_HAND
    return [{"type": "pivot", "seats": arrivals}]


def gather_order(state: State) -> tuple[int, ...]:
    """By card, lowest first. Scores part equal cards, and age parts equal scores."""
    shoppers = state.shoppers
    by_age = [seat for seat in state.youngest_first if shoppers[seat].space != START]
    return tuple(sorted(by_age, key=lambda seat: (shoppers[seat].card, shoppers[seat].score)))


def call_pickers(state: State) -> list[Event]:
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
    return events + call_pickers(state)


def take_chip(state: State, seat: int, colour: str) -> None:
    shopper = state.shoppers[seat]
    stack = state.stacks[shopper.space]
    index = stack.index(colour)
    state.stacks[shopper.space] = stack[:index] + stack[index + 1 :]
    shopper.chips = with_chip(shopper.chips, colour)
