"""Rebuilding the game's state from one seat's view, and guessing what that seat cannot see."""

from engines.game import Json, View
from engines.rng import Rng
from engines.top_race.bots.stakes import likely_bets, likely_shares, pick, trading_cost
from engines.top_race.cards import CARS, DECK
from engines.top_race.field import Field
from engines.top_race.money import BET_PAYOUTS
from engines.top_race.state import Lot, Sale, State


def state_from_view(view: View) -> State:
    """The state as the view's seat knows it. Its rivals have no cards, bets or shares in it."""
    seat, me, players, cars = view["seat"], view["me"], view["players"], view["cars"]
    turn, card, orders = view["turn"] or 0, view["card"], view["bet_orders"]
    # A game saved before these orders were kept has none; the present one is the best guess.
    past_orders = [tuple(order or view["order"]) for order in orders]
    starter = (turn - sum(map(len, view["played"])) + (card is not None)) % players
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
        shares=[{} for _ in range(players)] if me["shares"] else [],
        sealed_bets=[None] * players,
        sealed_trades=[None] * players,
        lot=view["auction"] and _lot_from_view(view["auction"]),
        starter=starter,
        turn=turn,
        card=card and card["id"],
        line=view["line"] or 0,
        wild=view["wild"],
        sections=view["sections"],
        trade_due=bool(me["shares"]) and turn == starter,
        long_odds=view["odds"] is not None,
        share_prices=view["prices"] is not None,
        bet_orders=(*past_orders, *[()] * (len(BET_PAYOUTS) - len(orders))),
        opening_cash=tuple(view.get("opening_cash", ())),
    )
    state.hands[seat] = [card["id"] for card in me["hand"]]
    state.bets[seat], state.cash[seat] = me["bets"].copy(), me["cash"]
    if me["shares"]:
        state.shares[seat] = me["shares"].copy()
    return state


def unseen_cards(known: State) -> list[int]:
    """The cards in rivals' hands, and any that were left out of the deal."""
    seen = {card for cards in known.hands + known.played for card in cards}
    return [card for card in range(len(DECK)) if card not in seen]


def sample_secrets(known: State, seat: int, rng: Rng) -> State:
    """A copy of the state in which the seat's rivals have made likely bets and trades."""
    state = known.copy()
    for rival in state.seats:
        if rival == seat:
            continue
        made = range(len(known.bets[seat]))
        state.bets[rival] = [pick(likely_bets(known, rival, index), rng) for index in made]
        if state.shares:
            state.shares[rival] = likely_shares(known, rival, rng)
            state.cash[rival] -= trading_cost(known, state.shares[rival])
    return state


def deal_unseen(state: State, seat: int, hand_sizes: list[int], rng: Rng) -> State:
    """A copy of the state in which the seat's rivals hold random unseen cards."""
    state, pile = state.copy(), unseen_cards(state)
    rng.shuffle(pile)
    for rival, size in enumerate(hand_sizes):
        if rival != seat:
            state.hands[rival] = [pile.pop() for _ in range(size)]
    return state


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
