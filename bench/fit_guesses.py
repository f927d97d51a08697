"""Fitting Top Race's `GUESS_ERRORS`, by which an analysis allows for rivals' secret stakes.

python -m bench.fit_guesses

Run it after `bench.fit_chances top-race`, and paste in what it prints.
"""

from concurrent.futures import ProcessPoolExecutor
from math import log
from statistics import fmean
from typing import NamedTuple

import engines
from bench.calibration import play_game
from engines.game import View
from engines.top_race.bots.chances import GuessError, Lead, guess_error, lead_in

GAMES, POSITIONS_EACH, WORLDS = 400, 8, 8
STEPS = (64_000, 32_000, 16_000, 8_000, 4_000, 2_000, 1_000)
OPTIONS = {
    "bets": (False, False, False),
    "long odds": (False, True, False),
    "shares": (True, False, False),
    "priced shares": (True, False, True),
}


class Example(NamedTuple):
    view: View
    guesses: list[Lead]
    won: float


def examples(kind: str) -> list[Example]:
    options = dict(zip(("stockmarket", "long_odds", "share_prices"), OPTIONS[kind], strict=True))
    found = []
    for seed in range(GAMES):
        decisions, wins = play_game("top-race", seed, POSITIONS_EACH, **options)
        for before, seat, _ in decisions:
            view = before.view(seat)
            worlds = (engines.sample_match(view, seed * WORLDS + n) for n in range(WORLDS))
            found.append(Example(view, [lead_in(world.state) for world in worlds], wins[seat]))
    return found


def log_loss(given: list[Example], at_the_end: GuessError) -> float:
    def loss(view: View, guesses: list[Lead], won: float) -> float:
        error = guess_error(view, at_the_end)
        chance = fmean([guess.chance(view["seat"], error) for guess in guesses])
        return -log(max(1e-4, won * chance + (1 - won) * (1 - chance)))

    return fmean([loss(*example) for example in given])


def fit(kind: str) -> GuessError:
    """By a compass search, in ever smaller steps."""
    given, best = examples(kind), GuessError()
    for step in STEPS:
        last = None
        while best != last:
            bias, spread = last = best
            around = [(0, 0), (step, 0), (-step, 0), (0, step), (0, -step)]
            tried = [GuessError(bias + across, abs(spread + up)) for across, up in around]
            best = min(tried, key=lambda error: log_loss(given, error))
    return best


def main() -> None:
    with ProcessPoolExecutor() as pool:
        for kind, (bias, spread) in zip(OPTIONS, pool.map(fit, OPTIONS), strict=True):
            print(f'    "{kind}": GuessError({bias:_}, {spread:_}),', flush=True)


if __name__ == "__main__":
    main()
