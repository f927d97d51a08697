"""What the moving driver may choose in steps 4 to 8, worked out before anything is done."""

from functools import lru_cache

from engines.dynamic_racing.cards import TURBO, Cards, all_picks, speed_cards
from engines.dynamic_racing.odds import Odds, speed_drawn
from engines.dynamic_racing.road import Place, advance, has_tow, place_at
from engines.dynamic_racing.rule_sets import RULE_SETS
from engines.dynamic_racing.state import COOLING, Race
from engines.game import Action


def adrenaline_seats(race: Race) -> tuple[int, ...]:
    return race.order[-RULE_SETS[race.rules].adrenaline_cars(len(race.cars)) :]


class Choices:
    """The moving driver's options. `adrenaline` always means taking the +1 speed."""

    __slots__ = ("car", "has_adrenaline", "may_react", "race", "rules", "seat", "turbo")

    def __init__(self, race: Race) -> None:
        self.race = race
        self.seat = seat = race.order[race.turn]
        self.rules = rules = RULE_SETS[race.rules]
        self.car = car = race.cars[seat]
        self.turbo = rules.turbo(car)
        self.may_react = race.phase == "react"
        """False once the driver has accelerated, which comes after adrenaline and cooling."""
        self.has_adrenaline = self.may_react and seat in adrenaline_seats(race)

    def cooldown_points(self, adrenaline: bool) -> int:
        if not self.may_react:
            return 0
        extra = self.has_adrenaline and (self.rules.adrenaline_gives_both or not adrenaline)
        return COOLING[self.car.gear] + extra

    def most_cooling(self, adrenaline: bool) -> int:
        points = self.cooldown_points(adrenaline)
        if not points:
            return 0
        coolable = self.rules.coolable(self.car)
        return coolable if coolable < points else points

    def place(self, adrenaline: bool) -> Place:
        here = place_at(self.car.position, self.car.spot)
        return advance(self.race, self.seat, here, 1) if adrenaline else here

    def slipstream(self, start: Place) -> Place | None:
        if not has_tow(self.race, self.seat, start.position):
            return None
        return self.rules.slipstream(self.race, self.seat, start)

    def end(self, adrenaline: bool, slipstream: bool) -> Place:
        place = self.place(adrenaline)
        return (slipstream and self.slipstream(place)) or place

    def acceleration_gains(self) -> Odds:
        return speed_drawn(self.car.deck, self.car.discard, self.rules.draw_until, 1)

    def moves(self) -> list[tuple[bool, bool, Place]]:
        """Each possible pair of adrenaline and slipstream, with where it leads."""
        moves = []
        for adrenaline in (False, True) if self.has_adrenaline else (False,):
            place = self.place(adrenaline)
            moves.append((adrenaline, False, place))
            if towed := self.slipstream(place):
                moves.append((adrenaline, True, towed))
        return moves

    def cost(self, adrenaline: bool, end: Place) -> int:
        race = self.race
        return race.course.cost(race.start, end.position, race.speed + adrenaline)

    def finishes(self, end: Place, turbo_left: int) -> bool:
        return turbo_left >= 0 and end.position >= self.race.course.finish

    def discards(self, end: Place, cool: int, turbo_left: int) -> tuple[Cards, ...]:
        """What may be discarded, where `turbo_left` is what the corners leave: below 0, a spin.

        Cooling a Turbo and discarding one comes to the same as cooling one fewer, so only the
        latter is offered.
        """
        if self.finishes(end, turbo_left):
            return ((),)
        if turbo_left < 0 or cool or TURBO in self.rules.locked:
            turbo_left = 0
        return _discards(tuple(self.car.hand), turbo_left)


@lru_cache(maxsize=4096)
def _discards(hand: Cards, turbo: int) -> tuple[Cards, ...]:
    return all_picks(speed_cards(hand) + (TURBO,) * turbo)


def legal_reactions(race: Race) -> list[Action]:
    choices = Choices(race)
    actions: list[Action] = []
    accelerations: list[Action] = []
    for adrenaline, slipstream, end in choices.moves():
        spare = choices.turbo - choices.cost(adrenaline, end)
        for cool in range(choices.most_cooling(adrenaline) + 1):
            reaction: Action = {
                "type": "react",
                "adrenaline": adrenaline,
                "cool": cool,
                "slipstream": slipstream,
                "discard": None,
            }
            for cards in choices.discards(end, cool, spare + cool):
                action = reaction.copy()
                action["discard"] = [*cards]
                actions.append(action)
            if choices.may_react and not slipstream and choices.turbo + cool:
                accelerations.append({"type": "accelerate", "adrenaline": adrenaline, "cool": cool})
    actions += accelerations
    return actions
