"""The `normal` bot: it values each space by its chips and by its place in the race home."""

from collections.abc import Callable, Sequence

from engines.black_friday.bots.chip_values import final_value, potential_value, values_after_taking
from engines.black_friday.bots.race import arrival, arrival_of, expected_multiplier, home_chance
from engines.black_friday.bots.sampling import state_from_view
from engines.black_friday.movement import BOOSTS, card_destinations, destinations, rivals_holding
from engines.black_friday.state import LAPS, START, State, without_card
from engines.game import Action, View
from engines.rng import Rng

# These are in points, and were tuned by simulation.
COST_PER_SPACE_OUT = 0.5
"""On the way out, each space must be walked back."""
COST_PER_EARLY_SPACE = 0.3
"""For each space by which the cards would reach the far end before the last of them is played."""
NEXT_CHIP = 3.0
"""A chip that there will still be time to take on the way home."""
RIVALRY = 10.0
"""Added to the points before multiplying, since a multiplier won is one that a rival loses."""
GETTING_HOME = 80.0
"""Keeping home within reach of the cards that are left."""
NOISE_OUT = 2.5
"""Up to this much is added to each card's value at random. Rivals who mirror each other tie."""
NOISE_HOME = 0.4
"""Likewise on the way home, as a share of the best card's value."""

SpaceValue = Callable[[int, int, tuple[int, ...]], float]
"""The value of ending this turn on a space, given the card played and the hand that remains."""


def normal(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    return decide(state_from_view(view, rng), view["seat"], rng)


def decide(state: State, seat: int, rng: Rng) -> Action:
    shopper = state.shoppers[seat]
    if state.phase == "gather":
        values = values_after_taking(shopper.chips, LAPS - state.lap)
        return {"type": "take", "colour": max(state.stacks[shopper.space], key=values.__getitem__)}
    value = homeward_value(state, seat) if state.pivoted else outward_value(state, seat)
    if shopper.card is not None:
        played, hand = shopper.card, shopper.hand
        best = max(destinations(state, seat), key=lambda space: value(space, played, hand))
        return {"type": "move", "to": best}
    values_by_card = {card: card_value(state, seat, card, value) for card in shopper.hand}
    noise = NOISE_HOME * max(values_by_card.values()) if state.pivoted else NOISE_OUT
    card = max(shopper.hand, key=lambda card: values_by_card[card] + noise * rng.random())
    return {"type": "play", "card": card}


def card_value(state: State, seat: int, card: int, value: SpaceValue) -> float:
    """The value of a card's best destination, allowing for the chance that it gets its boost."""
    hand = state.shoppers[seat].hand
    rest = without_card(hand, card)

    def best(boosted: bool) -> float:
        return max([value(to, card, rest) for to in card_destinations(state, seat, card, boosted)])

    if card not in BOOSTS:
        return best(False)
    boost_chance = (1 - 1 / len(hand)) ** len(rivals_holding(state, seat, card))
    return boost_chance * best(True) + (1 - boost_chance) * best(False)


def value_after_gathering(state: State, seat: int) -> Callable[[int], float]:
    """For any space, the value of the seat's chips once it has taken the best one there."""
    chips, stacks, laps_left = state.shoppers[seat].chips, state.stacks, LAPS - state.lap
    values, unchanged = values_after_taking(chips, laps_left), potential_value(chips, laps_left)
    return lambda space: max(map(values.__getitem__, stacks[space]), default=unchanged)


def outward_value(state: State, seat: int) -> SpaceValue:
    chips_value, far_end = value_after_gathering(state, seat), state.setup.far_end

    def value(space: int, card: int, hand: tuple[int, ...]) -> float:
        early = max(0, space + sum(hand[:-1]) - far_end + 1) if hand else 0
        return chips_value(space) - COST_PER_SPACE_OUT * space - COST_PER_EARLY_SPACE * early

    return value


def homeward_value(state: State, seat: int) -> SpaceValue:
    chips_value = value_after_gathering(state, seat)
    rivals = [arrival_of(state, rival) for rival in range(len(state.shoppers)) if rival != seat]
    at_home = final_value(state.shoppers[seat].chips, LAPS - state.lap)
    far_end, photo_finish = state.setup.far_end, state.setup.photo_finish
    # Two rivals at home end the lap.
    turns_left = sorted(rivals)[1] if len(rivals) > 1 else float("inf")

    def value(space: int, card: int, hand: tuple[int, ...]) -> float:
        turns = arrival(space, card, hand, far_end, photo_finish)
        more_chips = max(0, min(turns - 1, turns_left, len(hand)))
        points = at_home if space == START else chips_value(space) + NEXT_CHIP * more_chips
        race = (points + RIVALRY) * expected_multiplier(turns, rivals)
        return race + GETTING_HOME * home_chance(space, hand, far_end)

    return value
