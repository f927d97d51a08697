"""The `hard` bot: it drives its likeliest choices on through many possible deals.

For most of a race it wants to save rounds, and looks at its own car. Near the flag only the order
of finishing matters, so it plays the whole race out, with the `normal` bot in every car.
"""

from engines.dynamic_racing import rounds, turn
from engines.dynamic_racing.bots import driving
from engines.dynamic_racing.bots.judgement import judge_of
from engines.dynamic_racing.bots.worlds import deal_rival, imagine
from engines.dynamic_racing.cards import SPEEDS, TURBO, playable, remove
from engines.dynamic_racing.planning import shift_and_lay
from engines.dynamic_racing.reactions import Choices
from engines.dynamic_racing.road import standings
from engines.dynamic_racing.state import Plan, Race
from engines.game import Action, View
from engines.rng import Rng
from engines.search import best_by_playouts

PLAYOUTS = 96
CANDIDATES = 4
LAST_ROUNDS = 2.5
"""With fewer rounds than this left to drive, the flag is near."""


def search(view: View, rng: Rng) -> Action:
    known, seat = imagine(view, rng), view["seat"]
    planning = known.phase == "plan"
    candidates = driving.best_plans(known, seat, CANDIDATES) if planning else _reactions(known)
    near_flag = _rounds_left(known, seat) + (not planning) < LAST_ROUNDS
    sample, play_out = (_deal_all, _race_to_flag) if near_flag else (_drive_leaders, _look_ahead)
    return best_by_playouts(
        candidates,
        lambda: sample(_shuffled(known, seat), view),
        lambda world, action: play_out(world.copy(), seat, action),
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


def _rounds_left(race: Race, seat: int) -> float:
    car = race.cars[seat]
    return judge_of(race.course, race.rules).rounds_left(car.position, car.gear, 0)


def _shuffled(known: Race, seat: int) -> Race:
    world = known.copy()
    world.rng = known.rng.fork()
    world.rng.shuffle(world.cars[seat].deck)
    return world


def _deal_all(world: Race, view: View) -> Race:
    """Give every rival cards, and a plan or face-down cards if they have yet to move."""
    for index, rival in enumerate(world.order):
        car = world.cars[rival]
        if rival == view["seat"] or car.finish_round:
            continue
        deal_rival(world, rival, view["cars"][rival])
        if world.phase == "plan":
            car.plan = Plan(*min(driving.weigh_plans(world, rival))[1:])
        elif index > world.turn:
            plans = sorted(driving.weigh_plans(world, rival))
            car.laid = next((cards for _, gear, cards in plans if gear == car.gear), plans[0][2])
            remove(car.laid, car.hand)
    return world


def _race_to_flag(world: Race, seat: int, action: Action) -> float:
    """A win is worth 1, second place a half, and so on."""
    rounds.apply(world, seat, action)
    while seat not in world.finishers and (waiting := rounds.waiting(world)):
        rounds.apply(world, waiting[0], driving.decide(world, waiting[0]))
    return 1 / (1 + standings(world).index(seat))


def _drive_leaders(world: Race, view: View) -> Race:
    """Move the cars that will have moved, and may block or tow, when this seat's turn comes."""
    if world.phase == "plan":
        for rival in world.order[: world.order.index(view["seat"])]:
            deal_rival(world, rival, view["cars"][rival])
            _drive(world, rival, driving.best_plans(world, rival, 1)[0])
    return world


def _look_ahead(world: Race, seat: int, action: Action) -> float:
    """Drive this turn, and count against it the rounds that the new hand's best plan leaves."""
    car, prices = world.cars[seat], judge_of(world.course, world.rules).prices
    _drive(world, seat, action)
    if car.finish_round:
        return -_rounds_left(world, seat)
    left = 1 + min(driving.weigh_plans(world, seat))[0] + car.spins * prices.spin
    return driving.worth(playable(car.hand), prices) - left


def _drive(world: Race, seat: int, action: Action) -> None:
    """Take this action, and see the car's turn through as the `normal` bot would."""
    world.turn = world.order.index(seat)
    if action["type"] == "plan":
        world.cars[seat].plan = Plan(action["gear"], tuple(action["cards"]))
        shift_and_lay(world, [])
        if TURBO in action["cards"]:
            turn.stall(world, seat, [])
            return
        turn.reveal_and_move(world, seat, [])
        action = driving.decide(world, seat)
    if action["type"] == "accelerate":
        turn.accelerate(world, seat, action, [])
        action = driving.decide(world, seat)
    turn.react(world, seat, action, [])
