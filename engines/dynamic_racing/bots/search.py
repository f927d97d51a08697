"""The `hard` bot: Monte Carlo playouts of its likeliest choices, on the real rules.

For most of a race it wants to save rounds, and looks at its own car. Near the finish only the order
of finishing matters, so it plays the whole race out, with the greedy policy in every car.
"""

from engines.dynamic_racing import rounds
from engines.dynamic_racing.bots import policy
from engines.dynamic_racing.bots.candidates import Candidate, candidates
from engines.dynamic_racing.bots.evaluation import evaluator_of
from engines.dynamic_racing.bots.sampling import deal_rival, shuffle_deck, state_from_view
from engines.dynamic_racing.cards import effect_of, playable, remove
from engines.dynamic_racing.planning import seal_plan, shift_and_lay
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
    sample, play_out = (_deal_all, _play_to_end) if near_finish else (_move_leaders, _look_ahead)
    return best_by_playouts(
        candidates(known, seat),
        lambda: sample(_with_shuffled_deck(known, seat), view),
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


def _with_shuffled_deck(known: Race, seat: int) -> Race:
    world = known.copy()
    world.rng = known.rng.fork()
    shuffle_deck(world, seat)
    return world


def _deal_all(world: Race, view: View) -> Race:
    """Give every rival cards, and a plan or face-down cards if they have yet to move."""
    own_index = world.order.index(view["seat"])
    for index, rival in enumerate(world.order):
        car = world.cars[rival]
        if index == own_index or car.finish_round:
            continue
        deal_rival(world, rival, view["cars"][rival])
        if not world.turn:
            seal_plan(world, rival, policy.decide(world, rival))
        elif index > own_index:
            plans = sorted(policy.score_plans(world, rival))
            car.laid = next((cards for _, gear, cards in plans if gear == car.gear), plans[0][2])
            remove(car.laid, car.hand)
    return world


def _play_to_end(world: Race, seat: int, actions: Candidate) -> float:
    """A win is worth 1, second place a half, and so on."""
    for action in actions:
        rounds.apply(world, seat, action)
    while seat not in world.finishers and (waiting := rounds.waiting(world)):
        rounds.apply(world, waiting[0], policy.decide(world, waiting[0]))
    return 1 / (1 + standings(world).index(seat))


def _move_leaders(world: Race, view: View) -> Race:
    """Move the cars that go before this seat, since they may block it or give a slipstream."""
    if not world.turn:
        for rival in world.order[: world.order.index(view["seat"])]:
            deal_rival(world, rival, view["cars"][rival])
            _play_turn(world, rival, [policy.decide(world, rival)])
    return world


def _look_ahead(world: Race, seat: int, actions: Candidate) -> float:
    """Play this turn, and score it by the rounds that the new hand's best plan leaves."""
    car, evaluator = world.cars[seat], evaluator_of(world)
    _play_turn(world, seat, actions)
    if car.finish_round:
        return -_rounds_left(world, seat)
    left = 1 + min(policy.score_plans(world, seat))[0] + car.spins * evaluator.weights.spin
    hand = playable(car.hand)
    return evaluator.value_of_holding(effect_of(hand), len(hand)) - left


def _play_turn(world: Race, seat: int, actions: Candidate) -> None:
    """Take these actions for one car alone, and let the greedy policy finish its turn."""
    turns = rounds.turn_rules(world)
    for action in actions:
        if world.turn:
            turns.play(world, world.turn, action, [])
        else:
            seal_plan(world, seat, action)
            shift_and_lay(world, [])
            turns.begin(world, seat, [])
    while world.turn:
        turns.play(world, world.turn, policy.decide(world, seat), [])
