"""Rebuilding the game's state from a view, and guessing what the view does not show."""

from engines.game import Action, Json, View
from engines.rng import Rng
from engines.top_race import flow, market
from engines.top_race.bots.dealing import deal_unseen
from engines.top_race.bots.stakes import likely_bets, likely_shares, pick, shares_near, trading_cost
from engines.top_race.cards import CARS
from engines.top_race.field import Field
from engines.top_race.money import BET_PAYOUTS
from engines.top_race.state import Lot, Sale, State
from engines.top_race.undo import UNDOS_PER_CARD


def sample_state(view: View, rng: Rng) -> State:
    """The whole state. Rivals who have sealed a bet or a trade have made any one."""
    state = sample_even_world(state_from_view(view), view, rng)
    state.hands = list(map(sorted, state.hands))
    if state.phase not in ("bet", "trade"):
        return state
    for seat in state.seats:
        if seat == view["seat"]:
            _seal(state, seat, view["me"]["sealed"])
        elif seat not in view["waiting"]:
            _seal(state, seat, rng.choice(flow.PHASES[state.phase].actions(state, seat)))
    return state


def sample_world(known: State, view: View, rng: Rng) -> State:
    """A copy of `state_from_view` with the rivals' cards, bets and shares, and nothing sealed."""
    if view["accounts"]:
        state = known.copy()
    else:
        state = sample_secrets(known, view["seat"], view["bets_placed"], rng)
    deal_unseen(state, view, rng)
    return state


def sample_even_world(known: State, view: View, rng: Rng) -> State:
    """As `sample_world`, but the rivals have traded about as the viewer has, and at such prices.

    A view has no history of the race, so one's own shares are the best sign of what was worth
    buying. A guess from the present order will do to rank actions, but not for a chance of winning.
    """
    state, seat = sample_world(known, view, rng), view["seat"]
    if state.shares and seat is not None and not view["accounts"]:
        spent = view["cash"][seat] - known.cash[seat] - trading_cost(known, known.shares[seat])
        for rival in state.seats:
            if rival != seat:
                held = state.shares[rival] = shares_near(known, seat, rng)
                state.cash[rival] = view["cash"][rival] - spent - trading_cost(known, held)
    return state


def state_from_view(view: View) -> State:
    """The state as the viewer knows it. Rivals have no cards in it, nor bets or shares yet."""
    seat, me, players, cars = view["seat"], view["me"], view["players"], view["cars"]
    turn, card, orders = view["turn"] or 0, view["card"], view["bet_orders"]
    starter = (turn - sum(map(len, view["played"])) + (card is not None)) % players
    has_shares = view["options"]["stockmarket"]
    state = State(
        phase=view["phase"],
        field=_field_from_view(view),
        grid=tuple(view["grid"]),
        hands=[[] for _ in range(players)],
        played=[cards.copy() for cards in view["played"]],
        cash=view["cash"].copy(),
        sales={
            car: Sale(cars[car]["owner"], cars[car]["price"])
            for car in view["grid"]
            if cars[car]["price"] is not None
        },
        bets=[[] for _ in range(players)],
        shares=[{} for _ in range(players)] if has_shares else [],
        sealed_bets=[None] * players,
        sealed_trades=[None] * players,
        lot=view["auction"] and _lot_from_view(view["auction"]),
        starter=starter,
        turn=turn,
        card=card and card["id"],
        line=view["line"] or 0,
        wild=view["wild"],
        sections=view["sections"],
        trade_due=has_shares and turn == starter,
        long_odds=view["odds"] is not None,
        share_prices=view["prices"] is not None,
        bet_orders=(*map(tuple, orders), *[()] * (len(BET_PAYOUTS) - len(orders))),
        undos_used=UNDOS_PER_CARD - view["undos_left"],
        opening_cash=tuple(view.get("opening_cash", ())),
    )
    for each, account in enumerate(view["accounts"] or ()):
        state.bets[each] = [bet["car"] for bet in account["bets"]]
        if has_shares:
            state.shares[each] = {held["car"]: held["count"] for held in account["shares"]}
    if seat is not None:
        state.hands[seat] = [card["id"] for card in me["hand"]]
        state.bets[seat], state.cash[seat] = me["bets"].copy(), me["cash"]
        if has_shares:
            state.shares[seat] = me["shares"].copy()
    return state


def sample_secrets(known: State, seat: int | None, bets: int, rng: Rng) -> State:
    """A copy of the state in which the seat's rivals have made likely bets and trades."""
    state = known.copy()
    for rival in state.seats:
        if rival == seat:
            continue
        state.bets[rival] = [pick(likely_bets(known, rival, index), rng) for index in range(bets)]
        if state.shares:
            state.shares[rival] = likely_shares(known, rival, rng)
            state.cash[rival] -= trading_cost(known, state.shares[rival])
    return state


def _seal(state: State, seat: int, action: Action | None) -> None:
    if action and action["type"] == "bet":
        state.sealed_bets[seat] = action["car"]
    elif action:
        state.sealed_trades[seat] = market.as_trade(action)


def _field_from_view(view: View) -> Field:
    cars = view["cars"]
    return Field(
        view["options"]["track"],
        spaces={car: cars[car]["space"] for car in CARS if cars[car]["space"] is not None},
        off=[car for car in view["order"] if cars[car]["off"]],
        home=[car for car in view["order"] if cars[car]["space"] is None],
    )


def _lot_from_view(lot: Json) -> Lot:
    return Lot(lot["car"], lot["bidders"].copy(), lot["passed"].copy(), lot["bid"], lot["bidder"])
