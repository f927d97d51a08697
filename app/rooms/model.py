"""A room, as it is stored. Any change of its fields takes a new version in `snapshot.py`."""

from dataclasses import dataclass, field
from typing import Literal

from app.refusal import Refusal
from engines import Carry, Match
from engines.codec import copier
from engines.game import Json, Statistics
from engines.records.writing import FORMAT_VERSION as RECORD_VERSION

Status = Literal["lobby", "playing", "finished"]
Speed = Literal["relaxed", "normal", "fast"]


# Without slots, since orjson then writes it in a third of the time, and every move saves each one.
@dataclass(frozen=True)
class Member:
    """A person or a bot. A spectator becomes a member by taking a name or by chatting."""

    id: str
    token_hash: str | None = None
    name: str | None = None
    bot: str | None = None
    autopilot: bool = False
    device: str | None = None
    """The same for people who share a device. It is never sent to anybody."""

    @property
    def automatic(self) -> bool:
        return self.bot is not None or self.autopilot

    @property
    def departed(self) -> bool:
        """Whether this is a placeholder in a finished game's seat, for somebody who has left."""
        return self.token_hash is None and self.bot is None


@dataclass(frozen=True, slots=True)
class CupEntry:
    id: str
    name: str
    points: int
    places: tuple[int, ...]
    """Only the latest are kept, so `games` and `wins` are counted apart."""
    games: int
    wins: int
    predictions: int = 0
    """In how many games they scored as a watcher."""


@dataclass(frozen=True, slots=True)
class Evening:
    """The cup of the latest run of games, which goes on if another ends by `until`."""

    until: int
    cup: tuple[CupEntry, ...]


@dataclass(frozen=True, slots=True)
class SeriesEntry:
    id: str
    name: str
    carry: Carry


@dataclass(frozen=True, slots=True)
class Series:
    """How many races it has, how many have counted, and everybody who took part in one."""

    races: int
    played: int = 0
    entries: tuple[SeriesEntry, ...] = ()


@dataclass(frozen=True, slots=True)
class SeatRequest:
    """What somebody without a seat has asked the host for."""

    id: int
    member: str
    same_as: str | None
    """The member whom they say they are, on a new device. None asks for any free seat."""


@dataclass(frozen=True, slots=True)
class EarlierToken:
    """What a person had before their identity went to another device. This token wins it back."""

    member: Member
    was_owner: bool
    seat: int | None
    games_started: int


@dataclass(frozen=True, slots=True)
class EarlierHolder:
    """Somebody who gave up a seat in mid-game, when it had made `moves` moves."""

    seat: int
    name: str
    bot: str | None
    moves: int


@dataclass(frozen=True, slots=True)
class StandingOrder:
    """A person's secret order, which makes some of their decisions in this game."""

    order: Json
    overruled_prompt: str | None = None
    """The decision at which they took back its choice, and which is now theirs to make."""


@dataclass(frozen=True, slots=True, repr=False)
class Subscription:
    """Where Web Push reaches one person's browser. It is a secret, which no viewer or log gets."""

    token_hash: str
    endpoint: str
    p256dh: str
    auth: str
    language: str


@dataclass(frozen=True, slots=True)
class Seen:
    """The numbers of the last game, event in it and chat line that a person has been shown."""

    game: int
    event: int
    chat: int
    ended: bool
    """Whether they know that this game is over."""


@dataclass(slots=True)
class Table:
    """One game in a room. Lists are by seat, and times in milliseconds."""

    match: Match
    moves: list[int]
    """How often each seat has acted. It is part of the seat's prompt id."""
    missed: list[int]
    """How many of each seat's move timers have expired in a row."""
    deadlines: list[int | None]
    asked_at: list[int]
    """When each seat's current decision began. A bot's pause counts from then."""
    paused_at: int | None = None
    stopped: bool = False
    abandoned_turns: tuple[int, ...] = ()
    """The seats whose time ran out in a turn of several steps, which a bot is now finishing."""
    fault: bool = False
    """An error in the server has stopped the bots and timers."""
    record_version: int = RECORD_VERSION
    """The record format in which the game's log began."""
    earlier_holders: tuple[EarlierHolder, ...] = ()
    orders: dict[str, StandingOrder] = field(default_factory=dict)
    """By member, so that whoever takes over a seat learns nothing of the last holder's."""
    statistics: Statistics = field(default_factory=dict)
    """Counted when the game reaches its end, since the room then drops most of its events."""
    unready: tuple[int, ...] = ()
    """The seats that have yet to look at what they were dealt; see `opening.py`."""
    opens_at: int | None = None
    """Until then at the latest, bots and move timers wait for those seats."""
    predictions: dict[str, int] = field(default_factory=dict)
    """The seat that each watcher has picked to win. It is replaced, so copies can share it."""
    former_players: tuple[str, ...] = ()
    """The members who have given up a seat in this game."""
    notified_at: dict[str, int] = field(default_factory=dict)
    """When each member was last due a push message. It is replaced, so copies can share it."""

    def forget_prediction(self, member_id: str) -> None:
        self.predictions = {key: seat for key, seat in self.predictions.items() if key != member_id}

    def copy(self) -> "Table":
        table = _copy_table(self)
        table.match = self.match.copy()
        table.moves = self.moves.copy()
        table.missed = self.missed.copy()
        table.deadlines = self.deadlines.copy()
        table.asked_at = self.asked_at.copy()
        return table


