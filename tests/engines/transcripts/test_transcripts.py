import pytest

import engines
from tests.engines.transcripts import transcripts


@pytest.mark.parametrize("game", engines.GAMES.values(), ids=engines.GAMES)
def test_the_rules_still_give_the_committed_games(game):
    advice = f"If the change is meant, run: python -m tests.engines.transcripts {game.id}"
    for path, text in transcripts(game).items():
        assert path.exists(), advice
        assert text.splitlines() == path.read_text(encoding="utf-8").splitlines(), advice
