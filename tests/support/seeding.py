"""Seeded deals for the servers that tests start. The product has no setting for this."""

import os
from zlib import crc32

import engines
from app.rooms import hosting


def seeded_match(game, players, options, carried=None):
    """A deal that depends only on the table, so a test gets the same one alone as in the suite.

    DEAL_SEED in the environment picks other deals.
    """
    table = f"{os.environ.get('DEAL_SEED', 0)} {game} {players}"
    # As long as a real seed, so that a test can search frames for it.
    seed = engines.Rng.seeded(crc32(table.encode())).below(1 << 128)
    return engines.new_match(game, players, seed, options, carried=carried)


def seed_deals():
    hosting.new_match = seeded_match
