"""Looking ahead within a turn, for legal actions, previews and bots."""

from typing import NamedTuple, Self

from engines.dynamic_racing.cards import TURBO, CardId, Effect, sums
from engines.dynamic_racing.corners import Move, price_move
from engines.dynamic_racing.reactions import MovingCar, adrenaline_seats, cooldown_points
from engines.dynamic_racing.road import Place, advance, is_next_to_rival
from engines.dynamic_racing.rule_sets import SLIPSTREAM_SPACES, rule_set_of
from engines.dynamic_racing.state import Progress, Race
from engines.dynamic_racing.weather import Sector


class Ending(NamedTuple):
    """One way to end the turn, up to its corner check."""

    slipstream: int
    place: Place
    move: Move
    turbo: int
    """The Turbo there to pay for the corners."""


def cools_after_accelerating(race: Race) -> bool:
    """Only the garage frees the order of step 5, and then never to take a Turbo straight back."""
    return race.garage is not None and not rule_set_of(race).cools_from_discard


class Projection:
    """The moving car as it would stand after some steps. Each step changes it, and returns it."""

    __slots__ = (
        "_coolable",
        "_extra_slipstreams",
        "_limit",
        "_may_cool",
        "_moving",
        "_points",
        "_sector_point",
        "cooled",
        "place",
        "speed",
        "spent",
        "turbo",
    )

    def __init__(self, moving: MovingCar, progress: Progress, adrenaline: bool) -> None:
        """`adrenaline` says that the +1 is about to be taken, which may cost a cooldown point."""
        car, turn, laid, rules = moving.car, moving.turn, moving.laid, moving.rules
        self._moving = moving
        self.place, self.speed, self.turbo = (car.position, car.spot), turn.speed, moving.turbo
        self.cooled = self.spent = 0
        self._limit, self._extra_slipstreams = laid.limit, laid.extra_slipstreams
        self._coolable = rules.coolable(car)
        self._may_cool = not turn.accelerated or cools_after_accelerating(moving.race)
        from_adrenaline = turn.seat in adrenaline_seats(moving.race) and (
            rules.adrenaline_gives_both or not (adrenaline or progress.adrenaline)
        )
        self._points = cooldown_points(car.gear, laid, from_adrenaline) - progress.cooled
        self._sector_point = not progress.sector_cooled

    @property
    def sector(self) -> Sector:
        return self._moving.race.course.sector(self.place[0])

    def cooldown_points(self) -> int:
        if not self._may_cool:
            return 0
        return self.sector.cooldown_points(self._points, self._sector_point)

    def most_cooling(self) -> int:
        return self._coolable and min(self._coolable, self.cooldown_points())

    def cooling_points(self, count: int) -> tuple[int, int]:
        """The points that cooling this many takes: first the sector's, then the turn's own.

        Cooling less than the most gives up every point, or the end of the turn would cool the rest.
        """
        most = self.most_cooling()
        from_sector = min(most, self.sector.cooldown * self._sector_point)
        return from_sector, self._points if count < most else most - from_sector

    def acceleration_cost(self) -> int:
        return 0 if self.sector.free_acceleration else 1

    def can_pay(self, cost: int) -> bool:
        """Whether there is this much Turbo, after cooling."""
        return cost <= self.turbo or cost <= self.turbo + self.most_cooling()

    def slipstream_lengths(self) -> list[int]:
        """The lengths that the symbols and the sector allow, if there is a tow."""
        sector = self.sector
        if sector.no_slipstream:
            return []
        lengths = [SLIPSTREAM_SPACES + extra for extra in self._extra_slipstreams]
        return sorted({*lengths, *[length + sector.slipstream for length in lengths]})

    def slipstreams(self) -> dict[int, Place]:
        """Where each slipstream from here ends, by its length."""
        race, seat, rules = self._moving.race, self._moving.seat, self._moving.rules
        if not is_next_to_rival(race, seat, self.place[0]):
            return {}
        ends = {n: rules.slipstream(race, seat, self.place, n) for n in self.slipstream_lengths()}
        return {length: end for length, end in ends.items() if end}

    def move(self, spaces: int) -> Self:
        self.speed += spaces
        self.place = advance(self._moving.race, self._moving.seat, self.place, spaces)
        return self

    def cool(self, count: int | None = None) -> Self:
        """Cool all that can be cooled here; or only `count`, and give up the rest."""
        if most := self.most_cooling():
            count = most if count is None else count
            from_sector, own = self.cooling_points(count)
            self._sector_point = self._sector_point and not from_sector
            self._points -= own
            self._coolable -= count
            self.turbo += count
            self.cooled += count
        return self

    def salvage(self, card: CardId) -> Self:
        """A Turbo that leaves the discard pile can no longer be cooled from there."""
        if card == TURBO and self._moving.rules.cools_from_discard:
            self._coolable -= 1
        return self

    def play(self, card: Effect) -> Self:
        """Play a Direct card."""
        self._spend(card.cost)
        self._points += card.cooldown
        self._limit += card.limit
        self._extra_slipstreams = sums(self._extra_slipstreams, card.extra_slipstreams)
        return self.move(card.speed)

    def accelerate(self, gain: int) -> Self:
        self.cool()._spend(self.acceleration_cost())
        self._may_cool = cools_after_accelerating(self._moving.race)
        return self.move(gain)

    def ending(self, slipstream: int = 0) -> Ending:
        """Ending the turn from here, with all possible cooling."""
        return self._ending(
            slipstream, self.slipstreams()[slipstream] if slipstream else self.place
        )

    def endings(self) -> list[Ending]:
        """Without a slipstream, and then with each one."""
        return [self._ending(*way) for way in {0: self.place, **self.slipstreams()}.items()]

    def _ending(self, slipstream: int, place: Place) -> Ending:
        course, start = self._moving.race.course, self._moving.turn.start
        move = price_move(course, start, place[0], self.speed, self._limit)
        return Ending(slipstream, place, move, self.turbo + self.most_cooling())

    def _spend(self, count: int) -> None:
        self.turbo -= count
        self.spent += count
        self._coolable += count * self._moving.rules.cools_from_discard
