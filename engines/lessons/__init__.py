"""Guided first games: `script` is what a game supplies, and `run` plays it."""
