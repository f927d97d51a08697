"""The garage's upgrade cards. `python -m bench.garage` measures how fair they are."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, asdict, dataclass
from functools import cached_property

COPIES = 2


@dataclass(frozen=True)
class Upgrade:
    family: str
    speeds: tuple[int, ...]
    """The driver chooses one, at the reveal."""
    _: KW_ONLY
    plus: int = 0
    """Draws, as for a Stress."""
    cost: int = 0
    """Turbo to spend when the card is played."""
    scrap: int = 0
    """Cards that must be discarded from the top of the deck."""
    limit: int = 0
    cooldown: int = 0
    slipstream: int = 0
    """Spaces that a slipstream may be longer: all of them, or none."""
    calm: int = 0
    """Stress that may be discarded from the hand."""
    salvage: int = 0
    """Cards that may be shuffled from the discard pile into the deck."""
    direct: bool = False
    """Whether it may be played from the hand after the reveal. Then it has one speed, and no +."""
    surge: bool = False
    """Whether it may add the number of this turn's draws to the speed."""
    refresh: bool = False
    """Whether it may go on top of the deck, instead of the discard pile."""

    @cached_property
    def symbols(self) -> Mapping[str, int]:
        """The symbols that the card has, with their numbers."""
        return {name: int(n) for name, n in asdict(self).items() if isinstance(n, int) and n}


UPGRADES: Mapping[str, Upgrade] = {
    "drums": Upgrade("brakes", (1, 3)),
    "discs": Upgrade("brakes", (2, 4)),
    "carbon": Upgrade("brakes", (1, 5), scrap=1),
    "slicks": Upgrade("tyres", (2,), limit=1),
    "radials": Upgrade("tyres", (0,), plus=1, limit=1),
    "softs": Upgrade("tyres", (4,), limit=2, cost=1, scrap=2),
    "radiator": Upgrade("cooling", (3,), cooldown=1),
    "fan": Upgrade("cooling", (1,), cooldown=2),
    "ducts": Upgrade("cooling", (1,), plus=1, cooldown=1),
    "spoiler": Upgrade("wings", (2,), slipstream=2),
    "fin": Upgrade("wings", (4,), slipstream=1),
    "flap": Upgrade("wings", (2,), slipstream=3, refresh=True),
    "blower": Upgrade("engine", (5,), limit=-1),
    "v8": Upgrade("engine", (7,), cost=1),
    "v12": Upgrade("engine", (9,), cost=2, cooldown=1),
    "carbs": Upgrade("fuel", (3,), plus=1),
    "nitro": Upgrade("fuel", (3,), plus=2, cost=1, limit=1),
    "injector": Upgrade("fuel", (1,), plus=1, surge=True),
    "pump": Upgrade("fuel", (3,), surge=True),
    "seat": Upgrade("cockpit", (3,), calm=2),
    "harness": Upgrade("cockpit", (4,), calm=1),
    "mirrors": Upgrade("cockpit", (2,), calm=1, slipstream=1),
    "spares": Upgrade("crew", (3,), salvage=3),
    "toolkit": Upgrade("crew", (2,), salvage=1, cooldown=1),
    "radio": Upgrade("crew", (4,), salvage=1),
    "clutch": Upgrade("gearbox", (1,), direct=True),
    "paddles": Upgrade("gearbox", (2,), direct=True, scrap=1),
    "overdrive": Upgrade("gearbox", (4,), direct=True, cost=1, cooldown=1),
    "battery": Upgrade("electrics", (4,), refresh=True),
    "dynamo": Upgrade("electrics", (1, 3), refresh=True, scrap=1),
}
