"""Write the transcripts of the games named, or of all."""

import sys

from engines.registry import GAMES, find_game
from tests.engines.transcripts import FOLDER, transcripts

try:
    games = [find_game(name) for name in sys.argv[1:] or GAMES]
except ValueError as error:
    sys.exit(str(error))

for game in games:
    (FOLDER / game.id).mkdir(exist_ok=True)
    for path, text in transcripts(game).items():
        path.write_text(text, encoding="utf-8", newline="\n")
        print(path)
