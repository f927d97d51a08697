"""The `hard` bot: it drives its likeliest choices on through many possible deals.

A playout drives the cars ahead and then its own turn by the real rules, draws a new hand, and is
judged by the rounds that the best plan from that hand would leave.
"""

from engines.dynamic_racing import turn
from engines.dynamic_racing.bots import driving
from engines.dynamic_racing.bots.judgement import judge_of
from engines.dynamic_racing.bots.worlds import deal_rival, imagine
from engines.dynamic_racing.cards import SPEEDS, TURBO
from engines.dynamic_racing.planning import shift_and_lay
from engines.dynamic_racing.reactions import Choices
from engines.dynamic_racing.state import Plan, Race
from engines.game import Action, View
from engines.rng import Rng
from engines.search import best_by_playouts

PLAYOUTS = 72
CANDIDATES = 4


def search(view: View, rng: Rng) -> Action:
    known, seat = imagine(view, rng), view["seat"]
    planning = known.phase == "plan"
    candidates = driving.best_plans(known, seat, CANDIDATES) if planning else _reactions(known)
    return best_by_playouts(
        candidates,
        lambda: _sample(known, view),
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


def _sample(known: Race, view: View) -> Race:
    """One possible deal, played up to the moment when it is this seat's turn."""
    world, seat = known.copy(), view["seat"]
    world.rng = known.rng.fork()
    world.rng.shuffle(world.cars[seat].deck)
    if known.phase == "plan":
        for rival in world.order[: world.order.index(seat)]:
            deal_rival(world, rival, view["cars"][rival])
            _drive(world, rival, driving.best_plans(world, rival, 1)[0])
    return world


def _play_out(world: Race, seat: int, action: Action) -> float:
    car = world.cars[seat]
    _drive(world, seat, action)
    if car.finish_round:
        return judge_of(world.course, world.rules).rounds_left(car.position, car.gear, 0)
    return 1 + min(driving.weigh_plans(world, seat))[0]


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
