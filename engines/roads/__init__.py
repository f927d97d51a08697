"""The geometry that the racing games share: a circuit's centre line, from a few circles."""

from engines.roads.circuit import BOARD, Bend, Circuit, Piece

__all__ = ["BOARD", "Bend", "Circuit", "Piece"]
