"""One random game, kept move by move, for the invariants to examine."""

import pickle
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from engines import Match, Rng, visible
from engines.codec import encode

MAX_MOVES = 5000
SAMPLE_SIZE = 16
MAX_KINDS = 32
"""Where symbols combine into more kinds of moment than this, each type of action is one kind."""


@dataclass(frozen=True)
class Moment:
    """A position, and the move that was made in it."""

    number: int
    seat: int
    action: dict
    events: list = field(repr=False)
    kind: tuple = field(repr=False)
    frozen: bytes = field(repr=False)

    def match(self):
        return unpickled(self.frozen)


class Playthrough:
    def __init__(self, table):
        self.table = table
        self.viewers = [None, *range(table.players)]
        self.moments = []
        match, rng = table.new_match(), self.rng()
        while not match.over:
            assert len(self.moments) < MAX_MOVES, "random play does not end"
            self.moments.append(_move_at_random(match, rng, len(self.moments)))
        self._end = pickled(match)

    def __repr__(self):
        return f"<Playthrough of {self.table}, seed {self.table.seed}>"

    def rng(self):
        return Rng.seeded(self.table.seed).fork()

    def end(self):
        return unpickled(self._end)

    @cached_property
    def sample(self):
        """A moment of each kind, so that no rare phase is missed, and others to make up numbers."""
        kinds, too_many = defaultdict(list), len({m.kind for m in self.moments}) > MAX_KINDS
        for moment in self.moments:
            kinds[moment.action["type"] if too_many else moment.kind].append(moment)
        rng = self.rng()
        chosen = [self.moments[0], self.moments[-1], *map(rng.choice, kinds.values())]
        chosen += [rng.choice(self.moments) for _ in range(SAMPLE_SIZE - len(chosen))]
        return [self.moments[number] for number in sorted({m.number for m in chosen})]

    def sealings(self):
        """The sampled moments in which a choice was sealed."""
        return [m for m in self.sample if seals(m.match(), m.seat, m.action)]

    def replay(self, match, start=0, moves=MAX_MOVES):
        """Make the same moves on another match, and yield each moment with its events there."""
        for moment in self.moments[start : start + moves]:
            yield moment, match.play(moment.seat, fresh(moment.action))


def _move_at_random(match, rng, number):
    frozen, waiting = pickled(match), match.waiting
    seat = rng.choice(waiting)
    actions = match.legal_actions(seat)
    assert actions, f"seat {seat} is waited for at move {number}, and has no legal action"
    # The type is drawn first, or one `pass` among forty bids would hardly ever be tried.
    types = sorted({action["type"] for action in actions})
    wanted = rng.choice(types)
    action = rng.choice([action for action in actions if action["type"] == wanted])
    events = match.play(seat, fresh(action))
    company = (len(waiting) > 1, any(map(match.can_withdraw, range(match.players))))
    kind = (wanted, tuple(types), company, events[-1]["type"] if events else None)
    return Moment(number, seat, fresh(action), fresh(events), kind, frozen)


def pickled(match):
    """Pickled, so that the suite leans on neither `copy` nor `dumps`, which it is to check."""
    return pickle.dumps(match.snapshot())


def unpickled(frozen):
    return Match(pickle.loads(frozen))


def clone(match):
    return unpickled(pickled(match))


def fresh(value):
    return pickle.loads(pickle.dumps(value))


def seals(match, seat, action):
    trial = clone(match)
    trial.play(seat, fresh(action))
    return trial.can_withdraw(seat)


def actions_and_previews(match, seat):
    """A seat's legal actions and their previews."""
    actions = [] if seat is None else match.legal_actions(seat)
    previews = match.game.previews(match.state, seat, actions) if actions else []
    return {"actions": actions, "previews": previews}


def sent_to_viewer(match, viewer, events=()):
    """All that a viewer is told."""
    return {
        "view": match.view(viewer),
        "events": visible(events, viewer),
        "event count": match.snapshot().event_count,
        "can withdraw": viewer is not None and match.can_withdraw(viewer),
        "extra actions": viewer is not None and match.extra_actions(viewer),
        **actions_and_previews(match, viewer),
    }


def canonical_json(value):
    """Canonical JSON, which unlike `==` tells 1 from True and from 1.0."""
    return encode(value)
