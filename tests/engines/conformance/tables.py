"""The ways in which a game can be set up."""

from dataclasses import dataclass
from importlib import import_module

import engines


@dataclass(frozen=True, eq=False)
class Table:
    game: str
    players: int
    options: dict
    seed: int

    def __str__(self):
        chosen = (f"{name}={value}" for name, value in self.options.items() if value is not None)
        return "-".join([self.game, f"{self.players}p", *chosen]).replace(" ", "")

    def new_match(self, seed=None):
        seed = self.seed if seed is None else seed
        return engines.new_match(self.game, self.players, seed, self.options)

    @property
    def kit(self):
        return import_module(f"tests.engines.{self.game.replace('-', '_')}.kit")


def every_table(game):
    """Every table size with every value of every option, in changing company."""
    return [_table(game, size, row) for size in _sizes(game) for row in range(_rows(game))]


def a_few_tables(game):
    """Every table size and every value of every option, at least once."""
    sizes = _sizes(game)
    rows = range(max(len(sizes), _rows(game)))
    return [_table(game, sizes[row % len(sizes)], row, shift=0) for row in rows]


def _sizes(game):
    return range(game.min_players, game.max_players + 1)


def _rows(game):
    return max((len(_values(option, 2)) for option in game.options.values()), default=1)


def _values(option, players):
    return (None, [*range(1, players), 0]) if option.kind == "seat_order" else option.choices


def _table(game, players, row, shift=1):
    options = {}
    for index, (name, option) in enumerate(game.options.items()):
        values = _values(option, players)
        options[name] = values[(row + shift * (players >> index % 3)) % len(values)]
    return Table(game.id, players, options, seed=100 * players + row)
