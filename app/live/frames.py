"""State and patch frames. What all viewers share is encoded once."""

from dataclasses import dataclass
from functools import cached_property

from orjson import Fragment, dumps

from app.live.client import encode
from app.live.picture import Picture, Viewer
from engines import Event, visible
from engines.game import Json
from engines.patches import Patch, diff
from engines.records.writing import view_changes


@dataclass(frozen=True, slots=True)
class News:
    """Events and chat lines: those of one change, or the recent ones."""

    events: list[Event]
    chat: list[Json]


class StateFrames:
    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._room = Fragment(dumps(picture.room))
        self._public_view = dumps(picture.views.public) if picture.views else None

    def update(self, viewer: Viewer, news: News) -> str:
        return self._frame(viewer, {"events": visible(news.events, viewer.seat), "chat": news.chat})

    def afresh(self, viewer: Viewer, recent: News) -> str:
        log = visible(recent.events, viewer.seat)
        return self._frame(viewer, {"events": [], "log": log, "chat": recent.chat})

    def _frame(self, viewer: Viewer, news: Json) -> str:
        picture, seat = self._picture, viewer.seat
        return encode(
            {
                "type": "state",
                "version": picture.version,
                "revision": picture.revision,
                "room": self._room,
                "you": viewer.member,
                "seat": seat,
                "view": self._view(seat),
                "prompt": _prompt(picture, seat),
                "sealed": seat in picture.sealed,
                **news,
            }
        )

    def _view(self, seat: int | None) -> Fragment | None:
        views = self._picture.views
        if views is None or self._public_view is None:
            return None
        own = dumps({"seat": seat, "me": None if seat is None else views.private[seat]})
        return Fragment(self._public_view[:-1] + b"," + own[1:])


class Update:
    """The frames that take each kind of viewer from one picture to the next."""

    def __init__(self, old: Picture, new: Picture, news: News, changes: Json | None = None) -> None:
        """`changes` are the views' patches, where the caller has worked them out already."""
        self.old, self.new, self._news = old, new, news
        if changes is None and old.views and new.views and new.same_game_as(old):
            changes = view_changes(old.views, new.views)
        self._changes = changes
        self._patchable = changes is not None or old.views is new.views is None
        self._made: dict[tuple[Viewer, Viewer, bool], str] = {}

    def frame(self, key: str, patches: bool) -> str:
        was, now = self.old.viewer(key), self.new.viewer(key)
        kind = (was, now, patches)
        if kind not in self._made:
            if patches and self._patchable and was == now:
                self._made[kind] = self._patch(now.seat)
            else:
                self._made[kind] = self._states.update(now, self._news)
        return self._made[kind]

    @cached_property
    def _states(self) -> StateFrames:
        return StateFrames(self.new)

    @cached_property
    def _shared(self) -> Json:
        """A spectator's patch. A seat's own parts are added to these lists, which are encoded."""
        parts = {
            "ops": diff(self.old.room, self.new.room, ["room"]),
            "view": self._changes["view"] if self._changes else [],
            "events": visible(self._news.events, None),
            "chat": self._news.chat,
        }
        # Without its brackets, an encoded list splices into another as one item.
        return {
            "type": "patch",
            "version": self.new.version,
            "revision": self.new.revision,
            "base": self.old.revision,
            **{name: [Fragment(dumps(items)[1:-1])] for name, items in parts.items() if items},
        }

    def _patch(self, seat: int | None) -> str:
        if seat is None:
            return encode(self._shared)
        frame = self._shared.copy()
        if ops := self._own_ops(seat):
            frame["ops"] = frame.get("ops", []) + ops
        if mine := self._changes and self._changes["private"][seat]:
            frame["view"] = frame.get("view", []) + [[["me", *at], *to] for at, *to in mine]
        if any(seat in event.get("audience", ()) for event in self._news.events):
            frame["events"] = visible(self._news.events, seat)
        return encode(frame)

    def _own_ops(self, seat: int) -> Patch:
        old, new = self.old, self.new
        ops: Patch = []
        if old.prompts.get(seat) != new.prompts.get(seat):
            ops.append([["prompt"], _prompt(new, seat)])
        if (seat in old.sealed) != (seat in new.sealed):
            ops.append([["sealed"], seat in new.sealed])
        return ops


def _prompt(picture: Picture, seat: int | None) -> Fragment | None:
    return Fragment(picture.prompts[seat]) if seat in picture.prompts else None
