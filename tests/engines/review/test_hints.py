import pytest

import engines
from engines import hints
from engines.hints import Hint, find_hint
from tests.engines.review.blunders import planted


def position(game):
    view = planted(game).view
    return view, engines.sample_match(view, 1).legal_actions(0)


@pytest.mark.parametrize("game", engines.GAMES)
def test_a_hint_compares_its_advice_with_another_legal_action(game):
    view, actions = position(game)
    hint = find_hint(view, actions, seed=1)
    assert hint.action in actions
    assert hint.alternative in actions
    assert hint.action not in (hint.alternative, planted(game).action)
    assert 0 <= hint.alternative_chance <= hint.chance <= 1


@pytest.mark.parametrize(
    ("chances", "advised", "alternative", "figures"),
    [
        pytest.param([0.3, 0.29, 0.2], 0, 2, (0.3, 0.2), id="the best that is clearly worse"),
        pytest.param([0.3, 0.31, 0.29], 0, 1, (0.3, 0.3), id="noise does not overrule the bot"),
        pytest.param([0.3, 0.1, 0.4], 2, 0, (0.4, 0.3), id="a clear difference does"),
    ],
)
def test_the_advice_is_the_bot_s_unless_another_action_is_clearly_better(
    chances, advised, alternative, figures, monkeypatch
):
    view, actions = position("top-race")
    monkeypatch.setattr(engines.Bot, "choose", lambda *_: actions[0])
    monkeypatch.setattr(hints, "analyse_worlds", lambda *_, **__: [[c] * 20 for c in chances])
    hint = find_hint(view, actions[:3], seed=1)
    assert (hint.action, hint.alternative) == (actions[advised], actions[alternative])
    assert (hint.chance, hint.alternative_chance) == figures


def test_an_only_action_needs_no_figures():
    view, actions = position("top-race")
    assert find_hint(view, actions[:1], seed=1) == Hint(actions[0])
