"""Monte Carlo playouts on the real rules, with the greedy policy in every car."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engines.dynamic_racing import rounds
from engines.dynamic_racing.bots import policy
from engines.dynamic_racing.bots.chances import Outlook, chances_from, outlook, win_chances
from engines.dynamic_racing.bots.sampling import sample_world, state_from_view
from engines.dynamic_racing.planning import seal_plan, shift_and_lay
from engines.dynamic_racing.state import Race
from engines.game import Action, View
from engines.rng import Rng
from engines.search import Playouts

DRAFT_BUDGET, ROUND_BUDGET = 80, 320
WORLD_COST_PER_CAR = 2


class Round(NamedTuple):
    """One way in which the round may go."""

    race: Race
    """As it stands when the deciding seat's turn comes."""
    outlooks: list[Outlook]
    """Each car's, when the round is over."""


def analysis_playouts(view: View, rng: Rng) -> Playouts[Any]:
    """Play the draft or the round to its end.

    The rivals' turns are played once for each world, and only the seat's own for each action. That
    is several times as fast, and leaves out only the tow or block that it gives the cars behind.
    """
    known, seat = state_from_view(view, rng), view["seat"]

    def finish_draft(world: Race, action: Action) -> float:
        race = world.copy()
        rounds.apply(race, seat, action)
        while race.draft:
            rounds.apply(race, rounds.waiting(race)[0], policy.best_pick(race.draft.market))
        chance: float = win_chances(race)[seat]
        return chance

    def drive(world: Round, action: Action) -> float:
        race, outlooks = world.race.copy(), world.outlooks.copy()
        play_turn(race, seat, [action])
        outlooks[seat] = outlook(race, seat)
        chance: float = chances_from(race, outlooks)[seat]
        return chance

    if view["phase"] == "draft":
        return Playouts(lambda: sample_world(known, view), finish_draft, DRAFT_BUDGET)
    return Playouts(
        lambda: _play_round(sample_with_plans(known, view), seat),
        drive,
        ROUND_BUDGET,
        WORLD_COST_PER_CAR * len(known.cars),
    )


def sample_with_plans(known: Race, view: View) -> Race:
    """A world in which every rival has chosen this round's cards."""
    race = sample_world(known, view)
    if not race.turn:
        for rival in race.order:
            if rival != view["seat"]:
                seal_plan(race, rival, policy.decide(race, rival))
    return race


def play_turn(race: Race, seat: int, actions: Sequence[Action] = ()) -> None:
    """Take these actions for one car alone, and let the greedy policy finish its turn."""
    turns = rounds.turn_rules(race)
    for action in actions:
        if race.turn:
            turns.play(race, race.turn, action, [])
        else:
            seal_plan(race, seat, action)
            shift_and_lay(race, [])
            turns.begin(race, seat, [])
    while race.turn:
        turns.play(race, race.turn, policy.decide(race, seat), [])


def _play_round(race: Race, seat: int) -> Round:
    index = race.order.index(seat)
    if not race.turn:
        shift_and_lay(race, [])
        _reveal_in_turn(race, race.order[:index])
    start = race.copy()
    play_turn(race, seat, [policy.decide(race, seat)])
    _reveal_in_turn(race, race.order[index + 1 :])
    return Round(start, [outlook(race, each) for each in range(len(race.cars))])


def _reveal_in_turn(race: Race, seats: Sequence[int]) -> None:
    for seat in seats:
        rounds.turn_rules(race).begin(race, seat, [])
        play_turn(race, seat)
