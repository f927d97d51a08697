"""The circuit and the actions as plain text."""

from textwrap import shorten

from engines.dynamic_racing.course import course_of
from engines.dynamic_racing.tracks import TRACKS
from engines.game import Action, Json, View
from engines.text import columns, fields_as_text, listed, wrapped

SPACES_IN_A_ROW = 36
UPGRADES_WIDTH = 28


def view_lines(view: View) -> list[str]:
    lines = [_heading(view), "", *_circuit(view), *_cars(view)]
    if draft := view.get("draft"):
        lines += ["", *wrapped(f"On offer: {listed(draft['market'])}")]
    if view["played"]:
        played = f"Seat {view['waiting'][0]} has played {listed(view['played'])}"
        lines += ["", *wrapped(f"{played}: speed {view['speed']}")]
    if (me := view["me"]) and me["hand"]:
        lines += ["", *wrapped(f"Seat {view['seat']} holds {listed(me['hand'])}")]
        if plan := me["plan"]:
            lines.append(f"and has sealed gear {plan['gear']} with {listed(plan['cards'])}")
    return lines


def action_text(action: Action, preview: Json) -> str:
    if action["type"] == "plan":
        text = f"gear {action['gear']} with {listed(action['cards'])}"
    elif action["type"] == "speed":
        return f"choose speed {action['speed']}"
    else:
        text = fields_as_text({**action, "type": action["type"].replace("react", "end_turn")})
    notes = []
    if type(speed := preview.get("speed")) is list:
        notes.append(f"speed {listed(dict.fromkeys(speed), ' to ')}")
    if preview.get("spin") or preview.get("spin_chance") == 1:
        notes.append("spins")
    elif chance := preview.get("spin_chance"):
        notes.append(f"{chance:.0%} to spin")
    return f"{text} ({', '.join(notes)})" if notes else text


def _heading(view: View) -> str:
    parts = [TRACKS[view["options"]["track"]].name]
    parts.append("the draft" if view["phase"] == "draft" else f"round {view['round']}")
    if weather := view.get("weather"):
        parts.append(weather["kind"])
    return ", ".join(parts)


def _circuit(view: View) -> list[str]:
    """One lap from left to right, two spots wide, with each car as its seat."""
    length, limits = view["length"], _limits(view)
    seats = {
        (car["position"] % length, car["spot"]): seat
        for seat, car in enumerate(view["cars"])
        if seat not in view["finishers"]
    }
    edges = {**dict.fromkeys(limits, "|"), 0: "#"}
    lines = []
    for first in range(0, length, SPACES_IN_A_ROW):
        spaces = range(first, min(first + SPACES_IN_A_ROW, length))
        lines.append("".join(f"{limits.get(space, ''):<2}" for space in spaces).rstrip())
        lines += [
            "".join(f"{edges.get(space, ' ')}{seats.get((space, spot), '.')}" for space in spaces)
            for spot in (0, 1)
        ]
    return [*lines, "(# is the line, and | a corner, with its limit above)", ""]


def _limits(view: View) -> dict[int, int]:
    if weather := view.get("weather"):
        return {corner["space"]: corner["limit"] for corner in weather["corners"]}
    corners = course_of(view["options"]["track"], view["laps"]).first_lap
    return {corner.at: corner.limit for corner in corners}


def _cars(view: View) -> list[str]:
    engine = view["options"]["rules"] == "engine"
    turbo = "Turbo" if engine else "Turbo spent"
    upgrades = "Upgrades" * any(car.get("upgrades") for car in view["cars"])
    rows: list[tuple[object, ...]] = [
        ("Place", "Seat", "Lap", "To go", "Gear", turbo, "Spins", upgrades)
    ]
    for place, seat in enumerate(view["standings"], 1):
        car = view["cars"][seat]
        to_go = "home" if car["finish_round"] else view["finish"] - car["position"]
        lap, count = f"{car['lap']}/{view['laps']}", car["engine" if engine else "spent"]
        owned = shorten(" ".join(car.get("upgrades", ())), UPGRADES_WIDTH, placeholder=" ...")
        rows.append((place, seat, lap, to_go, car["gear"], count, car["spins"], owned))
    return columns(rows)
