"""The race and the actions as plain text."""

from engines.game import Action, Json, View
from engines.text import columns, listed, wrapped
from engines.top_race.cards import DECK
from engines.top_race.money import dollars
from engines.top_race.road import road_of

ROAD_WIDTH = 36


def view_lines(view: View) -> list[str]:
    lines = [*wrapped(_heading(view)), "", *_cars(view), "", *_seats(view)]
    if me := view["me"]:
        lines += ["", f"Seat {view['seat']} has bet on {', '.join(me['bets']) or 'nothing'}"]
        if me["shares"]:
            lines.append(
                f"Shares: {listed((f'{n} {car}' for car, n in me['shares'].items()), ', ')}"
            )
        lines += [f"Card {card['id']:>2}: {_card(card['id'])}" for card in me["hand"]]
    return lines


def action_text(action: Action, preview: Json) -> str:
    match action["type"]:
        case "bid":
            return f"bid {dollars(action['amount'])} for {action['car']}"
        case "pass":
            return f"pass on {action['car']}"
        case "play":
            return f"play card {action['card']} ({_card(action['card'])})"
        case "wild":
            return f"give the wild {preview['steps']} to {action['car']}"
        case "move" | "catch_up":
            return f"drive {preview['car']} to space {action['to']} ({preview['to_go']} to go)"
        case "force_off":
            return f"force {preview['car']} off the road"
        case "bet":
            return f"bet on {action['car']}"
        case "trade":
            return f"buy {listed(action['buy'], ' and ')}, sell {listed(action['sell'], ' and ')}"
    return str(action["type"]).replace("_", " ")


def _heading(view: View) -> str:
    track = road_of(view["options"]["track"]).track.name
    if lot := view["auction"]:
        bid = f"seat {lot['bidder']} bids {dollars(lot['bid'])}" if lot["bid"] else "no bid yet"
        return f"{track}, the auction of {lot['car']}: {bid}"
    if view["card"]:
        return f"{track}: seat {view['turn']} has played {_card(view['card']['id'])}"
    doing = {"play": "a card is due", "bet": "bets are due", "trade": "trades are due"}
    return f"{track}: {doing[view['phase']]}" if view["phase"] in doing else track


def _cars(view: View) -> list[str]:
    """Each car on a road of its own, by the steps that it has left. An `x` is off the road."""
    to_go = road_of(view["options"]["track"]).to_go
    longest, rows = max(to_go), []
    for place, name in enumerate(view["order"], 1):
        car = view["cars"][name]
        left = 0 if car["space"] is None else to_go[car["space"]]
        behind = (longest - left) * ROAD_WIDTH // longest
        road = "=" * behind + ("x" if car["off"] else ">") + "." * (ROAD_WIDTH - behind)
        owner = "" if car["owner"] is None else f"seat {car['owner']}"
        rows.append((place, name, road, left or "home", owner))
    owned = any(car["owner"] is not None for car in view["cars"].values())
    return columns([("", "Car", "", "To go", "Owner" * owned), *rows])


def _seats(view: View) -> list[str]:
    accounts = view["accounts"]
    money = [account["total"] for account in accounts] if accounts else view["cash"]
    rows = [(seat, dollars(each), view["hands"][seat]) for seat, each in enumerate(money)]
    return columns([("Seat", "Total" if accounts else "Cash", "Cards"), *rows])


def _card(card_id: int) -> str:
    card = DECK[card_id]
    if card.pair:
        return f"special: {listed(card.pair, ' and ')}"
    return listed((f"{car} {steps}" for car, steps in card.lines), ", ")
