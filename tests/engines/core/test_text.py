"""`str(match)`, and the words for an action."""

import pytest

import engines
from tests.support.sprint import sprint

TABLES = [
    (game.id, game.max_players, {**preset.options, **more})
    for game in engines.GAMES.values()
    for preset in game.presets.values()
    for more in ([{}, {"rules": "engine"}] if preset.options.get("weather") else [{}])
    if preset.series == 1
]


@pytest.mark.parametrize(("game", "players", "options"), TABLES, ids=str)
def test_every_position_fits_a_terminal_and_every_action_has_words(game, players, options):
    match, rng = engines.new_match(game, players, 1, options), engines.Rng.seeded(1)
    while not match.over:
        seat = match.waiting[0]
        action = rng.choice(match.legal_actions(seat))
        text, words = match.text(seat), match.game.action_text(action, match.preview(seat, action))
        assert text.isascii()
        assert max(map(len, text.splitlines())) <= 80
        assert "None" not in text + words
        match.play(seat, action)
    assert f"won by seat {match.results[0].seat}" in str(match).replace("seats", "seat")


@pytest.mark.parametrize("game", ["top-race", "dynamic-racing"])
def test_only_a_seat_s_own_text_shows_its_secrets(game):
    match = engines.new_match(game, 3, seed=1)
    redealt = engines.sample_match(match.view(None), seed=2)
    assert str(match) == str(redealt)
    assert match.text(0) != redealt.text(0)


def test_a_game_that_draws_nothing_gets_a_heading():
    assert (
        str(engines.new_match(sprint.GAME.id, 2, 1)) == "Sprint, 2 players, waiting for seats 0, 1"
    )


def test_a_circuit_shows_its_corners_and_cars():
    lines = str(engines.new_match("dynamic-racing", 3, seed=2)).splitlines()
    assert lines[:2] == [
        "Dynamic Racing, 3 players, waiting for seats 0, 1, 2",
        "Polder Ring, round 1",
    ]
    assert lines[3].split() == ["6", "3", "5"]
    assert lines[3].index("6") == lines[4].index("|") == 2 * 7
    assert lines[7:9] == [" . . . . . . . . 1 0", " . . . . . . . . . 2"]
