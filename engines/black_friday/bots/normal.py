"""A shopper with rules of thumb: work towards sets, hang back, and leave in time."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from engines.black_friday.bots.from_view import state_from_view
from engines.black_friday.movement import BOOSTS, card_destinations, destinations, rivals_holding
from engines.black_friday.scoring import FULL_SET, chip_points, full_sets, multiplier
from engines.black_friday.state import COLOURS, LAPS, START, Chips, State, with_chip
from engines.game import Action, View
from engines.rng import Rng

YELLOW_HOPES = (0.0, 2.5, 4.3, 5.0)
"""What so many yellow chips usually end up scoring."""
SET_HOPES = (0.0, 0.1, 0.22, 0.4, 0.65)
"""The chance of finishing a set that has so many of its colours."""
KEPT_WHITE = 3.0
"""What a white chip is worth for each lap still to come."""
COST_OF_LEADING = 0.7
"""Points for each space further from home, on the way out."""
COST_OF_LAGGING = 0.1
"""How much of the multiplier goes with each space from home, on the way back."""
COST_OF_THREAT = 1.0
"""How much of it goes with each rival who is one move from home."""
ONE_MOVE = max(BOOSTS.values())
CLASH_FREE = 0.7
"""The chance that one rival who holds a card plays another."""
WAVER = 2.5
"""Points of chance in choosing a card, so that equals do not keep spoiling each other's boost."""


def normal(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    return decide(state_from_view(view, rng), view["seat"], rng)


def decide(state: State, seat: int, rng: Rng) -> Action:
    shopper = state.shoppers[seat]
    if state.phase == "gather":
        worth = pick_values(shopper.chips, LAPS - state.lap)
        return {"type": "take", "colour": max(state.stacks[shopper.space], key=worth.__getitem__)}
    prospect = prospects(state, seat)
    if state.phase == "move":
        return {"type": "move", "to": max(destinations(state, seat), key=prospect)}

    def appeal(card: int) -> float:
        return card_value(state, seat, card, prospect) + WAVER * rng.random()

    return {"type": "play", "card": max(shopper.hand, key=appeal)}


def card_value(state: State, seat: int, card: int, prospect: Callable[[int], float]) -> float:
    plain = max(map(prospect, card_destinations(state, seat, card, False)))
    if card not in BOOSTS:
        return plain
    boosted = max(map(prospect, card_destinations(state, seat, card, True)))
    return plain + (boosted - plain) * CLASH_FREE ** len(rivals_holding(state, seat, card))


def prospects(state: State, seat: int) -> Callable[[int], float]:
    """How good it would be for the seat to end this turn on a space."""
    shopper, stacks, laps_left = state.shoppers[seat], state.stacks, LAPS - state.lap
    worth = pick_values(shopper.chips, laps_left)
    in_hand = haul_value(shopper.chips, laps_left)

    def after_picking(space: int) -> float:
        return max(map(worth.__getitem__, stacks[space])) if stacks[space] else in_hand

    if not state.pivoted:
        return lambda space: after_picking(space) - COST_OF_LEADING * space

    rivals = [other.space for other in state.shoppers if other is not shopper]
    on_offer = multiplier(2 if START in rivals else 1, tied=False)
    threats = sum(START < space <= ONE_MOVE for space in rivals)
    # Waiting keeps the multiplier only if nobody else takes it meanwhile.
    if_waiting = on_offer - COST_OF_THREAT * threats

    def heading_home(space: int) -> float:
        if space == START:
            return on_offer * (banked_value(shopper.chips) + kept_value(shopper.chips, laps_left))
        return after_picking(space) * max(1, if_waiting - COST_OF_LAGGING * space)

    return heading_home


@lru_cache(maxsize=4096)
def pick_values(chips: Chips, laps_left: int) -> dict[str, float]:
    """What the haul would be worth with one more chip of each colour."""
    return {colour: haul_value(with_chip(chips, colour), laps_left) for colour in COLOURS}


@lru_cache(maxsize=4096)
def haul_value(chips: Chips, laps_left: int) -> float:
    """What a haul scores already, and what it is on the way to."""
    sets = full_sets(chips)
    towards_set = SET_HOPES[sum(chips.count(colour) > sets for colour in COLOURS)] * FULL_SET
    odd_chips = chips.count("green") % 2 + 0.5 * (chips.count("blue") % 3)
    return banked_value(chips) + kept_value(chips, laps_left) + towards_set + odd_chips


@lru_cache(maxsize=4096)
def banked_value(chips: Chips) -> float:
    yellows = min(chips.count("yellow"), len(YELLOW_HOPES) - 1)
    return sum(chip_points(chips)) + YELLOW_HOPES[yellows]


def kept_value(chips: Chips, laps_left: int) -> float:
    """The first white opens a set in every later lap; the others mostly count at the end."""
    whites = chips.count("white")
    return KEPT_WHITE * laps_left * min(whites, 1) + whites
