"""What each player did in a game, counted from its public events."""

from collections.abc import Iterator, Sequence

from engines.game import Event, Statistics
from engines.top_race.cards import CARS

NAMES = (
    "bet_winnings",
    "bet_losses",
    "best_car_profit",
    "winning_shares",
    "losing_shares",
    "cars_forced_off",
    "steps_blocked",
    "steps_for_rivals",
    "auction_spending",
    "bids",
    "undos",
)


def count(players: int, events: Sequence[Event]) -> Statistics:
    figures = {name: [0] * players for name in NAMES}
    sales = {event["car"]: event for event in events if event["type"] == "sold"}
    for event in events:
        match event["type"]:
            case "bid":
                figures["bids"][event["seat"]] += 1
            case "sold":
                figures["auction_spending"][event["seat"]] += event["price"]
            case "undo":
                figures["undos"][event["seat"]] += 1
            case "account":
                for name, figure in _account_figures(event, sales).items():
                    figures[name][event["seat"]] = figure
    for seat, effect in _card_effects(events):
        if effect["type"] == "force_off":
            figures["cars_forced_off"][seat] += 1
        elif effect["type"] == "move":
            figures["steps_blocked"][seat] += effect["lost"]
            if effect["car"] in sales and sales[effect["car"]]["seat"] != seat:
                figures["steps_for_rivals"][seat] += len(effect["path"])
    return figures


def _account_figures(account: Event, sales: dict[str, Event]) -> dict[str, int]:
    bets = [bet["amount"] for bet in account["bets"]]
    profits = [prize["amount"] - sales[prize["car"]]["price"] for prize in account["prizes"]]
    shares_by_place = {held["place"]: held["count"] for held in account["shares"]}
    return {
        "bet_winnings": sum(amount for amount in bets if amount > 0),
        "bet_losses": -sum(amount for amount in bets if amount < 0),
        "best_car_profit": max([0, *profits]),
        "winning_shares": shares_by_place.get(1, 0),
        "losing_shares": shares_by_place.get(len(CARS), 0),
    }


def _card_effects(events: Sequence[Event]) -> Iterator[tuple[int, Event]]:
    """What each card did, with the seat that played it. Lines that were undone are left out."""
    cards: list[tuple[int, list[Event]]] = []
    for event in events:
        match event["type"]:
            case "card":
                cards.append((event["seat"], []))
            case "move" | "skip" | "force_off":
                cards[-1][1].append(event)
            case "undo":
                del cards[-1][1][event["line"] :]
    return ((seat, effect) for seat, effects in cards for effect in effects)
