import pytest

import engines
from tests.engines.transcripts import FOLDER, transcripts


@pytest.mark.parametrize("game", engines.GAMES.values(), ids=engines.GAMES)
def test_the_rules_still_give_the_committed_games(game):
    advice = f"If the change is meant, run: python -m tests.engines.transcripts {game.id}"
    played = transcripts(game)
    assert set((FOLDER / game.id).glob("*.txt")) == set(played), advice
    for path, text in played.items():
        assert text.splitlines() == path.read_text(encoding="utf-8").splitlines(), advice
