"""Scoring the choices of a turn at a glance, without looking past the card."""

from dataclasses import dataclass

from engines.game import Action
from engines.top_race.bots.judgement import Weights
from engines.top_race.bots.knowledge import Knowledge
from engines.top_race.cards import DECK, WILD, Card
from engines.top_race.field import Field
from engines.top_race.race import wild_cars

VERGE_STEPS = 4
"""What being forced off costs a car, beyond its lead over its partner."""


@dataclass(frozen=True, slots=True)
class Appraiser:
    known: Knowledge
    wishes: Weights
    """What a step by each car is worth to the seat."""
    waste: float = 0.0
    """How much a step that is lost for good counts, beyond not being driven now."""

    def __call__(self, action: Action) -> float:
        known, kind = self.known, action["type"]
        if kind == "play":
            return self._card(DECK[action["card"]])
        if kind == "wild":
            steps = known.card.lines[known.view["line"]].steps
            return self._drive(known.field.copy(), action["car"], steps)
        if kind == "move":
            return self.wishes[known.moving_car] * self._progress(action["to"])
        leader, trailer = known.pair
        return self._effect(leader, trailer, action.get("to"))

    def _card(self, card: Card) -> float:
        field = self.known.field.copy()
        if card.pair:
            pair = field.leader_and_trailer(card.pair)
            if pair is None:
                return 0.0
            return max(self._effect(*pair, to) for to in (None, *field.catch_up_spaces(*pair)))
        total = 0.0
        for car, steps in card.lines:
            if car == WILD:
                car = max(wild_cars(field, card), key=self.wishes.__getitem__, default=WILD)
            if field.can_move(car):
                total += self._drive(field, car, steps)
            elif car in field.off:
                total -= self.wishes[car] * self.waste * steps
        return total

    def _drive(self, field: Field, car: str, steps: int) -> float:
        """Move a car as suits the seat, and say what that was worth."""
        pick = max if self.wishes[car] >= 0 else min
        end = pick(field.destinations(car, steps), key=self._progress)
        to_go = field.road.to_go
        gained = to_go[field.spaces[car]] - to_go[end] if to_go[end] else steps
        field.put(car, end)
        return self.wishes[car] * (gained - self.waste * (steps - gained))

    def _effect(self, leader: str, trailer: str, to: int | None) -> float:
        """The worth of catching up to a space, or with None of forcing off."""
        spaces = self.known.field.spaces
        start = self._progress(spaces[trailer])
        if to is None:
            return -self.wishes[leader] * (self._progress(spaces[leader]) - start + VERGE_STEPS)
        return self.wishes[trailer] * (self._progress(to) - start)

    def _progress(self, space: int) -> float:
        """Steps towards the line; among equals, the space that ranks ahead."""
        road = self.known.field.road
        return road.rank[space] / 1000 - road.to_go[space]


def trade_value(trade: Action, worth: Weights) -> float:
    return sum(worth[car] for car in trade["buy"]) - sum(worth[car] for car in trade["sell"])
