"""Records of games, and ways to forge them."""

import json
from itertools import count, islice
from pathlib import Path

import engines
from engines.codec import checksum
from engines.records import Recorder

SAMPLES = {
    f"{path.parent.name}-{path.stem}": path
    for path in sorted(Path(__file__).parents[1].glob("formats/version-*/*.record.json"))
}
"""The records that each release wrote."""


def recorded(game, players, seed=1, options=None, names=None, moves=None, careful=()):
    """The record of a random game, in which the first sealed choice is taken back once.

    With `moves`, the game is stopped after that many. The `careful` seats play as normal bots.
    """
    match = engines.new_match(game, players, seed, options)
    recorder, bot, withdrawn = Recorder(match), engines.Bot("random", seed), False
    normal = engines.Bot("normal", seed)
    for _ in islice(count(), moves):
        if match.over:
            break
        seat = match.waiting[0]
        player = normal if seat in careful else bot
        recorder.play(seat, player.choose(match.view(seat), match.legal_actions(seat)))
        if not withdrawn and match.can_withdraw(seat):
            recorder.withdraw(seat)
            withdrawn = True
    return recorder.record(names)


def edited(record, path, value):
    """A copy with one value set or, for `...`, removed. The checksum stays as it was."""
    parent = copy = json.loads(json.dumps(record))
    for key in path[:-1]:
        parent = parent[key]
    if value is ...:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return copy


def signed(record):
    """The record with a checksum that fits, as a careful forger would leave it."""
    contents = {key: value for key, value in record.items() if key != "checksum"}
    return {**contents, "checksum": checksum(contents)}