@dataclass(slots=True)
class Room:
    """Only `table` is changed in place. Every other value is replaced, so copies can share it."""

    code: str
    game: str
    options: Json
    owner: str
    members: dict[str, Member]
    version: int = 0
    status: Status = "lobby"
    seats: tuple[str, ...] = ()
    colours: tuple[str, ...] = ()
    """By seat, so a piece keeps its colour when its seat changes hands."""
    stand_in: str | None = None
    slow: bool = False
    """Played over days: bots and timers go on with nobody connected, and absence means nothing."""
    seen: dict[str, Seen] = field(default_factory=dict)
    """By member; see `visits.py`."""
    timer: int = 0
    speed: Speed = "normal"
    hints: bool = True
    locked: bool = False
    language: str = "en"
    """That of whoever made it, for the preview of its link. Each viewer has their own."""
    table: Table | None = None
    games_started: int = 0
    chat_count: int = 0
    replays: tuple[str, ...] = ()
    replays_kept_until: int = 0
    """In a group's room, the time before which none of them expires."""
    cup: tuple[CupEntry, ...] = ()
    is_group: bool = False
    """Whether the cup has had two people in it. Bots do not count."""
    tonight: Evening | None = None
    last_played: tuple[str, ...] = ()
    """The people who have played here, with those of the latest game last."""
    only_watching: tuple[str, ...] = ()
    """The people who do not want a seat."""
    series: Series | None = None
    removed_token_hashes: tuple[str, ...] = ()
    muted_token_hashes: tuple[str, ...] = ()
    seat_requests: tuple[SeatRequest, ...] = ()
    earlier_tokens: tuple[EarlierToken, ...] = ()
    """Oldest first."""
    subscriptions: tuple[Subscription, ...] = ()
    receipts: dict[str, str] = field(default_factory=dict)
    """Each member's recent commands; see `receipts.py`."""
    former_receipts: str = ""
    """The latest commands of people who are no longer members."""

    def copy(self) -> "Room":
        room = _copy_room(self)
        room.table = self.table and self.table.copy()
        return room

    @property
    def host(self) -> str:
        return self.stand_in or self.owner

    @property
    def is_paused(self) -> bool:
        return self.table is not None and self.table.paused_at is not None

    @property
    def unpaused_table(self) -> Table | None:
        """The table, while its game is being played and is not paused."""
        return self.table if self.status == "playing" and not self.is_paused else None

    @property
    def has_replay(self) -> bool:
        """Whether the game has ended, after at least one move."""
        return self.status == "finished" and self.table is not None and any(self.table.moves)

    @property
    def replay(self) -> str | None:
        """The id of the replay of the game that has just ended."""
        return self.replays[-1] if self.has_replay and self.replays else None

    def member(self, member_id: str) -> Member:
        if member_id not in self.members:
            raise Refusal("no_such_member", "Nobody in this room has that id.")
        return self.members[member_id]

    def member_by_token_hash(self, token_hash: str) -> Member | None:
        for member in self.members.values():
            if member.token_hash == token_hash:
                return member
        return None

    def seat_of(self, member: Member | None) -> int | None:
        return self.seats.index(member.id) if member and member.id in self.seats else None

    def seated(self, seat: int) -> Member:
        return self.members[self.seats[seat]]

    def seated_members(self) -> list[Member]:
        return [self.members[member_id] for member_id in self.seats]

    def bot_plays(self, seat: int) -> bool:
        """Whether the seat's next move is left to a bot, so that nobody need be called or timed."""
        abandoned = self.table is not None and seat in self.table.abandoned_turns
        return abandoned or self.seated(seat).automatic

    def prompt_id(self, seat: int, moves_ago: int = 0) -> str:
        moves = self.table.moves[seat] - moves_ago if self.table else 0
        return f"{self.games_started}.{seat}.{moves}"

    def answered_prompt_id(self, seat: int) -> str:
        """The id of the prompt that the seat's latest move answered."""
        return self.prompt_id(seat, moves_ago=1)

    def put(self, member: Member) -> Member:
        self.members = {**self.members, member.id: member}
        return member

    def drop(self, member: Member) -> None:
        self.members = {key: value for key, value in self.members.items() if key != member.id}
        self.receipts = {key: value for key, value in self.receipts.items() if key != member.id}
        self.seen = {key: value for key, value in self.seen.items() if key != member.id}
        self.seat_requests = tuple(
            each for each in self.seat_requests if member.id not in (each.member, each.same_as)
        )
        self.subscriptions = tuple(
            each for each in self.subscriptions if each.token_hash != member.token_hash
        )
        if self.stand_in == member.id:
            self.stand_in = None
        self.last_played = _without(self.last_played, member)
        self.set_only_watching(member, on=False)
        if table := self.table:
            table.forget_prediction(member.id)
            table.former_players = _without(table.former_players, member)

    def set_only_watching(self, member: Member, *, on: bool) -> None:
        others = _without(self.only_watching, member)
        self.only_watching = (*others, member.id) if on else others

    def close_request_of(self, member: Member) -> None:
        self.seat_requests = tuple(each for each in self.seat_requests if each.member != member.id)


def _without(member_ids: tuple[str, ...], member: Member) -> tuple[str, ...]:
    return tuple(each for each in member_ids if each != member.id)


_copy_table, _copy_room = copier(Table), copier(Room)
