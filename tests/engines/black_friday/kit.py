"""What the conformance suite needs to know about Black Friday."""

from collections import Counter

from engines.black_friday.choices import legal_actions
from engines.black_friday.state import CHIPS_PER_COLOUR, COLOURS, FULL_HAND, START


def redeal(state, seat, rng):
    """Change the deals to come, and what everybody else has sealed."""
    state.rng = rng.fork()
    for other, shopper in enumerate(state.shoppers):
        if other != seat and shopper.sealed is not None:
            shopper.sealed = rng.choice(legal_actions(state, other))


def pieces(state):
    """Check that no chip, card or meeple is lost, duplicated or misplaced."""
    far_end = state.setup.far_end
    in_stacks = [chip for stack in state.stacks for chip in stack]
    held = [chip for shopper in state.shoppers for chip in shopper.chips]
    in_play = Counter(in_stacks + held)
    kept = 0
    if state.lap > 1:
        kept = sum(finish.chips.count("white") for finish in state.finishes[state.lap - 2])
    assert set(in_play) <= set(COLOURS)
    assert max(in_play.values()) <= CHIPS_PER_COLOUR
    all_chips = len(COLOURS) * CHIPS_PER_COLOUR
    assert in_play.total() == min(far_end * (len(state.shoppers) + 1) + kept, all_chips)
    assert len(state.stacks) == far_end + 1
    assert not state.stacks[START]

    for shopper in state.shoppers:
        assert START <= shopper.space <= far_end
        assert list(shopper.hand) == sorted(set(shopper.hand) & set(FULL_HAND))
        assert shopper.home_turn is None or (state.pivoted and shopper.space == START)
    assert len({len(s.hand) for s in state.shoppers if s.home_turn is None}) <= 1
