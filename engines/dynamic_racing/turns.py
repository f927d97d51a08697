"""One driver's turn, as a sequence of `steps`. It lasts for as long as `race.turn` is set."""

from engines.dynamic_racing import steps
from engines.dynamic_racing.cards import CardId, effect_of
from engines.dynamic_racing.reactions import TurnOptions, automatic_reaction
from engines.dynamic_racing.rule_sets import SLIPSTREAM_SPACES
from engines.dynamic_racing.state import Race, Turn
from engines.game import Action, Event


def begin(race: Race, seat: int, events: list[Event]) -> None:
    """Reveal the seat's cards, and play on until the driver must decide or the turn is over."""
    car = race.cars[seat]
    if effect_of(car.laid).stalls:
        steps.stall(race, seat, events)
        return
    auto_end, car.auto_end = car.auto_end, False
    race.turn = turn = steps.reveal_and_move(race, seat, events)
    if auto_end and (reaction := automatic_reaction(TurnOptions(race, turn))):
        play(race, turn, reaction, events)


def play(race: Race, turn: Turn, action: Action, events: list[Event]) -> None:
    """Carry out a `react` or an `accelerate`, each of which is shorthand for several steps."""
    if action["adrenaline"]:
        steps.take_adrenaline(race, turn, events)
    if action["cool"]:
        steps.cool(race, turn, action["cool"], events)
    if action["type"] == "accelerate":
        steps.accelerate(race, turn, 1, events)
        return
    if action["slipstream"]:
        steps.slipstream(race, turn, SLIPSTREAM_SPACES, events)
    end(race, turn, action["discard"], events)


def end(race: Race, turn: Turn, discard: list[CardId], events: list[Event]) -> None:
    """The steps that every turn ends with: the corner check, and a new hand or the finish."""
    steps.check_corners(race, turn, events)
    if race.cars[turn.seat].position >= race.course.finish:
        steps.cross_finish_line(race, turn.seat)
    else:
        steps.discard_and_draw(race, turn.seat, discard, events)
    race.turn = None
