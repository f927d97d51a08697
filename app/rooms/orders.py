"""Standing orders: a player's secret instructions, which save them from being asked."""

from dataclasses import replace
from typing import Any

from app.refusal import Refusal
from app.rooms import opening
from app.rooms.change import Change
from app.rooms.command import Command
from app.rooms.model import Room, StandingOrder, Table
from engines import Action, IllegalAction
from engines.game import Order


class SetOrder(Command):
    order: dict[str, Any] | None

    def run(self, change: Change) -> None:
        table, seats, seat = change.running_table(), change.room.seats, change.actor_seat()
        member = seats[seat]
        orders = {key: kept for key, kept in table.orders.items() if key in seats and key != member}
        if self.order is not None:
            try:
                orders[member] = StandingOrder(table.match.game.check_order(self.order))
            except IllegalAction as error:
                raise Refusal("bad_order", "{detail}", detail=str(error)) from None
        table.orders = orders
        opening.mark_ready(change, seat)


def ordered_action(room: Room, table: Table, seat: int) -> Action | None:
    """What the seat's standing order plays now, if it has one that covers this decision."""
    standing = table.orders.get(room.seats[seat])
    if standing is None or standing.overruled_prompt == room.prompt_id(seat):
        return None
    return table.match.follow_order(seat, standing.order)


def overrule(room: Room, table: Table, seat: int) -> None:
    """Leave the present decision to the player, or the order would repeat what they took back."""
    member = room.seats[seat]
    if standing := table.orders.get(member):
        overruled = replace(standing, overruled_prompt=room.prompt_id(seat))
        table.orders = {**table.orders, member: overruled}


def orders_by_seat(room: Room) -> dict[int | None, Order]:
    if room.table is None or not room.table.orders or room.status != "playing":
        return {}
    orders = room.table.orders
    return {seat: orders[key].order for seat, key in enumerate(room.seats) if key in orders}
