"""Nobody is told what they cannot know: worlds that differ only in that look the same."""

from itertools import islice

from engines import IllegalAction, visible
from tests.engines.conformance.playthrough import (
    actions_and_previews,
    canonical_json,
    fresh,
    sent_to_viewer,
)

WORLDS = 3
WORLDS_IN_DOUBT = 200
OPENINGS = 8


def a_redeal_changes_nothing_that_a_viewer_is_told(play):
    rng, kit, changed = play.rng(), play.table.kit, False
    for moment in play.sample:
        real = moment.match()
        for viewer in play.viewers:
            world = _redealt(play, moment, viewer, rng)
            kit.pieces(world.state)
            changed = changed or world.state != real.state
            assert sent_to_viewer(world, viewer) == sent_to_viewer(real, viewer), (
                f"{viewer} at {moment}"
            )
    assert changed, "the kit's redeal does nothing"


def a_refusal_tells_no_secret(play):
    rng = play.rng()
    for moment in play.sample:
        real = moment.match()
        seat = rng.below(real.players)
        world = _redealt(play, moment, seat, rng)
        for other in play.sample:
            assert _answer(world, seat, other.action) == _answer(real, seat, other.action), moment


def a_public_decision_holds_no_secret(play):
    """Not even one of the seat's own: on a shared device, everybody sees it made."""
    rng = play.rng()
    for moment in play.sample:
        real, seat = moment.match(), moment.seat
        if seat in real.waiting and real.game.is_public_decision(real.state, seat):
            world = _redealt(play, moment, None, rng)
            assert world.game.is_public_decision(world.state, seat), moment
            assert actions_and_previews(world, seat) == actions_and_previews(real, seat), moment
            real.play(seat, real.legal_actions(seat)[0])
            assert not real.can_withdraw(seat), moment


def events_tell_no_more_than_the_views_after_them(play):
    """A move may uncover a secret, but then there are redeals in which the view differs too."""
    rng = play.rng()
    for moment in play.sample:
        for viewer in (None, rng.below(play.table.players)):
            view, events = _outcome(moment.match(), moment, viewer)
            outcomes = _outcomes_elsewhere(play, moment, viewer, rng)
            first = list(islice(outcomes, WORLDS))
            told = [other for _, other in first if other != events]
            if told and all(other == view for other, _ in first):
                uncovered = any(other != view for other, _ in outcomes)
                assert uncovered, f"{viewer} is told {events} or {told[0]} at {moment}"


def the_opening_events_tell_no_more_than_the_first_view(play):
    told = {}
    for seed in range(OPENINGS):
        match = play.table.new_match(seed)
        for viewer in play.viewers:
            events = visible(match.opening_events, viewer)
            assert told.setdefault(canonical_json(match.view(viewer)), events) == events


def _redealt(play, moment, viewer, rng):
    world = moment.match()
    play.table.kit.redeal(world.state, viewer, rng)
    return world


def _answer(match, seat, action):
    try:
        return match.check(seat, action)
    except IllegalAction as error:
        return error.code, str(error)


def _outcome(match, moment, viewer, action=None):
    events = match.play(moment.seat, fresh(action or moment.action))
    return match.view(viewer), (visible(events, viewer), len(events))


def _outcomes_elsewhere(play, moment, viewer, rng):
    """The same move in redealt worlds; or, where the new hand does not allow it, the nearest."""

    def likeness(action):
        return sum(action.get(name) == value for name, value in moment.action.items())

    for _ in range(WORLDS_IN_DOUBT):
        world = _redealt(play, moment, viewer, rng)
        alike = [a for a in world.legal_actions(moment.seat) if a["type"] == moment.action["type"]]
        if alike:
            yield _outcome(world, moment, viewer, max(alike, key=likeness))
