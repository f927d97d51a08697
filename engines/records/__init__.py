"""A finished game, written down: its actions, and what each viewer saw happen."""

from engines.records.writing import Recorder

__all__ = ["Recorder"]
