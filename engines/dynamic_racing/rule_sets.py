"""Everything in which the two rule sets differ. The other rules never ask which is in play."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from engines.dynamic_racing.cards import SPEEDS, STRESS, TURBO, Card, Cards, remove
from engines.dynamic_racing.odds import Odds, certain, turbo_discarded
from engines.dynamic_racing.road import SLIPSTREAM, Place, advance, free_spot, place_at
from engines.dynamic_racing.state import Car, Race


class RuleSet(ABC):
    __slots__ = ()
    label: str
    turbo_home: str
    """Where Turbo is spent from, as a refusal words it."""
    cooling_source: str
    slipstream_rule: str
    locked: Cards
    """The cards that may not be discarded."""
    draw_until: frozenset[Card]
    """The cards that end a draw for Stress or for accelerating."""
    short_hand_stalls: bool
    """Whether a gear that the hand cannot fill is a last resort, which stops the car."""
    adrenaline_gives_both: bool
    flag_waits_for_round: bool
    """Whether cars across the final line keep their spots, and are placed when the round ends."""

    @abstractmethod
    def stock(self, car: Car, turbo: int) -> None:
        """Give a new car the track's Turbo."""

    @abstractmethod
    def turbo(self, car: Car) -> int:
        """How many Turbo the driver can spend."""

    @abstractmethod
    def spend(self, car: Car, count: int) -> None: ...

    @abstractmethod
    def coolable(self, car: Car) -> int:
        """How many Turbo are where cooling takes them from."""

    @abstractmethod
    def coolable_after(self, car: Car, spent: int, draws: int) -> Odds:
        """What `coolable` will be after spending some Turbo and then drawing for some Stress."""

    @abstractmethod
    def cool(self, car: Car, count: int) -> None: ...

    @abstractmethod
    def hand_after(self, car: Car, cooled: int, spent: int) -> int:
        """How many cards the hand will hold after cooling some Turbo and spending some."""

    @abstractmethod
    def adrenaline_cars(self, starters: int) -> int:
        """How many of the last cars to move have adrenaline."""

    @abstractmethod
    def slipstream(self, race: Race, seat: int, start: Place) -> Place | None:
        """Where a car with a tow gets to, or None if it cannot use it."""

    @abstractmethod
    def spin_stress(self, gear: int) -> int: ...


class Standard(RuleSet):
    """Turbo goes round with the deck, and is spent from the hand."""

    __slots__ = ()
    label = "Standard: Turbo in the deck"
    turbo_home = "hand"
    cooling_source = "discard pile"
    slipstream_rule = "A slipstream needs a free spot two spaces ahead."
    locked = (STRESS,)
    draw_until = frozenset(SPEEDS)
    short_hand_stalls = False
    adrenaline_gives_both = False
    flag_waits_for_round = False

    def stock(self, car: Car, turbo: int) -> None:
        car.deck += [TURBO] * turbo

    def turbo(self, car: Car) -> int:
        return car.hand.count(TURBO)

    def spend(self, car: Car, count: int) -> None:
        cards = [TURBO] * count
        remove(cards, car.hand)
        car.discard += cards

    def coolable(self, car: Car) -> int:
        return car.discard.count(TURBO)

    def coolable_after(self, car: Car, spent: int, draws: int) -> Odds:
        return turbo_discarded(car.deck, car.discard + [TURBO] * spent, self.draw_until, draws)

    def cool(self, car: Car, count: int) -> None:
        cards = [TURBO] * count
        remove(cards, car.discard)
        car.hand += cards

    def hand_after(self, car: Car, cooled: int, spent: int) -> int:
        return len(car.hand) + cooled - spent

    def adrenaline_cars(self, starters: int) -> int:
        return 1

    def slipstream(self, race: Race, seat: int, start: Place) -> Place | None:
        target = start.position + SLIPSTREAM
        spot = free_spot(race, seat, target)
        return None if spot is None else place_at(target, spot)

    def spin_stress(self, gear: int) -> int:
        return 1


class Engine(RuleSet):
    """Turbo is spent from a public engine pile, and clogs the hand until it is cooled."""

    __slots__ = ()
    label = "Engine: Turbo in an engine pile"
    turbo_home = "engine"
    cooling_source = "hand"
    slipstream_rule = "A slipstream needs room ahead, and must end before the final line."
    locked = (STRESS, TURBO)
    draw_until = frozenset("1234")
    short_hand_stalls = True
    adrenaline_gives_both = True
    flag_waits_for_round = True

    def stock(self, car: Car, turbo: int) -> None:
        car.engine = turbo
        car.deck.append(TURBO)

    def turbo(self, car: Car) -> int:
        return car.engine

    def spend(self, car: Car, count: int) -> None:
        car.engine -= count
        car.discard += [TURBO] * count

    def coolable(self, car: Car) -> int:
        return car.hand.count(TURBO)

    def coolable_after(self, car: Car, spent: int, draws: int) -> Odds:
        return certain(self.coolable(car))

    def cool(self, car: Car, count: int) -> None:
        remove([TURBO] * count, car.hand)
        car.engine += count

    def hand_after(self, car: Car, cooled: int, spent: int) -> int:
        return len(car.hand) - cooled

    def adrenaline_cars(self, starters: int) -> int:
        return 2 if starters >= 5 else 1

    def slipstream(self, race: Race, seat: int, start: Place) -> Place | None:
        end = advance(race, seat, start, SLIPSTREAM)
        return end if start.position < end.position < race.course.finish else None

    def spin_stress(self, gear: int) -> int:
        return 1 if gear <= 2 else 2


RULE_SETS: Mapping[str, RuleSet] = {"standard": Standard(), "engine": Engine()}
