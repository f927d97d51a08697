"""Everything in which the two rule sets differ. The other rules never ask which is in play."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from types import MappingProxyType

from engines.dynamic_racing.cards import SPEEDS, STRESS, TURBO, CardId, Cards, remove
from engines.dynamic_racing.odds import DrawOdds, draw_single_cards, draw_until
from engines.dynamic_racing.piles import draw_one_card, draw_until_stop
from engines.dynamic_racing.road import Place, advance, free_spot
from engines.dynamic_racing.state import Car, Race
from engines.dynamic_racing.weather import SET_UPS, Kind, SetUp
from engines.game import Event

SLIPSTREAM_SPACES = 2


class RuleSet(ABC):
    __slots__ = ()
    label: str
    turbo_source: str
    """The pile that Turbo is spent from, as a refusal names it."""
    cooling_source: str
    """The pile that cooling takes Turbo from, likewise."""
    slipstream_blocked: tuple[str, str]
    """The reason and the message that refuse a slipstream with nowhere to go."""
    locked: Cards
    """The cards that may not be discarded."""
    stops: frozenset[CardId]
    """The cards that end a draw for accelerating."""
    stress_draws_one: bool
    """Whether Stress draws a single card. Otherwise it draws as accelerating does."""
    short_hand_stalls: bool
    """Whether a gear that the hand cannot fill is a last resort, which stops the car."""
    adrenaline_gives_both: bool
    """Whether adrenaline gives its speed and its cooldown point, rather than one of them."""
    places_at_round_end: bool
    """Whether cars across the final line keep their spots, and are placed when the round ends."""
    cools_from_discard: bool
    """Whether a Turbo can be cooled as soon as it is spent."""
    replaced_by_upgrades: Cards
    """The cards that the garage takes out of each deck."""
    weather_set_ups: Mapping[Kind, SetUp]

    def draw_for_stress(
        self, race: Race, seat: int, events: list[Event]
    ) -> tuple[list[CardId], int]:
        """The cards that one Stress turns over, and the speed that it gains."""
        if self.stress_draws_one:
            return draw_one_card(race, seat, events)
        return draw_until_stop(race, seat, self.stops, events)

    def stress_odds(self, car: Car, spent: int, draws: int) -> DrawOdds:
        """The odds of drawing for some Stress, after spending some Turbo."""
        if not draws:
            return ((0, car.discard.count(TURBO) + spent, 1),)
        return self.draw_odds(car.deck, car.discard + [TURBO] * spent, draws, 0)

    def draw_odds(
        self, deck: list[CardId], discard: list[CardId], draws: int, refreshed: int
    ) -> DrawOdds:
        """The same from these piles, where some `refreshed` upgrades are known to lie on top."""
        if not draws:
            return ((0, discard.count(TURBO), 1),)
        if not self.stress_draws_one:
            return draw_until(deck, discard, self.stops, draws)
        if wasted := min(refreshed, draws):
            deck, discard = deck[:-wasted], discard + deck[-wasted:]
        return draw_single_cards(deck, discard, draws - wasted)

    @abstractmethod
    def deal_turbo(self, car: Car, turbo: int) -> None:
        """Give a new car the track's Turbo."""

    @abstractmethod
    def turbo(self, car: Car) -> int:
        """How many Turbo the driver can spend."""

    @abstractmethod
    def spend(self, car: Car, count: int) -> None:
        """Move Turbo from where it is spent to the discard pile."""

    @abstractmethod
    def coolable(self, car: Car) -> int:
        """How many Turbo are where cooling takes them from."""

    @abstractmethod
    def coolable_after(self, car: Car, discarded: int) -> int:
        """What `coolable` will be once the discard pile holds this many Turbo."""

    @abstractmethod
    def cool(self, car: Car, count: int) -> None:
        """Move Turbo back to where it can be spent."""

    @abstractmethod
    def hand_size_after(self, car: Car, cooled: int, spent: int) -> int:
        """How many cards the hand will hold after cooling some Turbo and spending some."""

    @abstractmethod
    def adrenaline_cars(self, starters: int) -> int:
        """How many of the last cars to move have adrenaline."""

    @abstractmethod
    def slipstream(self, race: Race, seat: int, start: Place, spaces: int) -> Place | None:
        """Where a car that is next to a rival slipstreams to, or None if it has nowhere to go."""

    @abstractmethod
    def spin_stress(self, gear: int) -> int:
        """How many Stress cards a spin in this gear adds."""


