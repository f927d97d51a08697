"""Watchers' secret predictions of the winner. The cup scores them."""

from app.refusal import Refusal
from app.rooms import cup
from app.rooms.change import Change
from app.rooms.command import Command
from app.rooms.model import Member, Room, Table
from engines.game import Json


class Predict(Command):
    """Pick a seat to win. Until predictions close, a new pick replaces the last."""

    seat: int

    def run(self, change: Change) -> None:
        table, room, watcher = change.running_table(), change.room, change.actor
        if watcher is None or watcher.name is None:
            message = "Give your name first, with 'watch', so that the cup can count your points."
            raise Refusal("cannot_predict", message, reason="no_name")
        if watcher.id in (*room.seats, *table.former_players):
            message = "Whoever has had a seat in a game cannot predict its winner."
            raise Refusal("cannot_predict", message, reason="player")
        if not _is_open(room, table):
            message = "It is too late to predict the winner of this game."
            raise Refusal("cannot_predict", message, reason="too_late")
        if not 0 <= self.seat < len(room.seats):
            message = "There is no such seat: they go from 0 to {last}."
            raise Refusal("cannot_predict", message, reason="no_seat", last=len(room.seats) - 1)
        table.predictions = {**table.predictions, watcher.id: self.seat}


def seat_changed_hands(table: Table, holder: Member, recipient: Member) -> None:
    """In mid-game. Nobody scores twice, or predicts with a hand that they have seen."""
    table.forget_prediction(recipient.id)
    if not holder.bot and holder.id not in table.former_players:
        table.former_players += (holder.id,)


def predictions_view(room: Room) -> Json | None:
    """Who has predicted; and, only once the game has results, what."""
    table = room.table
    if table is None or table.stopped:
        return None
    made = [
        {"id": watcher, "name": room.members[watcher].name, **_outcome(room, table, seat)}
        for watcher, seat in table.predictions.items()
    ]
    return {"open": _is_open(room, table), "barred": [*table.former_players], "made": made}


def _is_open(room: Room, table: Table) -> bool:
    return room.status == "playing" and table.match.game.takes_predictions(table.match.state)


def _outcome(room: Room, table: Table, seat: int) -> Json:
    if room.status != "finished":
        return {}
    results = table.match.results
    result = next(each for each in results if each.seat == seat)
    return {"seat": seat, "place": result.place, "points": cup.points_of(result, results)}
