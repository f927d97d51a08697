"""Holding one game to the invariants, from what its players saw and what Redis was left with."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

import orjson

import engines
from app.rooms.model import Room
from engines.records import verify_record


@dataclass
class GameData:
    room: Room
    revision: str
    saves: dict
    """Every attempt that crossed the proxy, by its revision."""
    record: dict | None
    client_logs: list

    def history(self):
        """The saves that the final state descends from, by version. All others came to nothing."""
        found, revision = [], self.revision
        while revision:
            found.append(self.saves[revision])
            revision = found[-1].base
        return found[::-1]


def audit(game, tally):
    """All that is wrong with a game. Its moves are counted into `tally`, by who made them."""
    history = game.history()
    for client_log in game.client_logs:
        yield from client_log.errors
        if lost := client_log.revisions - {save.revision for save in history}:
            yield f"{len(lost)} states were shown, and then lost"
        yield from _acknowledged_commands_were_applied_once(client_log, history)
    yield from _every_move_has_one_cause(game.client_logs, history, tally)
    if game.room.status != "finished" or game.record is None:
        yield f"the game did not finish; it is at version {game.room.version}"
    else:
        tally["games finished"] += 1
        yield from _the_log_replays_to_the_final_state(game, history)


def _acknowledged_commands_were_applied_once(client_log, history):
    said = Counter(line.get("text") for save in history for line in save.chat)
    versions = {}
    for command_id, version in client_log.acks:
        command = client_log.commands[command_id]
        if versions.setdefault(command_id, version) != version or said[command.get("text", "")] > 1:
            yield f"{command} was applied twice"
        elif version >= len(history) or not _made(command, *history[version - 1 : version + 1]):
            yield f"{command} was acknowledged as version {version}, and lost"


def _made(command, before, save):
    step = save.step
    match command["type"]:
        case "act":
            _, seat, number = map(int, command["prompt"].split("."))
            return step == {"seat": seat, "action": command["action"]} and (
                before.moves[seat] == number
            )
        case "withdraw":
            return step is not None and step["action"] is None
        case "chat":
            return [line.get("text") for line in save.chat] == [command["text"]]
    return step is None


def _every_move_has_one_cause(client_logs, history, tally):
    """A person's acknowledged command, a timer that ran out, the rest of that turn, or a bot."""
    commanded = {version for client_log in client_logs for _, version in client_log.acks}
    fired = {}
    for before, save in pairwise(history):
        if save.step is None:
            continue
        seat, moved = save.step["seat"], save.step["action"] is not None
        where = f"seat {seat} at version {save.version}"
        if save.moves != [n + (moved and s == seat) for s, n in enumerate(before.moves)]:
            yield f"a turn was not used up exactly once: {where}"
        absences = client_logs[0].absences
        if save.version not in commanded and any(a < save.time <= b for a, b in absences):
            tally["moves in slow rooms that everybody had left"] += 1
        if save.version in commanded:
            tally["moves and withdrawals by people"] += 1
            fired.pop(seat, None)
        elif save.timed_out:
            tally["moves by timers"] += 1
            deadline = before.deadlines[seat]
            if deadline is None or save.time < deadline:
                yield f"a timer fired before its time: {where}"
            elif fired.get(seat) == deadline:
                yield f"a timer fired twice: {where}"
            fired[seat] = deadline
        elif before.automatic[seat] and moved:
            tally["moves by bots"] += 1
        elif not (moved and seat in fired and seat in before.abandoned):
            yield f"nobody asked for the move of {where}"


def _the_log_replays_to_the_final_state(game, history):
    record = game.record
    steps = [{"seat": step["seat"], "action": step["action"]} for step in record["steps"]]
    if steps != [save.step for save in history if save.step]:
        yield "the log is not the moves that were saved, each once"
    if not (verdict := verify_record(record)):
        yield f"the record does not verify: {verdict.divergence or 'its checksum is wrong'}"
        return
    players, seed = len(record["players"]), int(record["seed"])
    match = engines.new_match(
        record["game"], players, seed, record["options"], record["rules_version"]
    )
    for step in steps:
        match.play(**step) if step["action"] else match.withdraw(step["seat"])
    if not match.over or match.dumps() != game.room.table.match.dumps():
        yield "the final state is not the replay of the log"
    for client_log in game.client_logs:
        if client_log.view != orjson.loads(orjson.dumps(match.view(client_log.seat))):
            yield f"seat {client_log.seat} was left with a view that is not the final one"
