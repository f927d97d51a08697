"""The ways in which a game can be set up."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from itertools import combinations, product

import engines

MAX_TABLES = 400


@dataclass(frozen=True, eq=False)
class Table:
    game: str
    players: int
    options: dict
    seed: int
    rules_version: int | None = None
    carried: list | None = None

    def __str__(self):
        chosen = (f"{name}={value}" for name, value in self.options.items() if value is not None)
        series = ["series"] if self.carried else []
        return "-".join([self.game, f"{self.players}p", *chosen, *series]).replace(" ", "")

    def new_match(self, seed=None):
        seed = self.seed if seed is None else seed
        return engines.new_match(
            self.game, self.players, seed, self.options, self.rules_version, self.carried
        )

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


def every_combination(game):
    """Every table; or, where those are too many, every combination of options at one size."""
    tables = every_table(game)
    if len(tables) <= MAX_TABLES:
        return tables
    sizes = game.max_players - game.min_players + 1
    each = len(tables) // sizes
    return [tables[number % sizes * each + number] for number in range(each)]


def paired_tables(game):
    """Enough tables for each size and each value of an option to meet each of the others."""
    return _covering(game, lambda table: _singles(table) | _pairs(table))


def a_few_tables(game):
    """Enough tables for each size and each value of an option to occur."""
    return _covering(game, _singles)


@cache
def series_table(game):
    """The second race of a series, in the game's last preset, with a newcomer in the last seat."""
    options = [{}, *(dict(preset.options) for preset in game.presets.values())][-1]
    first = engines.new_match(game.id, 2, 1, options, carried=[engines.Carry()] * 2)
    rng = engines.Rng.seeded(1)
    while not first.over:
        seat = first.waiting[0]
        first.play(seat, rng.choice(first.legal_actions(seat)))
    carried = [*first.carry_over(), engines.Carry(places=(None,))]
    return Table(game.id, 3, game.next_options(first.options), 1, carried=carried)


def _values(option, players):
    return (None, [*range(1, players), 0]) if option.kind == "seat_order" else option.choices


def _singles(table):
    settings = {"players": table.players, **table.options}
    return {(name, "given" if type(v) is list else str(v)) for name, v in settings.items()}


def _pairs(table):
    return set(combinations(sorted(_singles(table)), 2))


def _covering(game, features):
    """Greedy: the table that adds the most features, and among equals the most new pairs.

    Last of all comes whether it has the kit's `QUICK_OPTIONS`, which shorten the game.
    """
    tables, chosen, met = every_table(game), [], set()
    quick = getattr(tables[0].kit, "QUICK_OPTIONS", {}).items()
    facts = {t: (features(t), _pairs(t), quick <= t.options.items()) for t in tables}

    def gain(table):
        own, pairs, is_quick = facts[table]
        return len(own - met), len(pairs - met), is_quick

    while gain(best := max(tables, key=gain))[0]:
        chosen.append(best)
        met |= _singles(best) | _pairs(best)
    return sorted(chosen, key=tables.index)