class Standard(RuleSet):
    """Turbo goes round with the deck, and is spent from the hand."""

    __slots__ = ()
    label = "Standard: Turbo in the deck"
    turbo_source = "hand"
    cooling_source = "discard pile"
    slipstream_blocked = "no_free_spot", "A slipstream needs a free spot two spaces ahead."
    locked = (STRESS,)
    stops = frozenset(SPEEDS)
    stress_draws_one = True
    short_hand_stalls = False
    adrenaline_gives_both = False
    places_at_round_end = False
    cools_from_discard = True
    replaced_by_upgrades = ("0", "5")
    weather_set_ups = SET_UPS

    def deal_turbo(self, car: Car, turbo: int) -> None:
        car.deck += [TURBO] * turbo

    def turbo(self, car: Car) -> int:
        return car.hand.count(TURBO)

    def spend(self, car: Car, count: int) -> None:
        cards = [TURBO] * count
        remove(cards, car.hand)
        car.discard += cards

    def coolable(self, car: Car) -> int:
        return car.discard.count(TURBO)

    def coolable_after(self, car: Car, discarded: int) -> int:
        return discarded

    def cool(self, car: Car, count: int) -> None:
        cards = [TURBO] * count
        remove(cards, car.discard)
        car.hand += cards

    def hand_size_after(self, car: Car, cooled: int, spent: int) -> int:
        return len(car.hand) + cooled - spent

    def adrenaline_cars(self, starters: int) -> int:
        return 1

    def slipstream(self, race: Race, seat: int, start: Place, spaces: int) -> Place | None:
        target = start[0] + spaces
        spot = free_spot(race, seat, target)
        return None if spot is None else (target, spot)

    def spin_stress(self, gear: int) -> int:
        return 1


class StandardVersion1(Standard):
    """The standard rules of games begun under rules version 1."""

    __slots__ = ()
    stress_draws_one = False


class Engine(RuleSet):
    """Turbo is spent from a public engine pile, and clogs the hand until it is cooled."""

    __slots__ = ()
    label = "Engine: Turbo in an engine pile"
    turbo_source = "engine"
    cooling_source = "hand"
    slipstream_blocked = (
        "no_room",
        "A slipstream needs room ahead, and must end before the final line.",
    )
    locked = (STRESS, TURBO)
    stops = frozenset("1234")
    stress_draws_one = False
    short_hand_stalls = True
    adrenaline_gives_both = True
    places_at_round_end = True
    cools_from_discard = False
    replaced_by_upgrades = ("0", "5", TURBO)
    weather_set_ups = MappingProxyType({**SET_UPS, "rain": SetUp(turbo_in_deck=3)})

    def deal_turbo(self, car: Car, turbo: int) -> None:
        car.engine = turbo
        car.deck.append(TURBO)

    def turbo(self, car: Car) -> int:
        return car.engine

    def spend(self, car: Car, count: int) -> None:
        car.engine -= count
        car.discard += [TURBO] * count

    def coolable(self, car: Car) -> int:
        return car.hand.count(TURBO)

    def coolable_after(self, car: Car, discarded: int) -> int:
        return self.coolable(car)

    def cool(self, car: Car, count: int) -> None:
        remove([TURBO] * count, car.hand)
        car.engine += count

    def hand_size_after(self, car: Car, cooled: int, spent: int) -> int:
        return len(car.hand) - cooled

    def adrenaline_cars(self, starters: int) -> int:
        return 2 if starters >= 5 else 1

    def slipstream(self, race: Race, seat: int, start: Place, spaces: int) -> Place | None:
        end = advance(race, seat, start, spaces)
        return end if start[0] < end[0] < race.course.finish else None

    def spin_stress(self, gear: int) -> int:
        return 1 if gear <= 2 else 2


RULE_SETS: Mapping[str, RuleSet] = {"standard": Standard(), "engine": Engine()}
_VERSION_1: Mapping[str, RuleSet] = {**RULE_SETS, "standard": StandardVersion1()}


def rule_set_of(race: Race) -> RuleSet:
    return (_VERSION_1 if race.rules_version == 1 else RULE_SETS)[race.rules]
