"""The rules of Race Night's games, with bots. Standard library only; no I/O and no clock."""

from engines.analysis import analyse, analyse_worlds, sample_match, win_chances
from engines.awards import Award, pick_awards
from engines.bots import LEVELS, Bot
from engines.errors import IllegalAction, NewerFormat
from engines.game import Action, Event, Game, Result, Statistics, View, visible
from engines.match import Match, load_match, new_match
from engines.options import Option, Preset
from engines.registry import GAMES
from engines.rng import Rng
from engines.series import Carry

__all__ = [
    "GAMES",
    "LEVELS",
    "Action",
    "Award",
    "Bot",
    "Carry",
    "Event",
    "Game",
    "IllegalAction",
    "Match",
    "NewerFormat",
    "Option",
    "Preset",
    "Result",
    "Rng",
    "Statistics",
    "View",
    "analyse",
    "analyse_worlds",
    "load_match",
    "new_match",
    "pick_awards",
    "sample_match",
    "visible",
    "win_chances",
]
