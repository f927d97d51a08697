"""A standing order for the end of a turn: when to take extra spaces, and what to discard."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.actions import read_type
from engines.dynamic_racing.cards import CardId
from engines.dynamic_racing.corners import Move, pay_or_spin
from engines.dynamic_racing.reactions import TurnOptions
from engines.dynamic_racing.state import Race, Turn
from engines.dynamic_racing.stepwise.options import StepOptions, end_turn
from engines.errors import IllegalAction
from engines.game import Action, Order

EXTRA_SPACES = ("never", "free", "no_spin")
DISCARDS = ("0", "1", "2", "3", "4", "5")
FINAL_SPRINT = 5
"""Within so many spaces of the finish, the driver is asked: accelerating may win the race."""


class TurnEnding(NamedTuple):
    """One way to end the turn, with all possible cooling."""

    action: Action
    move: Move
    turbo: int
    """The Turbo there to pay for the corners."""
    discardable: Sequence[CardId]


def check(order: Order) -> Order:
    shape = {"extra_spaces": str, "discard": list[str]}
    read_type(order, {"end_turns": shape}, "Say how to end your turns", noun="order")
    if order["extra_spaces"] not in EXTRA_SPACES:
        message = "'extra_spaces' is one of: {choices}."
        raise IllegalAction(message, choices=", ".join(EXTRA_SPACES))
    if not set(order["discard"]) <= set(DISCARDS):
        raise IllegalAction("An order discards only these: {cards}.", cards=", ".join(DISCARDS))
    return {**order, "discard": sorted(set(order["discard"]))}


def follow(state: Race, seat: int, order: Order) -> Action | None:
    """End the turn as far ahead as the order allows. Only public facts decide whether it does."""
    race, turn = state, state.turn
    if turn is None or race.phase == "speed":
        return None
    if race.course.finish - race.cars[seat].position <= FINAL_SPRINT:
        return None
    plain, *further = _stepwise_endings(race, turn) if turn.progress else _endings(race, turn)
    allowed = [each for each in further if _allows(order["extra_spaces"], each, plain)]
    best = max([plain, *allowed], key=lambda each: (each.move.end, _turbo_left(each)))
    return {**best.action, "discard": [c for c in best.discardable if c in order["discard"]]}


def _allows(extra_spaces: str, ending: TurnEnding, plain: TurnEnding) -> bool:
    if extra_spaces == "never" or pay_or_spin(ending.move, ending.turbo)[1]:
        return False
    return extra_spaces == "no_spin" or _turbo_left(ending) >= _turbo_left(plain)


def _turbo_left(ending: TurnEnding) -> int:
    return pay_or_spin(ending.move, ending.turbo)[0]


def _endings(race: Race, turn: Turn) -> list[TurnEnding]:
    """The first takes neither adrenaline nor a slipstream."""
    options, endings = TurnOptions(race, turn), []
    for adrenaline, slipstream, move in options.moves():
        cool = options.most_cooling(adrenaline)
        action = {"type": "react", "adrenaline": adrenaline, "cool": cool, "slipstream": slipstream}
        cards = options.discardable(move, cool)
        endings.append(TurnEnding(action, move, options.turbo + cool, cards))
    return endings


def _stepwise_endings(race: Race, turn: Turn) -> list[TurnEnding]:
    """As `_endings`, with the garage or the weather."""
    options = StepOptions(race, turn)
    return [
        TurnEnding(
            end_turn(adrenaline, ending.slipstream),
            ending.move,
            ending.turbo,
            options.discards(ending)[1],
        )
        for adrenaline in options.adrenaline_choices()
        for ending in options.project(adrenaline).endings()
    ]
