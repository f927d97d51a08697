"""A match can be sampled from any view, and an analysis depends on the view alone."""

import json

import engines
from tests.engines.conformance.playthrough import MAX_MOVES, canonical_json, sent_to_viewer

ANALYSED_KINDS = 4
LEAST_EFFORT = 0.001


def a_sampled_match_tells_its_viewer_the_same(play):
    """But for what comes of a match's past: the count of its events, and an undo."""
    rng = play.rng()
    for real in [*(moment.match() for moment in play.sample), play.end()]:
        for viewer in {*real.waiting[:1], rng.choice(play.viewers)}:
            world = _sample(real, viewer, rng.below(1000))
            play.table.kit.pieces(world.state)
            told, truth = sent_to_viewer(world, viewer), sent_to_viewer(real, viewer)
            for name in truth.keys() - {"event count", "extra actions"}:
                assert canonical_json(told[name]) == canonical_json(truth[name]), f"{viewer}"


def a_sampled_match_is_dealt_by_its_seed(play):
    real = play.moments[0].match()
    first, again, other = (_sample(real, None, seed).state for seed in (1, 1, 2))
    assert first == again != other


def a_sampled_match_can_be_saved_and_played_to_the_end(play):
    rng = play.rng()
    world = _sample(rng.choice(play.sample).match(), rng.choice(play.viewers), 1)
    world = engines.load_match(world.dumps())
    for _ in range(MAX_MOVES):
        if world.over:
            break
        seat = rng.choice(world.waiting)
        world.play(seat, rng.choice(world.legal_actions(seat)))
    play.table.kit.pieces(world.state)
    assert len(world.results) == world.players


def a_redeal_changes_no_analysis(play):
    rng, moments = play.rng(), play.sample.copy()
    rng.shuffle(moments)
    for moment in list({m.action["type"]: m for m in moments}.values())[:ANALYSED_KINDS]:
        real, world = moment.match(), moment.match()
        play.table.kit.redeal(world.state, moment.seat, rng)
        chances = _analyse(real, moment)
        assert all(0 <= chance <= 1 for chance in chances), moment
        assert _analyse(world, moment) == chances, moment


def the_chances_of_winning_add_up_to_one(play):
    for match in [*(moment.match() for moment in play.sample), play.end()]:
        chances = engines.win_chances(match)
        assert len(chances) == match.players
        assert min(chances) >= 0, match
        assert round(sum(chances), 9) == 1, match


def _sample(match, viewer, seed):
    """Through JSON, as a bot on a socket would get its view."""
    view = json.loads(json.dumps(match.view(viewer), sort_keys=True))
    try:
        world = engines.sample_match(view, seed)
    except ValueError as error:
        raise AssertionError(f"the view of {viewer} in {match} is refused") from error
    assert view == match.view(viewer), "sampling changed the view"
    return world


def _analyse(match, moment):
    actions = match.legal_actions(moment.seat)
    chosen = [moment.action, actions[0], actions[-1]]
    return engines.analyse(match.view(moment.seat), chosen, seed=1, effort=LEAST_EFFORT)
