"""Guessing what the view hides: the others' cards, bets and shares."""

from itertools import cycle

from engines.rng import Rng
from engines.top_race.bots.knowledge import Knowledge
from engines.top_race.bots.playout import Playout
from engines.top_race.bots.punter import Punter
from engines.top_race.cards import CARS, DECK, Card
from engines.top_race.field import Field
from engines.top_race.market import STARTING_SHARES

_PASTS = 4
"""How many guesses at the others' bets and shares are made for one decision."""
THRIFT = 0.6
"""Nearly every card is played some time, so a step that is lost is lost for good."""


class Worlds:
    """Positions that agree with a seat's view."""

    def __init__(self, known: Knowledge, rng: Rng) -> None:
        self._known, self._rng = known, rng
        self._pasts = cycle(self._guess_the_past() for _ in range(_PASTS))

    def sample(self) -> Playout:
        world = next(self._pasts).copy()
        for punter, hand in zip(world.punters, self._deal(), strict=True):
            punter.hand = hand
        return world

    def _deal(self) -> list[list[Card]]:
        known, pile = self._known, self._known.unseen.copy()
        self._rng.shuffle(pile)
        return [
            known.hand if seat == known.seat else [pile.pop() for _ in range(size)]
            for seat, size in enumerate(known.view["hands"])
        ]

    def _guess_the_past(self) -> Playout:
        """Race the played cards again to see what the others would have backed on the way."""
        known, view = self._known, self._known.view
        played = [[DECK[card] for card in cards] for cards in view["played"]]
        world = self._starting_grid(played)
        for number in range(sum(map(len, played))):
            world.play(played[world.turn][number // known.players])
        world.field, world.turn, world.sections = known.field.copy(), view["turn"], view["sections"]
        for punter in world.punters:
            punter.bets = punter.bets[: view["bets_placed"]]
        me = world.punters[known.seat]
        me.bets, me.holdings, me.thrift = known.bets, known.shares or me.holdings, THRIFT
        world.place_bets(view["bets_placed"])
        return world

    def _starting_grid(self, played: list[list[Card]]) -> Playout:
        known, view = self._known, self._known.view
        spaces = dict(zip(view["grid"], known.field.road.track.grid, strict=True))
        field = Field(known.field.track, spaces, off=[], home=[])
        punters = [
            Punter(hand + played[seat], view["cash"][seat], self._first_holdings(seat), [], {})
            for seat, hand in enumerate(self._deal())
        ]
        turns = sum(map(len, played)) - (view["card"] is not None)
        world = Playout(
            field, punters, (view["turn"] - turns) % known.players, known.shares is not None
        )
        world.place_bets(0)
        return world

    def _first_holdings(self, seat: int) -> dict[str, int]:
        if self._known.shares is not None:
            return dict.fromkeys(CARS, STARTING_SHARES)
        return {car: int(owner == seat) for car, owner in self._known.owners.items()}
