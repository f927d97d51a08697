"""State and patch frames. What all viewers share is encoded once."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from orjson import Fragment, dumps

from app.live.projection import RoomProjection, Viewer
from engines import Event, visible
from engines.game import Json
from engines.patches import Patch, Path, diff
from engines.records.writing import view_changes


class Feed(NamedTuple):
    """Events and chat lines: those of one change, or the recent ones."""

    events: list[Event]
    chat: list[Json]


class StateFrames:
    def __init__(self, projection: RoomProjection) -> None:
        self._projection = projection
        self._room = Fragment(dumps(projection.room))

    def update(self, viewer: Viewer, feed: Feed) -> bytes:
        return self._frame(viewer, {"events": visible(feed.events, viewer.seat), "chat": feed.chat})

    def full_states(self, viewers: Iterable[Viewer], recent: Feed) -> dict[Viewer, bytes]:
        feed = {"events": [], "chat": recent.chat}
        return {
            viewer: self._frame(viewer, {**feed, "log": visible(recent.events, viewer.seat)})
            for viewer in set(viewers)
        }

    def _frame(self, viewer: Viewer, feed: Json) -> bytes:
        projection, seat = self._projection, viewer.seat
        return dumps(
            {
                "type": "state",
                "version": projection.version,
                "revision": projection.revision,
                "room": self._room,
                "you": viewer.member,
                "seat": seat,
                "view": _view(projection, seat),
                "prompt": _prompt(projection, seat),
                "sealed": seat in projection.sealed,
                "answered": projection.sealed.get(seat),
                "order": projection.orders.get(seat),
                "prediction": viewer.prediction,
                "seen": viewer.seen,
                **feed,
            }
        )


class Update:
    """The frames that update each kind of viewer from one projection to the next."""

    def __init__(
        self, old: RoomProjection, new: RoomProjection, feed: Feed, changes: Json | None = None
    ) -> None:
        """`changes` are the views' patches, where the caller has worked them out already."""
        self.old, self.new, self._feed = old, new, feed
        if changes is None and old.views and new.views and new.same_game_as(old):
            changes = view_changes(old.views, new.views)
        self._patches = PatchFrames(old, new, feed, changes)
        self._state_for: dict[Viewer, bytes] = {}

    def frame(self, token_hash: str, patches: bool) -> bytes:
        viewer = self.new.viewer(token_hash)
        patchable = viewer.seat is None or not self._patches.replaces_view
        if patches and patchable and viewer == self.old.viewer(token_hash):
            return self._patches.frame(viewer.seat)
        if viewer not in self._state_for:
            self._state_for[viewer] = self._states.update(viewer, self._feed)
        return self._state_for[viewer]

    @cached_property
    def _states(self) -> StateFrames:
        return StateFrames(self.new)


class PatchFrames:
    """A spectator's patch is encoded once. A seat's is the same, with its own parts added.

    When a game begins or is cleared away, the patch replaces the view, and serves spectators only.
    """

    def __init__(
        self, old: RoomProjection, new: RoomProjection, feed: Feed, changes: Json | None
    ) -> None:
        self._old, self._new, self._events, self._changes = old, new, feed.events, changes
        self._told = {seat for event in feed.events for seat in event.get("audience", ())}
        self._shared: Json = {
            "type": "patch",
            "version": new.version,
            "revision": new.revision,
            "base": old.revision,
        }
        self.replaces_view = changes is None and old.views is not new.views
        ops = _room_ops(old.room, new.room)
        if self.replaces_view:
            ops.append([["view"], _view(new, None)])
        for name, items in (
            ("ops", ops),
            ("view", changes and changes["view"]),
            ("events", visible(feed.events, None)),
            ("chat", feed.chat),
        ):
            if items:
                self._shared[name] = items
        self._made: dict[int | None, bytes] = {None: dumps(self._shared)}

    def frame(self, seat: int | None) -> bytes:
        if seat is not None and seat not in self._made:
            own = self._own_parts(seat)
            self._made[seat] = dumps(self._shared | own) if own else self._made[None]
        return self._made[seat]

    def _own_parts(self, seat: int) -> Json:
        shared, own = self._shared, {}
        if ops := self._own_ops(seat):
            own["ops"] = shared.get("ops", []) + ops
        if mine := self._changes and self._changes["private"][seat]:
            own["view"] = shared.get("view", []) + [[["me", *at], *to] for at, *to in mine]
        if seat in self._told:
            own["events"] = visible(self._events, seat)
        return own

    def _own_ops(self, seat: int) -> Patch:
        old, new = self._old, self._new
        ops: Patch = []
        if old.prompts.get(seat) != new.prompts.get(seat):
            ops.append([["prompt"], _prompt(new, seat)])
        if (answered := new.sealed.get(seat)) != old.sealed.get(seat):
            ops.append([["sealed"], answered is not None])
            ops.append([["answered"], answered])
        if (order := new.orders.get(seat)) != old.orders.get(seat):
            ops.append([["order"], order])
        return ops


def _room_ops(old: Json, new: Json) -> Patch:
    """A field that changed all over, as a cup does when its rows swap, is shorter sent whole."""
    if old == new:
        return []
    ops: Patch = []
    for name, value in new.items():
        if value != old[name]:
            path: Path = ["room", name]
            ops += min(diff(old[name], value, path), [[path, value]], key=_size)
    return ops


def _size(patch: Patch) -> int:
    return len(dumps(patch))


def _view(projection: RoomProjection, seat: int | None) -> Json | None:
    views = projection.views
    if views is None:
        return None
    return {**views.public, "seat": seat, "me": None if seat is None else views.private[seat]}


def _prompt(projection: RoomProjection, seat: int | None) -> Fragment | None:
    return Fragment(projection.prompts[seat]) if seat in projection.prompts else None
