"""Top Race: auctions, shared movement cards and bets."""

from engines.top_race.game import TopRace

GAME = TopRace()
