"""The ways in which a game can be set up."""

from dataclasses import dataclass
from importlib import import_module
from itertools import combinations, product

import engines


@dataclass(frozen=True, eq=False)
class Table:
    game: str
    players: int
    options: dict
    seed: int
    rules_version: int | None = None

    def __str__(self):
        chosen = (f"{name}={value}" for name, value in self.options.items() if value is not None)
        return "-".join([self.game, f"{self.players}p", *chosen]).replace(" ", "")

    def new_match(self, seed=None):
        seed = self.seed if seed is None else seed
        return engines.new_match(self.game, self.players, seed, self.options, self.rules_version)

    @property
    def kit(self):
        return import_module(f"tests.engines.{self.game.replace('-', '_')}.kit")


def every_table(game):
    """Every table size with every combination of options."""
    settings = [
        (players, dict(zip(game.options, values, strict=True)))
        for players in range(game.min_players, game.max_players + 1)
        for values in product(*(_values(option, players) for option in game.options.values()))
    ]
    return [Table(game.id, *setting, seed) for seed, setting in enumerate(settings)]


def paired_tables(game):
    """Enough tables for each size and each value of an option to meet each of the others."""
    return _covering(game, lambda table: _singles(table) | _pairs(table))


def a_few_tables(game):
    """Enough tables for each size and each value of an option to occur."""
    return _covering(game, _singles)


def _values(option, players):
    return (None, [*range(1, players), 0]) if option.kind == "seat_order" else option.choices


def _singles(table):
    settings = {"players": table.players, **table.options}
    return {(name, "given" if type(v) is list else str(v)) for name, v in settings.items()}


def _pairs(table):
    return set(combinations(sorted(_singles(table)), 2))


def _covering(game, features):
    """Greedy: the table that adds the most features, and among equals the most new pairs."""
    tables, chosen, met = every_table(game), [], set()
    while any(features(table) - met for table in tables):
        best = max(tables, key=lambda table: (len(features(table) - met), len(_pairs(table) - met)))
        chosen.append(best)
        met |= _singles(best) | _pairs(best)
    return sorted(chosen, key=tables.index)
