"""The `hard` bot: it drives its likeliest choices on through many possible deals.

A playout has this round's traffic and then some rounds on an empty road, and is judged by the
rounds that it leaves to drive.
"""

from engines.dynamic_racing import turn
from engines.dynamic_racing.bots import driving
from engines.dynamic_racing.bots.judgement import judge_of
from engines.dynamic_racing.bots.worlds import deal_rival
from engines.dynamic_racing.cards import SPEEDS, TURBO
from engines.dynamic_racing.planning import shift_and_lay
from engines.dynamic_racing.reactions import Choices
from engines.dynamic_racing.state import Plan, Race
from engines.game import Action
from engines.rng import Rng
from engines.search import best_by_playouts

PLAYOUTS = 72
CANDIDATES = 4
ROUNDS_AHEAD = 0


def search(known: Race, seat: int, rng: Rng) -> Action:
    planning = known.phase == "plan"
    candidates = driving.best_plans(known, seat, CANDIDATES) if planning else _reactions(known)
    return best_by_playouts(
        candidates,
        lambda: _sample(known, seat, rng),
        lambda world, action: -_play_out(world.copy(), seat, action),
        PLAYOUTS,
    )


def _reactions(race: Race) -> list[Action]:
    """The two best reactions, and the better one with its slow or its fast cards discarded."""
    choices = Choices(race)
    ranked = driving.best_reactions(race)
    candidates = [driving.with_discards(choices, action) for action in ranked[:2]]
    if ranked[0]["type"] == "react":
        cards = driving.discardable(choices, ranked[0])
        speeds = [card for card in cards if card in SPEEDS]
        slow = [[card for card in speeds if SPEEDS[card] < keep] for keep in range(4)]
        fast = [card for card in speeds if SPEEDS[card] > 3]
        for discard in (*slow, fast):
            if (action := {**ranked[0], "discard": discard}) not in candidates:
                candidates.append(action)
    return candidates


def _sample(known: Race, seat: int, rng: Rng) -> Race:
    """One possible deal, played up to the moment when it is this seat's turn."""
    world = known.copy()
    world.rng = rng.fork()
    world.rng.shuffle(world.cars[seat].deck)
    if known.phase == "plan":
        for rival in world.order[: world.order.index(seat)]:
            deal_rival(world, rival)
            _drive(world, rival, driving.best_plans(world, rival, 1)[0])
    return world


def _play_out(world: Race, seat: int, action: Action) -> float:
    car = world.cars[seat]
    _drive(world, seat, action)
    world.finishers = tuple(other for other in range(len(world.cars)) if other != seat)
    driven = 0
    while driven < ROUNDS_AHEAD and not car.finish_round:
        _drive(world, seat, driving.best_plans(world, seat, 1)[0])
        driven += 1
    if car.finish_round:
        return driven + judge_of(world.course, world.rules).rounds_left(car.position, car.gear, 0)
    return driven + 1 + min(driving.weigh_plans(world, seat))[0]


def _drive(world: Race, seat: int, action: Action) -> None:
    """Take this action, and see the car's turn through as the `normal` bot would."""
    world.turn = world.order.index(seat)
    if action["type"] == "plan":
        world.cars[seat].plan = Plan(action["gear"], tuple(action["cards"]))
        shift_and_lay(world, [])
        if TURBO in action["cards"]:
            turn.stall(world, [])
            return
        turn.reveal_and_move(world, [])
        action = driving.decide(world, seat)
    if action["type"] == "accelerate":
        turn.accelerate(world, action, [])
        action = driving.decide(world, seat)
    turn.react(world, action, [])
