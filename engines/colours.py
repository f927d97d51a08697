"""The colours of the players' pieces. They make no difference to any rule."""

PIECE_COLOURS = ("red", "blue", "yellow", "green", "orange", "black", "purple", "white")
"""In the order in which seats get them, unless the players choose."""
