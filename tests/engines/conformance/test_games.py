"""Every registered game keeps every invariant. Choose with `-k`, as in `-k "top-race and 2p"`."""

import json
from functools import lru_cache
from itertools import product

import pytest

import engines
from engines.records import Recorder
from tests.engines.conformance.invariants import ANALYSIS_INVARIANTS, BOT_INVARIANTS, INVARIANTS
from tests.engines.conformance.playthrough import MAX_MOVES, Playthrough
from tests.engines.conformance.tables import (
    a_few_tables,
    every_combination,
    paired_tables,
    series_table,
)
from tests.support.examples import ROOT
from tests.support.sprint import registered, sprint

WIRE_BYTES_PER_MOVE = 280

GAMES = [*engines.GAMES.values(), sprint.GAME]
playthrough = lru_cache(maxsize=1)(Playthrough)
each_game = pytest.mark.parametrize("game", engines.GAMES.values(), ids=engines.GAMES)


def cases(tables_of, invariants):
    return [
        pytest.param(table, invariant, id=f"{table}-{invariant.__name__}")
        for game in GAMES
        for table, invariant in product(tables_of(game), invariants)
    ]


@pytest.mark.parametrize(
    ("table", "invariant"),
    cases(paired_tables, INVARIANTS) + cases(a_few_tables, BOT_INVARIANTS + ANALYSIS_INVARIANTS),
)
def test_invariant(table, invariant):
    with registered():
        invariant(playthrough(table))


@pytest.mark.parametrize("invariant", INVARIANTS + ANALYSIS_INVARIANTS)
@each_game
def test_invariant_in_a_series(game, invariant):
    invariant(playthrough(series_table(game)))


@pytest.mark.parametrize(
    "table",
    [table for game in engines.GAMES.values() for table in every_combination(game)],
    ids=str,
)
def test_any_combination_of_options_plays_to_the_end(table):
    match, rng = table.new_match(), engines.Rng.seeded(table.seed).fork()
    for _ in range(MAX_MOVES):
        if match.over:
            break
        seat = rng.choice(match.waiting)
        match.play(seat, rng.choice(match.legal_actions(seat)))
    table.kit.pieces(match.state)
    assert len(match.results) == table.players


@each_game
def test_the_tables_cover_every_size_and_option(game):
    sizes = range(game.min_players, game.max_players + 1)
    for name, option in game.options.items():
        if option.choices:
            met = {(table.players, table.options[name]) for table in paired_tables(game)}
            assert met == set(product(sizes, option.choices))
            assert {table.options[name] for table in a_few_tables(game)} == set(option.choices)
    assert {table.players for table in a_few_tables(game)} == set(sizes)


@each_game
def test_a_game_introduces_itself_and_its_options(game):
    assert all([game.title, game.summary, game.credit, game.minutes])
    assert set(game.strategies) == set(engines.LEVELS)
    for name, option in game.options.items():
        assert all([option.label, option.help])
        assert option.check(name, option.default, None) == option.default
    for preset in game.presets.values():
        assert all([preset.label, preset.description])
        assert engines.new_match(game.id, game.min_players, 1, preset.options)


@each_game
def test_every_track_has_a_drawing_and_no_other_has(game):
    for track in game.options["track"].choices if "track" in game.options else ():
        assert json.loads(json.dumps(game.geometry(track), allow_nan=False))
    with pytest.raises(KeyError):
        game.geometry("no such track")


@each_game
def test_a_game_s_page_names_its_options_actions_events_and_statistics(game):
    names = {*game.options, *game.statistics(game.min_players, [])}
    for table in a_few_tables(game):
        moments = playthrough(table).moments
        events = table.new_match().opening_events + [e for m in moments for e in m.events]
        names |= {item["type"] for item in events + [moment.action for moment in moments]}
    paths = (ROOT / "docs" / "games").glob(f"{game.id}*.md")
    page = "".join(path.read_text(encoding="utf-8") for path in paths)
    assert {name for name in names if f"`{name}`" not in page and f'"{name}"' not in page} == set()


@each_game
def test_a_move_is_small_on_the_wire(game):
    sizes = []
    for seed in range(3):
        match = engines.new_match(game.id, min(4, game.max_players), seed)
        recorder, bot = Recorder(match), engines.Bot("normal", seed)
        while not match.over:
            seat = match.waiting[0]
            recorder.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))
        for step in recorder.steps:
            parts = step["view"], engines.visible(step["events"], None)
            sizes.append(sum(len(json.dumps(part, separators=(",", ":"))) for part in parts))
    assert sum(sizes) / len(sizes) <= WIRE_BYTES_PER_MOVE
