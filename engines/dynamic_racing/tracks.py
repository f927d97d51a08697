"""The four tracks. Both the corners' spaces and the drawing follow from a track's layout."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType

from engines.dynamic_racing import layouts
from engines.game import Json
from engines.roads import Piece

LANE_WIDTH = 54


@dataclass(frozen=True, slots=True)
class Corner:
    space: int
    """The first space after the corner's line."""
    limit: int


@dataclass(frozen=True)
class Track:
    """Space 0 is the first after the finish line, and the grid is on spaces -1 to -4."""

    id: str
    name: str
    country: str
    layout: layouts.Layout = field(repr=False)
    length: int
    """Spaces in a lap."""
    laps: int
    turbo: int
    stress: int
    limits: tuple[int, ...]
    """One for each of the layout's corners."""

    @cached_property
    def corners(self) -> tuple[Corner, ...]:
        """In driving order. Each line is the edge of a space nearest to its bend's apex."""
        lap = self.layout.circuit.length
        return tuple(
            Corner(((arc.start + arc.end) * self.length + lap) // (2 * lap), limit)
            for arc, limit in zip(self._corner_arcs(), self.limits, strict=True)
        )

    def geometry(self) -> Json:
        """What a board needs to draw the track."""
        return {
            "game": "dynamic-racing",
            "id": self.id,
            "name": self.name,
            "country": self.country,
            **self.layout.circuit.drawing(),
            "lane_width": LANE_WIDTH,
            "length": self.length,
            "laps": self.laps,
            "turbo": self.turbo,
            "stress": self.stress,
            "corners": [
                {"space": corner.space, "limit": corner.limit, "side": arc.side}
                for corner, arc in zip(self.corners, self._corner_arcs(), strict=True)
            ],
        }

    def _corner_arcs(self) -> list[Piece]:
        return [self.layout.circuit.arcs[bend] for bend in self.layout.corners]


_TRACKS = (
    Track(
        "polder-ring",
        "Polder Ring",
        "Netherlands",
        layouts.POLDER_RING,
        length=46,
        laps=3,
        turbo=6,
        stress=3,
        limits=(6, 3, 5),
    ),
    Track(
        "sakura-pass",
        "Sakura Pass",
        "Japan",
        layouts.SAKURA_PASS,
        length=48,
        laps=2,
        turbo=7,
        stress=2,
        limits=(3, 2, 3, 2),
    ),
    Track(
        "costa-verde",
        "Costa Verde",
        "Brazil",
        layouts.COSTA_VERDE,
        length=48,
        laps=3,
        turbo=5,
        stress=3,
        limits=(8, 7, 9),
    ),
    Track(
        "colle-doro",
        "Colle d'Oro",
        "Italy",
        layouts.COLLE_DORO,
        length=48,
        laps=2,
        turbo=5,
        stress=4,
        limits=(5, 3, 4, 5, 3),
    ),
)

TRACKS: Mapping[str, Track] = MappingProxyType({track.id: track for track in _TRACKS})
