"""What the moving driver may choose in steps 4 to 8, worked out without changing the race."""

from engines.dynamic_racing.cards import TURBO, Cards, Effect, distinct_subsets, effect_of
from engines.dynamic_racing.corners import Move, pay_or_spin, price_move
from engines.dynamic_racing.odds import acceleration_odds
from engines.dynamic_racing.road import Place, advance, is_next_to_rival
from engines.dynamic_racing.rule_sets import SLIPSTREAM_SPACES, rule_set_of
from engines.dynamic_racing.state import Race, Turn
from engines.game import Action

GEAR_COOLDOWN = {1: 3, 2: 1, 3: 0, 4: 0}


def adrenaline_seats(race: Race) -> tuple[int, ...]:
    return race.order[-rule_set_of(race).adrenaline_cars(len(race.cars)) :]


def cooldown_points(gear: int, laid: Effect, from_adrenaline: bool) -> int:
    """How many Turbo a turn may cool. Whatever changes that number is added here."""
    return GEAR_COOLDOWN[gear] + laid.cooldown + from_adrenaline


class MovingCar:
    """The car whose turn it is, as the race stands. `has_adrenaline` means the +1 is on offer."""

    __slots__ = ("car", "has_adrenaline", "laid", "race", "rules", "seat", "turbo", "turn")

    def __init__(self, race: Race, turn: Turn) -> None:
        self.race, self.turn, self.seat = race, turn, turn.seat
        self.rules = rules = rule_set_of(race)
        self.car = car = race.cars[turn.seat]
        self.laid = effect_of(car.laid)
        self.turbo = rules.turbo(car)
        self.has_adrenaline = not turn.accelerated and turn.seat in adrenaline_seats(race)

    def finishes(self, move: Move, cool: int) -> bool:
        """Whether the car is across the final line after the corner check."""
        return move.end >= self.race.course.finish and not pay_or_spin(move, self.turbo + cool)[1]


class TurnOptions(MovingCar):
    """The moving driver's options without modules. `adrenaline` means taking the +1 speed."""

    __slots__ = ()

    def cooldown_points(self, adrenaline: bool) -> int:
        if self.turn.accelerated:
            return 0
        extra = self.has_adrenaline and (self.rules.adrenaline_gives_both or not adrenaline)
        return cooldown_points(self.car.gear, self.laid, extra)

    def most_cooling(self, adrenaline: bool) -> int:
        points = self.cooldown_points(adrenaline)
        return points and min(points, self.rules.coolable(self.car))

    def can_accelerate(self, cool: int) -> bool:
        return not self.turn.accelerated and self.turbo + cool > 0

    def place(self, adrenaline: bool) -> Place:
        """Where the car stands before any slipstream."""
        here = self.car.position, self.car.spot
        return advance(self.race, self.seat, here, 1) if adrenaline else here

    def slipstream(self, start: Place) -> Place | None:
        """Where a slipstream from this place ends, or None if there is none."""
        if not is_next_to_rival(self.race, self.seat, start[0]):
            return None
        return self.rules.slipstream(self.race, self.seat, start, SLIPSTREAM_SPACES)

    def destination(self, adrenaline: bool, slipstream: bool) -> Place:
        """Where the car stands when its corners are checked."""
        place = self.place(adrenaline)
        return (slipstream and self.slipstream(place)) or place

    def move_to(self, end: Place, extra_speed: int) -> Move:
        """The turn's whole move, if it ends there with this much more speed than it has now."""
        turn, course = self.turn, self.race.course
        return price_move(course, turn.start, end[0], turn.speed + extra_speed, self.laid.limit)

    def moves(self) -> list[tuple[bool, bool, Move]]:
        """Each possible pair of adrenaline and slipstream, with the move that it makes."""
        moves = []
        for adrenaline in (False, True) if self.has_adrenaline else (False,):
            place = self.place(adrenaline)
            moves.append((adrenaline, False, self.move_to(place, adrenaline)))
            if further := self.slipstream(place):
                moves.append((adrenaline, True, self.move_to(further, adrenaline)))
        return moves

    def accelerations(self, adrenaline: bool, cool: int) -> list[tuple[Move, int, int]]:
        """Each move that accelerating may make, slowest first, with its Turbo and its ways."""
        car, place, turbo = self.car, self.place(adrenaline), self.turbo + cool - 1
        race, seat = self.race, self.seat
        return [
            (self.move_to(advance(race, seat, place, gain), adrenaline + gain), turbo, ways)
            for gain, ways in acceleration_odds(car.deck, car.discard, self.rules.stops).items()
        ]

    def discardable(self, move: Move, cool: int) -> Cards:
        """The cards that may be discarded after the corner check, sorted.

        Cooling a Turbo and discarding one comes to the same as cooling one fewer, so only the
        latter is offered.
        """
        if self.finishes(move, cool):
            return ()
        locked = self.rules.locked
        cards = [card for card in self.car.hand if card != TURBO and card not in locked]
        if self.turbo and not cool and TURBO not in locked:
            cards += [TURBO] * pay_or_spin(move, self.turbo)[0]
            cards.sort()
        return tuple(cards)


def automatic_reaction(options: TurnOptions) -> Action | None:
    """How `auto_end` ends a turn: with all the cooling that it has, and nothing else.

    None means that the driver is asked after all: for adrenaline, a slipstream or a spin.
    """
    cool, moves = options.most_cooling(adrenaline=False), options.moves()
    if len(moves) > 1 or pay_or_spin(moves[0][2], options.turbo + cool)[1]:
        return None
    return {"type": "react", "adrenaline": False, "cool": cool, "slipstream": False, "discard": []}


def legal_reactions(options: TurnOptions) -> list[Action]:
    reactions: list[Action] = []
    accelerations: list[Action] = []
    for adrenaline, slipstream, move in options.moves():
        for cool in range(options.most_cooling(adrenaline) + 1):
            reaction: Action = {
                "type": "react",
                "adrenaline": adrenaline,
                "cool": cool,
                "slipstream": slipstream,
                "discard": None,
            }
            for cards in distinct_subsets(options.discardable(move, cool)):
                action = reaction.copy()
                action["discard"] = [*cards]
                reactions.append(action)
            if not slipstream and options.can_accelerate(cool):
                accelerations.append({"type": "accelerate", "adrenaline": adrenaline, "cool": cool})
    return reactions + accelerations
