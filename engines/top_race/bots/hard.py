"""A searching player: it deals the unseen cards many times over and races each deal onward."""

from collections.abc import Sequence
from math import log, tanh

from engines.game import Action, View
from engines.rng import Rng
from engines.search import best_by_playouts
from engines.top_race.bots.appraisal import Appraiser, trade_value
from engines.top_race.bots.bidding import bid_up_to, shrewd_limit
from engines.top_race.bots.judgement import (
    SPREAD,
    Weights,
    expected_places,
    paid_at,
    step_values,
)
from engines.top_race.bots.knowledge import Knowledge
from engines.top_race.bots.playout import Playout
from engines.top_race.bots.rivals import Stakes, worth
from engines.top_race.money import BET_PAYOUTS, PRIZES

_JUMP = 0.25
"""Smaller jumps than the other bots make, so as to pay little more than it must."""
_WASTE = 0.6
"""Nearly every card is played some time, so a step that is lost is lost for good."""
_CANDIDATES = 3
"""Only this many of the choices that look best at a glance are searched."""
_PLAYOUTS = {"play": 72, "wild": 12, "move": 12, "special": 36}
_HORIZON = 4
"""How many cards a playout lasts."""
_FIRST_IMPRESSION = 0.6
"""How much the glance counts beside the playouts, which are too few to be trusted alone."""
_FORECASTS = 24
_FORECAST_HORIZON = 6
_FINISHES = 10
"""How many finishing orders are drawn from each forecast."""
_BET_CANDIDATES = 2
"""Everybody drives for the favourites, so a longer shot is worse than any forecast makes it."""
_DOUBT = (200_000, 120_000, 60_000)
"""At each bet, about how large a lead may still be lost to bets that are secret or yet to come."""


def choose(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    known, phase = Knowledge.of(view), view["phase"]
    if phase == "auction":
        return bid_up_to(shrewd_limit(known), actions, _JUMP)
    search = _Search(known, rng)
    if phase == "bet":
        return search.bet(actions)
    return search.trade(actions) if phase == "trade" else search.turn(actions)


class _Search:
    def __init__(self, known: Knowledge, rng: Rng) -> None:
        self.known, self.rng = known, rng
        self.stakes = stakes = Stakes.of(known)
        self.leads = stakes.leads(known.seat)
        # The others are taken to drive for their own money, not against anybody else's.
        aims = [self.leads if s == known.seat else own for s, own in enumerate(stakes.payoffs)]
        self.wishes = [step_values(stakes.outlook, stakes.places, aim) for aim in aims]

    def turn(self, actions: Sequence[Action]) -> Action:
        """The card, wild, destination or effect that should gain most on the rivals."""
        known = self.known
        glance = Appraiser(known, self.wishes[known.seat], waste=_WASTE)
        scored = sorted(((glance(a), a) for a in actions), key=lambda pair: -pair[0])

        def play_out(world: Playout, candidate: tuple[float, Action]) -> float:
            impression, action = candidate
            playout = world.copy()
            playout.finish_turn(known, action)
            playout.play_on(known.seat + 1, _HORIZON)
            places = expected_places(playout.field, playout.prospects())
            return worth(self.leads, places) + _FIRST_IMPRESSION * impression

        budget = _PLAYOUTS[known.view["phase"]]
        return best_by_playouts(scored[:_CANDIDATES], self._guess, play_out, budget)[1]

    def bet(self, actions: Sequence[Action]) -> Action:
        """The bet that most often makes it the richest, which is not always the best paid."""
        stakes, me = self.stakes, self.known.seat
        payouts, doubt = BET_PAYOUTS[len(self.known.bets)], _DOUBT[len(self.known.bets)]
        actions = sorted(actions, key=lambda bet: -stakes.outlook[bet["car"]])[:_BET_CANDIDATES]
        wins = {action["car"]: 0.0 for action in actions}
        for playout in self._forecasts():
            outlook = playout.prospects()
            for _ in range(_FINISHES):
                places = self._draw_finish(playout, outlook)
                money = [stakes.money(seat, places) for seat in range(self.known.players)]
                lead = money.pop(me) - max(money)
                for car in wins:
                    wins[car] += tanh((lead + paid_at(payouts, places[car])) / doubt)
        return max(actions, key=lambda action: wins[action["car"]])

    def trade(self, actions: Sequence[Action]) -> Action:
        finishes = [expected_places(p.field, p.prospects()) for p in self._forecasts()]
        values = {
            car: sum(paid_at(PRIZES, places[car]) for places in finishes)
            for car in self.known.field.spaces
        }
        return max(actions, key=lambda action: trade_value(action, values))

    def _guess(self) -> Playout:
        return Playout.guess(self.known, self.wishes, self.rng)

    def _forecasts(self) -> list[Playout]:
        playouts = [self._guess() for _ in range(_FORECASTS)]
        for playout in playouts:
            playout.play_on(self.known.view["turn"], _FORECAST_HORIZON)
        return playouts

    def _draw_finish(self, playout: Playout, outlook: Weights) -> Weights:
        """One finishing order. Gumbel noise makes each pair come out as `chance_ahead` says."""
        luck = {car: -log(-log(self.rng.random() or 0.5)) for car in outlook}
        racing = sorted(outlook, key=lambda car: -outlook[car] - SPREAD * luck[car])
        return {car: place for place, car in enumerate(playout.field.home + racing)}
