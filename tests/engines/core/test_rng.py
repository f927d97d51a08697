"""The vectors are fixed for good: every saved match and record depends on them."""

from collections import Counter
from itertools import permutations

import pytest

from engines import Rng


def shuffled(rng, count):
    items = list(range(count))
    rng.shuffle(items)
    return items


@pytest.mark.parametrize(
    ("seed", "draws"),
    [
        (0, [151, 760, 131, 126, 272, 719]),
        (7, [466, 662, 315, 211, 929, 87]),
        (-7, [24, 292, 431, 32, 741, 211]),
        (2**128 - 1, [123, 230, 83, 288, 26, 485]),
    ],
)
def test_a_seed_gives_these_draws(seed, draws):
    rng = Rng.seeded(seed)
    assert [rng.below(1000) for _ in draws] == draws


def test_a_seed_gives_this_key_fraction_fork_and_choice():
    key = Rng.seeded(0).key
    assert key == "1240a4684403b160e6597a653a88f56c"  # printf 0 | b2sum -l 128
    rng = Rng(key, counter=6)
    assert rng.random() == 0.2790330767878082
    assert rng.fork() == Rng("9ab5929ff7ab1e0b5d799b57ce654d72")
    assert Rng(key).choice(range(1000)) == 151


def test_a_seed_gives_this_shuffle():
    assert shuffled(Rng.seeded(0), 10) == [7, 2, 0, 3, 4, 8, 5, 6, 9, 1]


def test_a_shuffle_too_long_for_one_hash_is_fixed_too():
    rng = Rng.seeded(0)
    items = shuffled(rng, 200)
    assert (items[:4], items[-4:], rng.counter) == ([140, 194, 85, 186], [20, 15, 149, 151], 3)
    assert sorted(items) == list(range(200))


def test_every_order_is_equally_likely():
    rng = Rng.seeded(1)
    counts = Counter(tuple(shuffled(rng, 4)) for _ in range(24_000))
    chi_squared = sum((counts[order] - 1000) ** 2 / 1000 for order in permutations(range(4)))
    assert chi_squared < 49.7  # The 99.9th percentile for 23 degrees of freedom.


@pytest.mark.parametrize("count", [0, 1])
def test_nothing_to_shuffle_takes_no_draw(count):
    rng = Rng.seeded(0)
    assert (shuffled(rng, count), rng.counter) == (list(range(count)), 0)


def test_drawing_from_nothing_is_refused():
    with pytest.raises(ValueError, match="nothing to draw from"):
        Rng.seeded(0).choice([])


def test_a_copy_draws_the_same_without_moving_the_original():
    rng = Rng.seeded(0)
    assert rng.copy().below(1000) == rng.below(1000) == 151


def test_the_repr_keeps_the_key_out_of_logs():
    assert repr(Rng("secret", 3)) == "<Rng after 3 draws>"
