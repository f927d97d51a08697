"""Every command that changes a room, by its name on the wire."""

from typing import TypeVar

from pydantic import BaseModel, ValidationError

from app.refusal import Refusal, first_problem
from app.rooms import (
    chat,
    colours,
    devices,
    hosting,
    moderation,
    opening,
    orders,
    play,
    predictions,
    rotation,
    seat_requests,
    seating,
    visits,
)
from app.rooms.command import Command
from app.rooms.model import Room
from engines.game import Json

Fields = TypeVar("Fields", bound=BaseModel)

COMMANDS: dict[str, type[Command]] = {
    "join": seating.Join,
    "watch": seating.Watch,
    "leave": seating.Leave,
    "quit": seating.Quit,
    "share_device": devices.ShareDevice,
    "choose_colour": colours.ChooseColour,
    "add_bot": seating.AddBot,
    "unseat": seating.Unseat,
    "hand_seat": seating.HandSeat,
    "seat_players": rotation.SeatPlayers,
    "request_seat": seat_requests.RequestSeat,
    "approve_request": seat_requests.ApproveRequest,
    "decline_request": seat_requests.DeclineRequest,
    "remove": moderation.Remove,
    "mute": moderation.Mute,
    "ready": opening.Ready,
    "act": play.Act,
    "withdraw": play.Withdraw,
    "set_order": orders.SetOrder,
    "autopilot": play.Autopilot,
    "predict": predictions.Predict,
    "configure": hosting.Configure,
    "give_host": hosting.GiveHost,
    "start": hosting.Start,
    "pause": hosting.Pause,
    "resume": hosting.Resume,
    "end_game": hosting.EndGame,
    "rematch": hosting.Rematch,
    "chat": chat.Chat,
    "mark_seen": visits.MarkSeen,
}


def read_command(frame: Json) -> Command:
    kind = frame["type"]
    if kind not in COMMANDS:
        message = "Unknown command type {type!r:.40}."
        raise Refusal("unknown_command", message, reason="type", type=kind)
    return read_fields(COMMANDS[kind], frame)


def read_fields(model: type[Fields], frame: Json) -> Fields:
    try:
        return model.model_validate(frame)
    except ValidationError as error:
        message, kind = "Bad {type!r} command. {detail}", frame["type"]
        raise Refusal("bad_command", message, type=kind, detail=first_problem(error)) from None


def refuse_if_stale(room: Room, frame: Json) -> None:
    """Refuse a command that was meant for another game. As a string, `game` is `configure`'s."""
    meant_for = frame.get("game")
    if type(meant_for) is int and meant_for != room.games_started:
        message = "That was meant for game {game}, and this room is at game {current}."
        raise Refusal("stale_game", message, game=meant_for, current=room.games_started)
