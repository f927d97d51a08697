"""A turn with the garage or the weather, which is played one small action at a time.

Without them a turn is a single `react`, whose every combination can be listed. Symbols that may be
used in any order have too many.
"""
