"""What the moving driver may do next, and where it leads, worked out without changing the race."""

from engines.dynamic_racing.cards import CARDS, STRESS, TURBO, CardId, without
from engines.dynamic_racing.corners import pay_or_spin
from engines.dynamic_racing.odds import acceleration_odds
from engines.dynamic_racing.reactions import MovingCar
from engines.dynamic_racing.state import Progress, Race, Turn
from engines.dynamic_racing.stepwise.projection import Ending, Projection
from engines.dynamic_racing.upgrades import UPGRADES
from engines.game import Action


class StepOptions(MovingCar):
    """The moving driver's options as the race stands."""

    __slots__ = ("progress",)

    def __init__(self, race: Race, turn: Turn) -> None:
        super().__init__(race, turn)
        assert turn.progress
        self.progress: Progress = turn.progress
        if self.progress.adrenaline or self.progress.reacted:
            self.has_adrenaline = False

    def project(self, adrenaline: bool = False) -> Projection:
        """The car as it stands, or after taking adrenaline's +1."""
        projection = Projection(self, self.progress, adrenaline)
        return projection.move(1) if adrenaline else projection

    def adrenaline_choices(self) -> tuple[bool, ...]:
        return (False, True) if self.has_adrenaline else (False,)

    def most_calming(self) -> int:
        points = self.laid.calm - self.progress.calmed
        return points and min(points, self.car.hand.count(STRESS))

    def scrap_owed(self) -> int:
        return self.laid.scrap - self.progress.scrapped

    def salvage_left(self) -> int:
        return self.laid.salvage - self.progress.salvaged

    def direct_cards(self) -> list[CardId]:
        """The different Direct cards in the hand."""
        return _distinct([c for c in self.car.hand if c in UPGRADES and UPGRADES[c].direct])

    def surge_cards(self) -> list[CardId]:
        """The cards in play whose Surge is unused."""
        return without(self.laid.surge_cards, self.progress.surged)

    def refresh_cards(self) -> list[CardId]:
        """The Refresh cards in play that are not yet set aside."""
        return without(self.laid.refresh_cards, self.progress.refresh)

    def discardable(self, turbo: int) -> list[CardId]:
        """The cards that may be discarded, sorted, when this much Turbo is left to spend."""
        locked = self.rules.locked
        cards = [card for card in self.car.hand if card != TURBO and card not in locked]
        return cards if TURBO in locked else sorted(cards + [TURBO] * turbo)

    def discards(self, ending: Ending) -> tuple[list[CardId], list[CardId]]:
        """After this ending: the cards set aside that go, and the others that may."""
        if self.crosses_line(ending):
            return [], []
        cards = self.discardable(pay_or_spin(ending.move, ending.turbo)[0])
        others = without(cards, self.progress.discard)
        return without(cards, others), others

    def crosses_line(self, ending: Ending) -> bool:
        return self.finishes(ending.move, ending.turbo - self.turbo)

    def accelerations(self, adrenaline: bool) -> list[tuple[Projection, int]]:
        """Where each draw would leave the car, slowest first, with its number of ways."""
        gains = acceleration_odds(self.car.deck, self.car.discard, self.rules.stops)
        return [(self.project(adrenaline).accelerate(gain), ways) for gain, ways in gains.items()]

    def after(self, action: Action) -> Projection:
        """Where a step that draws nothing would leave the car."""
        kind = action["type"]
        projection = self.project(kind == "adrenaline" or action.get("adrenaline", False))
        if kind == "speed":
            projection.speed = 0
            return projection.move(action["speed"])
        if kind == "cool":
            return projection.cool(action["count"])
        if kind == "salvage":
            return projection.salvage(action["card"])
        if kind == "direct":
            return projection.cool().play(CARDS[action["card"]].effect)
        if kind == "surge":
            return projection.cool().move(self.progress.draws)
        return projection


def end_turn(adrenaline: bool = False, slipstream: int = 0) -> Action:
    return {"type": "end_turn", "adrenaline": adrenaline, "slipstream": slipstream}


def legal_steps(options: StepOptions) -> list[Action]:
    if speeds := options.progress.speeds:
        return [{"type": "speed", "speed": speed} for speed in speeds]
    endings: list[Action] = []
    moves: list[Action] = [{"type": "adrenaline"}] if options.has_adrenaline else []
    for adrenaline in options.adrenaline_choices():
        here = options.project(adrenaline)
        endings += [end_turn(adrenaline, length) for length in (0, *here.slipstreams())]
        moves += legal_moves(options, here, adrenaline)
    return endings + moves + _legal_card_steps(options)


def legal_moves(options: StepOptions, here: Projection, adrenaline: bool) -> list[Action]:
    """The steps that add speed, for a car that stands `here` with or without its adrenaline."""
    moves: list[Action] = []
    if not options.turn.accelerated and here.can_pay(here.acceleration_cost()):
        moves.append({"type": "accelerate", "adrenaline": adrenaline})
    for card in options.direct_cards():
        if here.can_pay(UPGRADES[card].cost):
            moves.append({"type": "direct", "adrenaline": adrenaline, "card": card})
    if options.progress.draws:
        for card in _distinct(options.surge_cards()):
            moves.append({"type": "surge", "adrenaline": adrenaline, "card": card})
    return moves


def _legal_card_steps(options: StepOptions) -> list[Action]:
    steps: list[Action] = []
    for kind, most in ("cool", options.project().most_cooling()), ("calm", options.most_calming()):
        if most:
            steps += [{"type": kind, "count": count} for count in range(most + 1)]
    if options.scrap_owed():
        steps.append({"type": "scrap"})
    cards = {
        "salvage": sorted(options.car.discard) if options.salvage_left() else [],
        "discard": without(options.discardable(options.turbo), options.progress.discard),
        "refresh": options.refresh_cards(),
    }
    return steps + [{"type": k, "card": card} for k in cards for card in _distinct(cards[k])]


def auto_end_applies(options: StepOptions) -> bool:
    """Whether `auto_end` ends the turn unasked. Only public facts may decide this."""
    here, laid = options.project(), options.laid
    return not (
        options.has_adrenaline
        or here.slipstreams()
        or here.ending().move.cost
        or here.sector.free_acceleration
        or laid.surge_cards
        or laid.salvage
        or laid.refresh_cards
    )


def _distinct(cards: list[CardId]) -> list[CardId]:
    return [*dict.fromkeys(cards)]
