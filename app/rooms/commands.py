"""Every command that changes a room, by its name on the wire."""

from pydantic import ValidationError

from app.refusal import Refusal, first_problem
from app.rooms import chat, hosting, play, seating
from app.rooms.command import Command
from engines.game import Json

COMMANDS: dict[str, type[Command]] = {
    "join": seating.Join,
    "watch": seating.Watch,
    "leave": seating.Leave,
    "add_bot": seating.AddBot,
    "unseat": seating.Unseat,
    "remove": seating.Remove,
    "hand_seat": seating.HandSeat,
    "act": play.Act,
    "withdraw": play.Withdraw,
    "autopilot": play.Autopilot,
    "configure": hosting.Configure,
    "give_host": hosting.GiveHost,
    "start": hosting.Start,
    "pause": hosting.Pause,
    "resume": hosting.Resume,
    "end_game": hosting.EndGame,
    "rematch": hosting.Rematch,
    "chat": chat.Chat,
}


def read_command(frame: Json) -> Command:
    kind = frame["type"]
    if kind not in COMMANDS:
        message = "Unknown command type {type!r:.40}."
        raise Refusal("unknown_command", message, reason="type", type=kind)
    try:
        return COMMANDS[kind].model_validate(frame)
    except ValidationError as error:
        message = "Bad {type!r} command. {detail}"
        raise Refusal("bad_command", message, type=kind, detail=first_problem(error)) from None
