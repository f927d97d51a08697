"""What a game hands out is plain data of its own, and what it saves comes back."""

from dataclasses import fields, is_dataclass
from math import isfinite

import engines
from engines.patches import apply_patch, diff
from engines.records.writing import Views
from tests.engines.conformance.playthrough import actions_and_previews, canonical_json, fresh

MATCH_KEYS = {"game", "players", "options", "waiting", "results", "seat", "me"}
MOVES_AHEAD = 12


def answers_are_ready_for_json(play):
    _check_events(play.table.new_match().opening_events, play)
    for moment in play.moments:
        _check_events(moment.events, play)
    for match in [*(moment.match() for moment in play.sample), play.end()]:
        assert not MATCH_KEYS & match.game.public_view(match.state).keys()
        for viewer in play.viewers:
            offered = actions_and_previews(match, viewer)
            _check_plain(match.view(viewer), "view")
            _check_plain(offered["actions"], "actions")
            _check_plain(offered["previews"], "previews", floats=True)


def answers_share_nothing_with_the_state_or_each_other(play):
    match, sampled = play.table.new_match(), {moment.number for moment in play.sample}
    held = {}
    _claim(held, match.opening_events, "the opening events")
    for moment in play.moments:
        action = fresh(moment.action)
        _claim(held, action, "an action that was played")
        if moment.number in sampled:
            for _ in range(2):
                _claim(held, match.view(moment.seat), "a view")
                _claim(held, actions_and_previews(match, moment.seat), "the actions and previews")
            _check_state_is_apart(match, held)
        _claim(held, match.play(moment.seat, action), "the events")
        if moment.number in sampled:
            _check_state_is_apart(match, held)
    for _ in range(2):
        _claim(held, match.view(0), "the last view")
    _check_state_is_apart(match, held)


def statistics_have_a_whole_figure_for_each_seat(play):
    match = play.table.new_match()
    events = match.opening_events + [event for moment in play.moments for event in moment.events]
    public, seats = fresh(engines.visible(events, None)), play.table.players
    whole, early = (match.game.statistics(seats, part) for part in (public, public[:20]))
    assert list(whole) == list(early)
    for name, figures in [*whole.items(), *early.items()]:
        assert [type(figure) for figure in figures] == [int] * seats, name
        assert min(figures) >= 0, name
    assert public == engines.visible(events, None), "counting changed the events"


def patches_rebuild_every_view(play):
    match = play.table.new_match()
    old = _views(match)
    rebuilt = fresh(old)
    for moment, _ in play.replay(match):
        new = _views(match)
        rebuilt = apply_patch(rebuilt, diff(old, new))
        assert canonical_json(rebuilt) == canonical_json(new), moment
        old = new


def a_private_view_that_is_said_to_be_kept_is_the_same(play):
    match = play.table.new_match()
    views = Views.of(match)
    for moment, _ in play.replay(match):
        views = views.after_move(moment.match(), match)
        assert views == Views.of(match), moment


def the_same_seed_and_moves_give_the_same_game(play):
    _check_future(play, play.table.new_match(), 0, len(play.moments))


def a_saved_match_has_the_same_future(play):
    middle = play.sample[len(play.sample) // 2]
    for moment in play.sample:
        match = moment.match()
        loaded = engines.load_match(match.dumps())
        assert loaded.snapshot() == match.snapshot(), moment
        moves = len(play.moments) if moment is middle else MOVES_AHEAD
        _check_future(play, loaded, moment.number, moves)
    assert engines.load_match(play.end().dumps()).view(0) == play.end().view(0)


def a_copy_has_the_same_future_and_leaves_the_original_alone(play):
    match = play.table.new_match()
    for moment in play.moments:
        original, match = match, match.copy()
        assert match.play(moment.seat, fresh(moment.action)) == moment.events, moment
        assert original.snapshot() == moment.match().snapshot(), moment
    assert match.snapshot() == play.end().snapshot()


def _views(match):
    views = Views.of(match)
    return {"public": views.public, "private": views.private}


def _check_future(play, match, start, moves):
    for moment, events in play.replay(match, start, moves):
        assert events == moment.events, moment
    later = play.moments[start + moves :]
    assert match.snapshot() == (later[0].match() if later else play.end()).snapshot()


def _check_events(events, play):
    _check_plain(events, "events")
    for event in events:
        assert type(event["type"]) is str
        assert set(event.get("audience", ())) <= set(range(play.table.players)), event


def _check_plain(value, path, floats=False):
    if type(value) is dict:
        for key, item in value.items():
            assert type(key) is str, f"{path} has the key {key!r}"
            _check_plain(item, f"{path}.{key}", floats)
    elif type(value) is list:
        for item in value:
            _check_plain(item, f"{path}[]", floats)
    elif type(value) is float:
        assert floats, f"{path} is a float"
        assert isfinite(value), f"{path} is {value}"
    else:
        assert value is None or type(value) in (str, int, bool), f"{path} is {value!r}"


def _claim(held, answer, name):
    """`held` keeps each part alive, so that its id cannot be used again."""
    for part in _mutable_parts(answer):
        assert id(part) not in held, f"{part!r} is in {name} and in {held[id(part)][0]}"
        held[id(part)] = (name, part)


def _check_state_is_apart(match, held):
    for part in _mutable_parts(match.snapshot()):
        assert id(part) not in held, f"{part!r} is in the state and in {held[id(part)][0]}"


def _mutable_parts(value):
    parts, queue = [], [value]
    for item in queue:
        if type(item) in (list, dict):
            parts.append(item)
            queue += item.values() if type(item) is dict else item
        elif type(item) is tuple:
            queue += item
        elif type(item) not in (int, str) and is_dataclass(item):
            queue += [getattr(item, field.name) for field in fields(item)]
    return parts
