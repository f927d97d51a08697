"""The course of a game: the set-up, and what comes after what."""

from engines.game import Event, Json
from engines.rng import Rng
from engines.top_race import auction, bets, market, money, race, special
from engines.top_race.cards import CARS, deal, deal_fairly
from engines.top_race.field import Field
from engines.top_race.road import road_of
from engines.top_race.state import State


def set_up(players: int, options: Json, rng: Rng) -> tuple[State, list[Event]]:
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
        cash=[money.STARTING_CASH] * players,
        sales={},
        bets=[[] for _ in range(players)],
        shares=[],
        sealed_bets=[None] * players,
        sealed_trades=[None] * players,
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


def carry_on(state: State, events: list[Event]) -> None:
    """After an action, do all that needs no decision."""
    if state.phase == "auction":
        if state.lot is None:
            _start_race(state, _first_owner(state), events)
    elif state.card is not None:
        resolve = special.resolve if race.card_in_play(state).pair else race.resolve_lines
        if resolve(state, events):
            _end_turn(state)
            _between_cards(state, events)
    elif not any(state.sealed_bets) and not any(state.sealed_trades):
        _between_cards(state, events)


def _first_owner(state: State) -> int:
    owners = (state.sales[car].owner for car in state.grid)
    return next(owner for owner in owners if owner is not None)


def _start_race(state: State, starter: int, events: list[Event]) -> None:
    state.phase = "play"
    state.starter = state.turn = starter
    events.append({"type": "start", "seat": starter, "grid": list(state.grid)})


def _end_turn(state: State) -> None:
    state.card, state.line, state.wild = None, 0, None
    state.turn = (state.turn + 1) % len(state.seats)
    state.trade_due = bool(state.shares) and state.turn == state.starter


def _between_cards(state: State, events: list[Event]) -> None:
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
