"""Reviews of finished games, and positions to play on from. Both run the rules over a record."""
