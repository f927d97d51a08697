"""The `hard` bot: Monte Carlo playouts of its likeliest choices, on the real rules.

For most of a race it wants to save rounds, and looks at its own car. Near the finish only the order
of finishing matters, so it plays the whole race out, with the greedy policy in every car.
"""

from engines.dynamic_racing import rounds
from engines.dynamic_racing.bots import policy
from engines.dynamic_racing.bots.candidates import Candidate, candidates
from engines.dynamic_racing.bots.chances import rounds_with_hand
from engines.dynamic_racing.bots.evaluation import evaluator_of
from engines.dynamic_racing.bots.playouts import play_turn, sample_with_plans
from engines.dynamic_racing.bots.sampling import deal_rival, state_from_view, with_shuffled_deck
from engines.dynamic_racing.road import standings
from engines.dynamic_racing.state import Race
from engines.game import Action, View
from engines.rng import Rng
from engines.search import best_by_playouts

PLAYOUTS = 96
FULL_EFFORT_CARS = 6
LAST_ROUNDS = 2.5
"""With fewer rounds than this left to drive, the finish is near."""


def best_action(view: View, rng: Rng) -> Action:
    known, seat = state_from_view(view, rng), view["seat"]
    near_finish = _rounds_left(known, seat) + bool(known.turn) < LAST_ROUNDS
    sample, play_out = (
        (sample_with_plans, _play_to_end) if near_finish else (_move_leaders, _look_ahead)
    )
    return best_by_playouts(
        candidates(known, seat),
        lambda: sample(known, view),
        lambda world, actions: play_out(world.copy(), seat, actions),
        _playouts(known) if near_finish else PLAYOUTS,
    )[0]


def _playouts(race: Race) -> int:
    """Playing to the end takes longer with more cars, and about twice as long with modules."""
    effort = len(race.order) * (2 if race.has_modules else 1)
    return min(PLAYOUTS, PLAYOUTS * FULL_EFFORT_CARS // effort)


def _rounds_left(race: Race, seat: int) -> float:
    car = race.cars[seat]
    return evaluator_of(race).rounds_left(car.position, car.gear, 0)


def _play_to_end(world: Race, seat: int, actions: Candidate) -> float:
    """A win is worth 1, second place a half, and so on."""
    for action in actions:
        rounds.apply(world, seat, action)
    while seat not in world.finishers and (waiting := rounds.waiting(world)):
        rounds.apply(world, waiting[0], policy.decide(world, waiting[0]))
    return 1 / (1 + standings(world).index(seat))


def _move_leaders(known: Race, view: View) -> Race:
    """Move the cars that go before this seat, since they may block it or give a slipstream."""
    world = with_shuffled_deck(known, view["seat"])
    if not world.turn:
        for rival in world.order[: world.order.index(view["seat"])]:
            deal_rival(world, rival, view["cars"][rival])
            play_turn(world, rival, [policy.decide(world, rival)])
    return world


def _look_ahead(world: Race, seat: int, actions: Candidate) -> float:
    """Play this turn, and score it by the rounds that the new hand's best plan leaves."""
    car = world.cars[seat]
    play_turn(world, seat, actions)
    if car.finish_round:
        return -_rounds_left(world, seat)
    return -rounds_with_hand(world, seat) - car.spins * evaluator_of(world).weights.spin
