"""Holding one game to the invariants, from what its players saw and what Redis was left with."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

import orjson

import engines
from app.rooms.model import Room
from engines.records import verify_record


@dataclass
class Evidence:
    room: Room
    revision: str
    saves: dict
    """Every attempt that crossed the wire, by its revision."""
    record: dict | None
    testimonies: list

    def history(self):
        """The saves that the final state descends from, by version. All others came to nothing."""
        found, revision = [], self.revision
        while revision:
            found.append(self.saves[revision])
            revision = found[-1].base
        return found[::-1]


def audit(evidence, tally):
    """All that is wrong with a game. Its moves are counted into `tally`, by who made them."""
    history = evidence.history()
    for testimony in evidence.testimonies:
        yield from testimony.complaints
        if lost := testimony.revisions - {save.revision for save in history}:
            yield f"{len(lost)} states were shown, and then lost"
        yield from _acknowledged_commands_were_applied_once(testimony, history)
    yield from _every_move_has_one_cause(evidence.testimonies, history, tally)
    if evidence.room.status != "finished" or evidence.record is None:
        yield f"the game did not finish; it is at version {evidence.room.version}"
    else:
        tally["games finished"] += 1
        yield from _the_log_replays_to_the_final_state(evidence, history)


def _acknowledged_commands_were_applied_once(testimony, history):
    said = Counter(line.get("text") for save in history for line in save.chat)
    versions = {}
    for command_id, version in testimony.acks:
        command = testimony.commands[command_id]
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


def _every_move_has_one_cause(testimonies, history, tally):
    """A person's acknowledged command, a timer that had run out and not yet fired, or a bot."""
    commanded = {version for testimony in testimonies for _, version in testimony.acks}
    fired = {}
    for before, save in pairwise(history):
        if save.step is None:
            continue
        seat, moved = save.step["seat"], save.step["action"] is not None
        where = f"seat {seat} at version {save.version}"
        if save.moves != [n + (moved and s == seat) for s, n in enumerate(before.moves)]:
            yield f"a turn was not used up exactly once: {where}"
        if save.version in commanded:
            tally["moves and withdrawals by people"] += 1
            fired.pop(seat, None)
        elif any(line.get("notice") == "timed_out" for line in save.chat):
            tally["moves by timers"] += 1
            deadline = before.deadlines[seat]
            if deadline is None or save.time < deadline:
                yield f"a timer fired before its time: {where}"
            elif fired.get(seat) == deadline:
                yield f"a timer fired twice: {where}"
            fired[seat] = deadline
        elif before.automatic[seat] and moved:
            tally["moves by bots"] += 1
        else:
            yield f"nobody asked for the move of {where}"


def _the_log_replays_to_the_final_state(evidence, history):
    record = evidence.record
    steps = [{"seat": step["seat"], "action": step["action"]} for step in record["steps"]]
    if steps != [save.step for save in history if save.step]:
        yield "the log is not the moves that were saved, each once"
    if not (verdict := verify_record(record)):
        yield f"the record does not verify: {verdict.divergence or 'its checksum is wrong'}"
        return
    players, seed = len(record["players"]), int(record["seed"])
    match = engines.new_match(record["game"], players, seed, record["options"], record["rules_version"])
    for step in steps:
        match.play(**step) if step["action"] else match.withdraw(step["seat"])
    if not match.over or match.dumps() != evidence.room.table.match.dumps():
        yield "the final state is not the replay of the log"
    for testimony in evidence.testimonies:
        if testimony.view != orjson.loads(orjson.dumps(match.view(testimony.seat))):
            yield f"seat {testimony.seat} was left with a view that is not the final one"
