"""Fitting the `WEIGHTS` of a game's `bots/chances.py` to the winners of games between bots.

python -m bench.fit_chances top-race

Run it after a change to the game's `features`, rules or `normal` bot, and paste in what it prints.
"""

import argparse
from collections.abc import Sequence
from importlib import import_module
from operator import mul

import engines
from bench.calibration import play_game
from engines.chances import Features, weigh

GAMES = 1200
"""Their seeds count from 0."""
POSITIONS_EACH = 12
NEWTON_STEPS = 8

Example = tuple[Features, Sequence[float]]
"""A position, and each seat's share of the win."""


def examples(name: str, games: int) -> list[Example]:
    features = import_module(f"engines.{name.replace('-', '_')}.bots.chances").features
    found: list[Example] = []
    for seed in range(games):
        decisions, wins = play_game(name, seed, POSITIONS_EACH)
        found += [(rows, wins) for each in decisions if (rows := features(each.before.state))]
    return found


def fit(given: Sequence[Example]) -> list[float]:
    """The weights under which the winners were likeliest, by Newton's method."""
    weights = [0.0] * len(given[0][0][0])
    for _ in range(NEWTON_STEPS):
        step = _solve(*_curvature_and_slope(given, weights))
        weights = [weight + change for weight, change in zip(weights, step, strict=True)]
    return weights


def _curvature_and_slope(
    given: Sequence[Example], weights: Sequence[float]
) -> tuple[list[list[float]], list[float]]:
    """The second and first derivatives of the log-likelihood, the second with its sign changed."""
    columns: list[list[float]] = [[] for _ in weights]
    chances: list[float] = []
    wins: list[float] = []
    for rows, won in given:
        expected = weigh(rows, weights)
        for column, figures in zip(columns, zip(*rows, strict=True), strict=True):
            mean = _dot(figures, expected)
            column += [figure - mean for figure in figures]
        chances += expected
        wins += won
    weighted = [list(map(mul, column, chances)) for column in columns]
    curvature = [[_dot(one, other) for other in columns] for one in weighted]
    return curvature, [_dot(column, wins) for column in columns]


def _solve(matrix: list[list[float]], totals: list[float]) -> list[float]:
    """Gauss-Jordan elimination. A curvature is positive definite, so no row need be swapped."""
    rows = [[*row, total] for row, total in zip(matrix, totals, strict=True)]
    for index in range(len(rows)):
        pivot = [value / rows[index][index] for value in rows[index]]
        rows = [[a - row[index] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[index] = pivot
    return [row[-1] for row in rows]


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    total: float = sum(map(mul, one, other))
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit a game's estimate of each seat's chance.")
    parser.add_argument("game", choices=engines.GAMES)
    weights = fit(examples(parser.parse_args().game, GAMES))
    print(f"WEIGHTS = ({', '.join(f'{weight:.3g}' for weight in weights)})")


if __name__ == "__main__":
    main()
