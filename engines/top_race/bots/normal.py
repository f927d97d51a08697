"""A sound player: it buys the cars that its hand can drive, hurries them and holds up the rest."""

from collections.abc import Sequence
from statistics import fmean

from engines.game import Action, View
from engines.rng import Rng
from engines.top_race.bots.appraisal import Appraiser, trade_value
from engines.top_race.bots.bidding import bid_up_to, sound_limit
from engines.top_race.bots.judgement import Weights, standing
from engines.top_race.bots.knowledge import Knowledge, steps_for
from engines.top_race.cards import CARS
from engines.top_race.field import Field
from engines.top_race.market import SHARES_TRADED

BET_STAKE = 0.6
"""What a place is worth to a bet, against what it is worth to an owner or a share."""
STEP_IN_HAND = 0.2
"""What a step on one of its own cards is worth, against one already driven."""
CONTENTION = 3
"""A car that is more steps than this behind all of the seat's favourites is no threat."""
LAGGARD_WEIGHT = 0.3
_GOODWILL = 0.001
"""Cards for such a car can wait, but once one is played there is no point in harming it."""


def choose(view: View, actions: Sequence[Action], rng: Rng) -> Action:
    known, phase = Knowledge.of(view), view["phase"]
    if phase == "auction":
        return bid_up_to(sound_limit(known), actions)
    if phase == "bet":
        outlook = _prospects(known)
        return max(actions, key=lambda action: outlook[action["car"]])
    if phase == "trade":
        outlook = _prospects(known)
        return max(actions, key=lambda action: trade_value(action, outlook))
    wishes = _wishes(known)
    for car in _out_of_contention(known.field, wishes):
        wishes[car] = wishes[car] * LAGGARD_WEIGHT if phase == "play" else _GOODWILL
    return max(actions, key=Appraiser(known, wishes))


def _prospects(known: Knowledge) -> Weights:
    """How each racing car stands, by the board and the hand. It does not count cards."""
    field, steps = known.field, steps_for(known.hand)
    return {car: standing(field, car) + STEP_IN_HAND * steps[car] for car in field.spaces}


def _wishes(known: Knowledge) -> Weights:
    """How much more the seat has riding on each car than on the average one."""
    stakes = {
        car: (known.owners[car] == known.seat) + BET_STAKE * known.bets.count(car) for car in CARS
    }
    if known.shares is not None:
        for car in CARS:
            stakes[car] += known.shares[car]
        # It will go on buying its best prospect, which gives it a cause before the first trade.
        outlook = _prospects(known)
        stakes[max(outlook, key=outlook.__getitem__)] += SHARES_TRADED
    average = fmean(stakes.values())
    return {car: stakes[car] - average for car in CARS}


def _out_of_contention(field: Field, wishes: Weights) -> list[str]:
    to_go = {car: field.road.to_go[space] for car, space in field.spaces.items()}
    hindmost = max((to_go[car] for car in to_go if wishes[car] > 0), default=0)
    return [car for car in to_go if not hindmost or to_go[car] > hindmost + CONTENTION]
