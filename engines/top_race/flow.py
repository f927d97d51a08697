"""The flow of a game: the set-up, who is waited for, and which phase follows which."""

from collections.abc import Callable
from typing import NamedTuple

from engines.game import Action, Event, Json
from engines.rng import Rng
from engines.top_race import auction, bets, market, money, race, special
from engines.top_race.cards import CARS, deal, deal_fairly
from engines.top_race.field import Field
from engines.top_race.road import road_of
from engines.top_race.state import Phase, State


class PhaseRules(NamedTuple):
    """How the actions of one phase are listed, checked and applied."""

    actions: Callable[[State, int], list[Action]]
    check: Callable[[State, int, Action], Action]
    apply: Callable[[State, int, Action, list[Event]], None]


PHASES: dict[Phase, PhaseRules] = {
    "auction": PhaseRules(auction.actions, auction.check, auction.apply),
    "play": PhaseRules(race.play_actions, race.check_play, race.play),
    "wild": PhaseRules(race.wild_actions, race.check_wild, race.name_wild),
    "move": PhaseRules(race.move_actions, race.check_move, race.move),
    "special": PhaseRules(special.actions, special.check, special.apply),
    "bet": PhaseRules(bets.actions, bets.check, bets.seal),
    "trade": PhaseRules(market.actions, market.check, market.seal),
}


def set_up(
    players: int, options: Json, rng: Rng, opening_cash: tuple[int, ...] = ()
) -> tuple[State, list[Event]]:
    grid = list(CARS)
    rng.shuffle(grid)
    track = options["track"]
    spaces = dict(zip(grid, road_of(track).track.grid, strict=True))
    state = State(
        phase="auction",
        field=Field(track, spaces, off=[], home=[]),
        grid=tuple(grid),
        hands=(deal_fairly if options["faircards"] else deal)(players, rng),
        played=[[] for _ in range(players)],
        cash=list(opening_cash) or [money.STARTING_CASH] * players,
        sales={},
        bets=[[] for _ in range(players)],
        shares=[],
        sealed_bets=[None] * players,
        sealed_trades=[None] * players,
        long_odds=options["long_odds"],
        share_prices=options["stockmarket"] and options["share_prices"],
        opening_cash=opening_cash,
    )
    events: list[Event] = []
    if options["stockmarket"]:
        state.shares = [dict.fromkeys(CARS, market.STARTING_SHARES) for _ in range(players)]
        _start_race(state, rng.below(players), events)
    else:
        auction.sell_cars(state, events)
    return state, events


def waiting(state: State) -> list[int]:
    if state.card is not None or state.phase == "play":
        return [state.turn]
    if state.lot is not None:
        return auction.waiting(state.lot)
    if state.phase == "bet":
        return [seat for seat, car in enumerate(state.sealed_bets) if car is None]
    if state.phase == "trade":
        return [seat for seat, trade in enumerate(state.sealed_trades) if trade is None]
    return []


def apply(state: State, seat: int, action: Action, events: list[Event]) -> None:
    """Apply a legal action, and then everything that follows until somebody must decide again."""
    PHASES[state.phase].apply(state, seat, action, events)
    if state.phase == "auction":
        if state.lot is None:
            _start_race(state, _first_owner(state), events)
    elif state.card is not None:
        resolve = special.resolve if race.card_in_play(state).pair else race.resolve_lines
        if resolve(state, events):
            _end_turn(state)
            _start_next_phase(state, events)
    elif not any(state.sealed_bets) and not any(state.sealed_trades):
        _start_next_phase(state, events)


def _first_owner(state: State) -> int:
    owners = (state.sales[car].owner for car in state.grid)
    return next(owner for owner in owners if owner is not None)


def _start_race(state: State, starter: int, events: list[Event]) -> None:
    state.phase = "play"
    state.starter = state.turn = starter
    events.append({"type": "start", "seat": starter, "grid": list(state.grid)})


def _end_turn(state: State) -> None:
    state.card, state.line, state.wild = None, 0, None
    state.checkpoints, state.undos_used = (), 0
    state.turn = (state.turn + 1) % len(state.hands)
    state.trade_due = bool(state.shares) and state.turn == state.starter


def _start_next_phase(state: State, events: list[Event]) -> None:
    """Between two cards, bets come first and then the trade, unless the race is over."""
    racing = len(state.field.spaces)
    if not racing or not state.hands[state.turn]:
        _end_race(state, events)
    elif bets.placed(state) < state.sections:
        state.phase = "bet"
    elif state.trade_due and racing >= 2:
        state.phase = "trade"
    else:
        state.phase = "play"


def _end_race(state: State, events: list[Event]) -> None:
    state.phase = "over"
    field = state.field
    events.append({"type": "end", "order": field.order(), "home": len(field.home)})
    for seat in state.seats:
        events.append({"type": "account", "seat": seat, **money.account(state, seat)})
