"""A room's game and its options, which are chosen while the seats are still filling."""

from collections.abc import Callable, Mapping

from app.refusal import Refusal
from app.rooms.model import Room
from engines import GAMES
from engines.game import Json
from engines.options import resolve_options
from engines.registry import find_game


def checked_options(game: str, chosen: Mapping[str, object]) -> Json:
    try:
        rules = find_game(game)
    except ValueError as error:
        raise Refusal("unknown_game", "{detail}", detail=str(error)) from None
    try:
        options = resolve_options(rules.options, chosen)
    except ValueError as error:
        raise Refusal("bad_option", "{detail}", reason="option", detail=str(error)) from None
    for name, value in options.items():
        if isinstance(value, list) and len(value) > max(g.max_players for g in GAMES.values()):
            message = "The option {option!r} lists more seats than a table has."
            raise Refusal("bad_option", message, reason="seat_order", option=name)
    return options


def extend_seat_orders(room: Room) -> None:
    """Append the seats that a seat order does not list yet."""
    _rewrite_seat_orders(room, lambda order: [*order, *range(len(order), len(room.seats))])


def close_gap_in_seat_orders(room: Room, gone: int) -> None:
    _rewrite_seat_orders(room, lambda order: [s - (s > gone) for s in order if s != gone])


def fit_seat_orders(room: Room) -> None:
    """Make each seat order list exactly the seats that are taken."""
    extend_seat_orders(room)
    _rewrite_seat_orders(room, lambda order: [seat for seat in order if seat < len(room.seats)])


def _rewrite_seat_orders(room: Room, rewrite: Callable[[list[int]], list[int]]) -> None:
    known = GAMES[room.game].options
    room.options = {
        name: rewrite(value) if value is not None and known[name].kind == "seat_order" else value
        for name, value in room.options.items()
    }
