"""A sealed choice is secret, can be taken back, and counts the same whenever it arrives."""

from tests.engines.conformance.playthrough import (
    actions_and_previews,
    canonical_json,
    fresh,
    seals,
    sent_to_viewer,
)


def withdrawing_restores_the_position(play):
    for moment in play.sealings():
        match = moment.match()
        match.play(moment.seat, fresh(moment.action))
        match.withdraw(moment.seat)
        assert match.state == moment.match().state, moment


def sealing_and_withdrawing_leave_other_seats_alone(play):
    for moment in play.sealings():
        match = moment.match()
        before = _unaffected(match, moment.seat)
        match.play(moment.seat, fresh(moment.action))
        assert moment.seat not in match.waiting, moment
        assert _unaffected(match, moment.seat) == before, moment
        for seat in filter(match.can_withdraw, range(match.players)):
            before = _unaffected(match, seat)
            match.withdraw(seat)
            assert seat in match.waiting, moment
            assert _unaffected(match, seat) == before, moment


def which_choice_was_sealed_shows_to_its_seat_alone(play):
    rng = play.rng()
    for moment in play.sealings():
        actions = moment.match().legal_actions(moment.seat)
        own, others = _after_sealing(play, moment, moment.action)
        for action in (actions[0], actions[-1], rng.choice(actions)):
            if action != moment.action and seals(moment.match(), moment.seat, action):
                own_now, others_now = _after_sealing(play, moment, action)
                assert others_now == others, f"{action} instead of {moment}"
                assert own_now != own, f"the seat cannot see what it sealed at {moment}"


def the_order_of_arrival_is_irrelevant(play):
    rng = play.rng()
    for moment in play.sealings():
        match = moment.match()
        choices = [(seat, rng.choice(match.legal_actions(seat))) for seat in match.waiting]
        if not all(seals(match, *choice) for choice in choices):
            continue
        shuffled = choices.copy()
        rng.shuffle(shuffled)
        # Events that only tell of a sealing come in the order of arrival, and rightly so.
        notices = [e for choice in choices for e in _arrive(moment.match(), [choice])[1]]
        first, *rest = (
            _arrive(moment.match(), order, notices) for order in (choices, choices[::-1], shuffled)
        )
        assert rest == [first, first], moment


def _unaffected(match, but):
    others = (seat for seat in range(match.players) if seat != but)
    private = [(match.private_view(seat), actions_and_previews(match, seat)) for seat in others]
    return match.game.public_view(match.state), private


def _after_sealing(play, moment, action):
    """What the seat sees, and what all others are told as it seals and as it withdraws."""
    match = moment.match()
    others = [viewer for viewer in play.viewers if viewer != moment.seat]
    events = match.play(moment.seat, fresh(action))
    own = match.private_view(moment.seat)
    told = [sent_to_viewer(match, viewer, events) for viewer in others]
    events = match.withdraw(moment.seat)
    return own, told + [sent_to_viewer(match, viewer, events) for viewer in others]


def _arrive(match, choices, notices=()):
    events = [event for seat, action in choices for event in match.play(seat, fresh(action))]
    unnumbered = (canonical_json({**event, "n": 0}) for event in events)
    return match.state, [event for event in unnumbered if event not in notices]
