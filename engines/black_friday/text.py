"""The aisle and the actions as plain text."""

from engines.game import Action, Json, View
from engines.text import columns, fields_as_text, listed

_PHASES = {"reveal": "choosing cards", "move": "moving", "gather": "gathering gifts"}


def view_lines(view: View) -> list[str]:
    lines = ["", *_aisle(view), "", *_shoppers(view)]
    if view["phase"] in _PHASES:
        way = "racing home" if view["pivoted"] else "on the way out"
        turn = f"Lap {view['lap']} of {view['laps']}, turn {view['turn']}, {way}"
        lines = [f"{turn}: {_PHASES[view['phase']]}", *lines]
    if view["me"] and view["me"]["sealed"]:
        lines += ["", f"Seat {view['seat']} has sealed: {fields_as_text(view['me']['sealed'])}"]
    return lines


def action_text(action: Action, preview: Json) -> str:
    match action["type"]:
        case "play":
            boost = f", or {listed(preview['if_boosted'], '/')} if boosted"
            reach = f"to space {listed(preview['to'], '/')}{boost if preview['if_boosted'] else ''}"
            return f"play the {action['card']} ({reach})"
        case "move":
            note = " (home)" if preview["home"] else " (the far end)" if preview["pivot"] else ""
            return f"move {preview['direction']} to space {action['to']}{note}"
        case "take":
            return f"take {action['colour']} ({preview['gain']:+} at once)"
    return "take nothing"


def _aisle(view: View) -> list[str]:
    """Gifts are stacked above their spaces' numbers, and the seats stand below."""
    spaces = range(len(view["stacks"]))
    gifts = [[colour[0].upper() for colour in stack] for stack in view["stacks"]]
    seats = [
        [str(seat) for seat, shopper in enumerate(view["seats"]) if shopper["space"] == space]
        for space in spaces
    ]
    numbers = "space" + "".join(f"{space:>3}" for space in spaces)
    return [*reversed(_layers("gifts", gifts)), numbers, *_layers("seats", seats)]


def _layers(label: str, piles: list[list[str]]) -> list[str]:
    rows = [
        "".join(f"{pile[level] if level < len(pile) else '':>3}" for pile in piles)
        for level in range(max(map(len, piles)))
    ]
    return [f"{'' if level else label:5}{row}".rstrip() for level, row in enumerate(rows)]


def _shoppers(view: View) -> list[str]:
    rows = [
        (
            seat,
            listed(shopper["hand"]),
            shopper["card"] or "-",
            listed(
                colour[0].upper() * count for colour, count in shopper["chips"].items() if count
            ),
            shopper["points"],
            shopper["score"],
        )
        for seat, shopper in enumerate(view["seats"])
    ]
    return columns([("Seat", "Hand", "Card", "Gifts", "Points", "Score"), *rows])
