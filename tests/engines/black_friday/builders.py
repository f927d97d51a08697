"""Helpers that set up a Black Friday position and play steps in it."""

import engines
from engines.black_friday.state import COLOURS, Finish

_BY_LETTER = {colour[0]: colour for colour in COLOURS}


def chips(letters):
    """Chips by initial: `yyg` is two yellow and a green."""
    return tuple(sorted(_BY_LETTER[letter] for letter in letters))


def finish(letters="", home=None, out=0):
    return Finish(chips(letters), out, home)


def table(*spaces, pivoted=False, stacks=None, youngest_first=None, lap=1, options=None, **by_seat):
    """A match with meeples on these spaces, and no chips in the aisle other than `stacks`.

    Other keywords set a field of each shopper, as in `score=[10, 0]`.
    """
    order = youngest_first or list(range(len(spaces)))
    match = engines.new_match(
        "black-friday", len(spaces), 1, {"youngest_first": order, **(options or {})}
    )
    state = match.state
    state.pivoted, state.lap = pivoted, lap
    state.stacks = [chips((stacks or {}).get(space, "")) for space in range(len(state.stacks))]
    for field, values in {"space": spaces, **by_seat}.items():
        for shopper, value in zip(state.shoppers, values, strict=True):
            setattr(shopper, field, chips(value) if field == "chips" else value)
    return match


def play(match, *cards):
    """The waited-for seats play these cards."""
    return _play_all(match, [{"type": "play", "card": card} for card in cards])


def move(match, *spaces):
    return _play_all(match, [{"type": "move", "to": space} for space in spaces])


def take(match, *colours):
    """The waited-for seats take these colours; None passes."""
    return _play_all(
        match, [{"type": "take", "colour": c} if c else {"type": "pass"} for c in colours]
    )


def _play_all(match, actions):
    pairs = zip(match.waiting, actions, strict=True)
    return [event for seat, action in pairs for event in match.play(seat, action)]


def seat_values(match, field):
    """One field of every seat, as a spectator sees it."""
    return [seat[field] for seat in match.view(None)["seats"]]


def destinations(match, seat):
    return [action["to"] for action in match.legal_actions(seat)]


def event_types(events):
    return [event["type"] for event in events]
