"""The server's measures, beside boardgame.io and Colyseus."""

from dataclasses import dataclass, replace

import engines
from bench.harness import BOARDGAME_IO, COLYSEUS, OURS, OURS_EVERYSEC, load, medians, serving
from bench.markdown import heading, met, row
from bench.stall_monitor import STALLS_FILE

GAMES = list(engines.GAMES)
ALL = [OURS, OURS_EVERYSEC, BOARDGAME_IO, COLYSEUS]
LABELS = [setup.label for setup in ALL]
# Games end and restart at different times, which moves memory a little either way.
NO_GROWTH = 1.02


@dataclass(frozen=True)
class Effort:
    runs: int = 3
    warm_up: float = 3
    seconds: float = 3
    moves: int = 150
    """In each room: about half of a long game."""
    soak_seconds: float = 300
    games: int = 200
    """Between bots, for each figure of tension."""


def throughput(effort: Effort) -> None:
    plan = {"rooms": 30, "spectators": 2, "warmUp": effort.warm_up, "moves": effort.moves}
    found = {game: medians(ALL, effort.runs, "throughput", games=[game], **plan) for game in GAMES}
    heading("Moves per server CPU-second", *LABELS, "To boardgame.io", "At least 1.0")
    for game, figures in found.items():
        ours, _, peer, _ = rates = [each["movesPerCpuSecond"] for each in figures]
        row(game, *(f"{rate:,.0f}" for rate in rates), f"{ours / peer:.2f}", met(ours >= peer))
    heading("Redis's CPU per move, µs", *LABELS[:2])
    for game, figures in found.items():
        row(game, *(f"{each['redisMicroseconds']:.0f}" for each in figures[:2]))
    heading("Bytes per move per spectator", LABELS[0], *LABELS[2:], "At most 400")
    for game, figures in found.items():
        ours, _, *peers = (each["spectatorBytes"] for each in figures)
        row(game, *(f"{size:,.0f}" for size in (ours, *peers)), met(ours <= 400))


def latency(effort: Effort) -> None:
    plan = {"games": GAMES, "rooms": 200, "spectators": 2, "rate": 200}
    found = medians(
        ALL, effort.runs, "latency", warmUp=effort.warm_up, seconds=2.5 * effort.seconds, **plan
    )
    heading("Move to last client, 200 moves/s, ms", *LABELS, "To boardgame.io", "At most 1.0")
    for name in ("median", "p99"):
        ours, _, peer, _ = times = [figures[name] for figures in found]
        verdict = met(ours <= peer) if name == "p99" else ""
        row(name, *(f"{time:.1f}" for time in times), f"{ours / peer:.2f}", verdict)


def fan_out(effort: Effort) -> None:
    plan = {"games": GAMES[:1], "rooms": 1, "spectators": 1000, "rate": 5}
    found = medians(
        ALL, effort.runs, "latency", warmUp=effort.warm_up / 2, seconds=effort.seconds, **plan
    )
    ours, _, peer, _ = times = [figures["median"] for figures in found]
    heading("One move to 1,000 spectators, ms", *LABELS, "To boardgame.io", "At most 0.6")
    row("median", *(f"{time:.0f}" for time in times), f"{ours / peer:.2f}", met(ours <= 0.6 * peer))


def memory(effort: Effort) -> None:
    plan = {"games": GAMES, "rooms": 500, "spectators": 2, "seconds": 2}
    found = medians([OURS, BOARDGAME_IO, COLYSEUS], effort.runs, "idleMemory", **plan)
    sizes = [figures["kilobytesPerSocket"] for figures in found]
    heading("Memory per idle socket, KB", LABELS[0], *LABELS[2:], "At most 50")
    row("3,000 sockets in 500 rooms", *(f"{size:.0f}" for size in sizes), met(sizes[0] <= 50))


def scaling(effort: Effort) -> None:
    plan = {"spectators": 2, "warmUp": effort.warm_up, "moves": effort.moves // 5}
    few, many = (
        medians([OURS], effort.runs, "openings", games=GAMES, rooms=rooms, **plan)[0]
        for rooms in (60, 600)
    )
    (long,) = medians([OURS], effort.runs, "longGame", games=["dynamic-racing"], rooms=30, **plan)
    heading("Cost per move", "Ratio", "Within 1.3")
    for name, ratio in (
        ("600 rooms to 60", few["movesPerCpuSecond"] / many["movesPerCpuSecond"]),
        ("Moves 301 to 400 of a game, to moves 1 to 100", long["lateToEarly"]),
    ):
        row(name, f"{ratio:.2f}", met(ratio <= 1.3))


def soak(effort: Effort) -> None:
    plan = {"games": GAMES, "rooms": 1000, "spectators": 1, "rate": 500}
    plan |= {"moves": effort.moves, "seconds": effort.soak_seconds}
    heading("1,000 rooms, 5,000 sockets", "Moves", "p99, ms", "Worst stall, ms", "Memory, MB")
    stalls, growth = [], []
    for tuned in ("true", "false"):
        setup = replace(OURS, module="bench.stall_monitor", settings={"tune_collector": tuned})
        with serving(setup) as server:
            found = load(setup, server, "soak", **plan)
            noted = [
                line.split() for line in (server.folder / STALLS_FILE).read_text().splitlines()
            ]
        during = (
            float(late) for at, late in noted if found["started"] < float(at) < found["ended"]
        )
        stalls.append(1000 * max(during, default=0))
        sizes = found["megabytes"]
        growth.append(sizes[-1] / sizes[1])
        name = "Collector tuned" if tuned == "true" else "Collector untuned"
        trend = " → ".join(f"{size:.0f}" for size in sizes[:6])
        row(name, f"{found['moves']:,}", f"{found['p99']:.1f}", f"{stalls[-1]:.0f}", trend)
    heading("Collector tuned", "Ratio", "Target", "Met")
    ratio = stalls[0] / stalls[1]
    row("Worst stall, to untuned", f"{ratio:.2f}", "at most a third", met(ratio <= 1 / 3))
    row(
        "Memory at the end, to after a fifth",
        f"{growth[0]:.3f}",
        f"at most {NO_GROWTH}",
        met(growth[0] <= NO_GROWTH),
    )
