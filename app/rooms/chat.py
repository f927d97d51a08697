"""Chat, and the commands that can be typed into it."""

from app.refusal import Refusal
from app.rooms.change import Change
from app.rooms.command import Command
from app.rooms.hosting import Start
from app.rooms.seating import Join, Leave
from app.rooms.text import clean_chat

HELP = (
    "/join NAME takes a seat, /leave gives it up, /start begins the game (host only), "
    "and /help shows this."
)


class Chat(Command):
    text: str

    @property
    def asks_for_help(self) -> bool:
        return self.text.lower().split()[:1] == ["/help"]

    def run(self, change: Change) -> None:
        text = clean_chat(self.text)
        if text.startswith("/"):
            _typed_command(change, text).run(change)
        else:
            member = change.admit_actor()
            change.refuse_if_muted()
            change.say({"member": member.id, "name": member.name, "text": text})


def _typed_command(change: Change, text: str) -> Command:
    word, _, rest = text.partition(" ")
    match word.lower():
        case "/join":
            name = rest or (change.actor and change.actor.name)
            if not name:
                raise Refusal("bad_name", "Give your name too, as in /join Alex.", reason="missing")
            return Join(name=name)
        case "/start":
            return Start()
        case "/leave":
            return Leave()
    message = "There is no command {command}. " + HELP
    raise Refusal("unknown_command", message, reason="chat", command=word[:20])
