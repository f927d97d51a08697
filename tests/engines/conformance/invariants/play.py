"""A game can be played to its end, by legal moves alone."""

from math import isfinite

from engines import IllegalAction
from tests.engines.conformance.mutations import GARBAGE, mutations
from tests.engines.conformance.playthrough import actions_and_previews, canonical_json, fresh

ACTIONS_TRIED = 40


def random_play_ends_with_a_place_for_every_seat(play):
    match = play.end()
    results = match.results
    assert sorted(result.seat for result in results) == list(range(match.players))
    places = [result.place for result in results]
    assert places == [sorted(places).index(place) + 1 for place in sorted(places)]
    assert all(type(result.score) is int for result in results)
    for seat in range(match.players):
        assert _refusal(match, seat, play.moments[-1].action).code == "game_over"
        assert not match.can_withdraw(seat)


def a_waited_for_seat_has_legal_actions_and_none_twice(play):
    for moment in play.sample:
        match = moment.match()
        assert match.waiting == [s for s in range(match.players) if s in match.waiting], moment
        for seat in match.waiting:
            actions = match.legal_actions(seat)
            assert 0 < len(actions) == len(set(map(canonical_json, actions))), moment
            assert not match.can_withdraw(seat), moment
            pace = match.game.pace(match.state, seat)
            assert isfinite(pace), moment
            assert pace >= 0, moment


def pieces_are_conserved(play):
    match, pieces = play.table.new_match(), play.table.kit.pieces
    pieces(match.state)
    for _ in play.replay(match):
        pieces(match.state)


def every_legal_action_can_be_played(play):
    rng, pieces = play.rng(), play.table.kit.pieces
    for moment in play.sample:
        match = moment.match()
        actions = match.legal_actions(moment.seat)
        for action in actions:
            assert canonical_json(match.check(moment.seat, fresh(action))) == canonical_json(
                action
            ), moment
        for action in (actions[0], actions[-1], rng.choice(actions)):
            match = moment.match()
            match.play(moment.seat, action)
            pieces(match.state)


def every_extra_action_can_be_played_and_is_not_a_legal_one(play):
    for moment in play.sample:
        for action in moment.match().extra_actions(moment.seat):
            match = moment.match()
            assert action not in match.legal_actions(moment.seat), moment
            assert canonical_json(match.check(moment.seat, fresh(action))) == canonical_json(
                action
            ), moment
            assert isinstance(match.preview(moment.seat, action), dict), moment
            match.play(moment.seat, action)
            play.table.kit.pieces(match.state)


def an_illegal_action_is_refused_and_changes_nothing(play):
    rng = play.rng()
    for moment in play.sample:
        match = moment.match()
        offered = match.legal_actions(moment.seat) + match.extra_actions(moment.seat)
        legal = {canonical_json(action) for action in offered}
        theirs = [action for seat in match.waiting for action in match.legal_actions(seat)]
        candidates = [
            *GARBAGE,
            *mutations(moment.action),
            *mutations(theirs[-1]),
            *(rng.choice(theirs) for _ in range(ACTIONS_TRIED)),
            *(rng.choice(play.moments).action for _ in range(ACTIONS_TRIED)),
            *(other.action for other in play.sample),
        ]
        for candidate in candidates:
            _check_or_refusal(match, moment, candidate, legal)
        assert match.snapshot() == moment.match().snapshot(), moment


def a_seat_that_is_not_waited_for_cannot_move(play):
    for moment in play.sample:
        match = moment.match()
        for seat in set(range(match.players)) - set(match.waiting):
            assert match.legal_actions(seat) == [], moment
            for action in (moment.action, *mutations(moment.action), *GARBAGE):
                assert _refusal(match, seat, action), moment
        assert match.snapshot() == moment.match().snapshot(), moment


def looking_changes_nothing(play):
    for moment in play.sample:
        match = moment.match()
        for viewer in play.viewers:
            match.view(viewer)
            actions_and_previews(match, viewer)
        match.game.pace(match.state, moment.seat)
        assert match.snapshot() == moment.match().snapshot(), moment


def a_preview_is_the_same_alone_as_among_others(play):
    for moment in play.sample:
        match = moment.match()
        pairs = list(zip(*actions_and_previews(match, moment.seat).values(), strict=True))
        for action, preview in pairs[:: 1 + len(pairs) // 5]:
            assert match.preview(moment.seat, action) == preview, moment


def _check_or_refusal(match, moment, candidate, legal):
    try:
        accepted = match.check(moment.seat, candidate)
    except IllegalAction as error:
        message = str(error)
    except Exception as error:
        raise AssertionError(f"{candidate!a} raised {error!r} at {moment}") from error
    else:
        assert canonical_json(accepted) in legal, f"{candidate!a} was accepted at {moment}"
        assert _unordered(accepted) == _unordered(candidate), f"{candidate!a} at {moment}"
        return
    assert message.encode(errors="ignore").decode() == message, f"unsendable: {message!a}"
    assert 0 < len(message) < 300, moment
    assert canonical_json(candidate) not in legal, f"{candidate!a} was refused at {moment}"


def _unordered(action):
    return {
        name: sorted(map(canonical_json, value)) if type(value) is list else canonical_json(value)
        for name, value in action.items()
    }


def _refusal(match, seat, action):
    try:
        match.play(seat, action)
    except IllegalAction as error:
        return error
    raise AssertionError(f"seat {seat} was allowed {action!a}")
