"""What the moving driver may choose in steps 4 to 8, worked out before anything is done."""

from engines.dynamic_racing.cards import TURBO, Cards, all_picks, speed_cards
from engines.dynamic_racing.odds import Odds, speed_drawn
from engines.dynamic_racing.road import Place, Road, place_at
from engines.dynamic_racing.rule_sets import RULE_SETS
from engines.dynamic_racing.state import COOLING, Race
from engines.game import Action


def adrenaline_seats(race: Race) -> tuple[int, ...]:
    return race.order[-RULE_SETS[race.rules].adrenaline_cars(len(race.cars)) :]


class Choices:
    """The moving driver's options. `adrenaline` always means taking the +1 speed."""

    __slots__ = ("car", "course", "has_adrenaline", "may_react", "race", "road", "rules", "turbo")

    def __init__(self, race: Race) -> None:
        seat = race.order[race.turn]
        self.race = race
        self.course = race.course
        self.rules = rules = RULE_SETS[race.rules]
        self.car = car = race.cars[seat]
        self.road = Road(race, seat, self.course.length)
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
        return points and min(points, self.rules.coolable(self.car))

    def place(self, adrenaline: bool) -> Place:
        here = place_at(self.car.position, self.car.spot)
        return self.road.advance(here, 1) if adrenaline else here

    def slipstream(self, start: Place) -> Place | None:
        if not self.road.gives_tow(start.position):
            return None
        end = self.rules.slipstream(self.road, start, self.course.finish)
        return None if end == start else end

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
        return self.course.cost(self.race.start, end.position, self.race.speed + adrenaline)

    def finishes(self, end: Place, turbo_left: int) -> bool:
        return turbo_left >= 0 and end.position >= self.course.finish

    def discardable(self, end: Place, cool: int, turbo_left: int) -> Cards:
        """The cards that may go, where `turbo_left` is what the corners leave: below 0, a spin.

        Cooling a Turbo and discarding one comes to the same as cooling one fewer, so only the
        latter is offered.
        """
        if self.finishes(end, turbo_left):
            return ()
        cards = speed_cards(self.car.hand)
        return cards if cool or TURBO in self.rules.locked else cards + (TURBO,) * turbo_left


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
            }
            for cards in all_picks(choices.discardable(end, cool, spare + cool)):
                action = reaction.copy()
                action["discard"] = [*cards]
                actions.append(action)
            if choices.may_react and not slipstream and choices.turbo + cool:
                accelerations.append({"type": "accelerate", "adrenaline": adrenaline, "cool": cool})
    return actions + accelerations
