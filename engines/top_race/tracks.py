"""The four tracks. Both the graph of spaces and the drawing follow from a track's layout."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType

from engines.game import Json
from engines.top_race import lanes, layouts
from engines.top_race.lanes import Space

__all__ = ["TRACKS", "Space", "Track"]

GRID_PLACES = 6


@dataclass(frozen=True)
class Track:
    """One lap, from just behind the grid to the finish line, so that no step ever leads back."""

    id: str
    name: str
    layout: layouts.Layout = field(repr=False)
    rows: int
    """How many spaces a lap has along the innermost lanes. This sets the length of a race."""

    @cached_property
    def spaces(self) -> tuple[Space, ...]:
        """The spaces in driving order. A space's id is its index."""
        cells = lanes.cut_into_cells(self.layout, self.rows)
        lines = lanes.section_lines(cells)
        return tuple(
            Space(
                lane=cell.lane,
                back=cell.back,
                front=cell.front,
                ahead=lanes.cells_ahead(cells, cell),
                beside=lanes.cells_beside(cells, cell),
                rank=rank,
                sector=sum(line <= cell.back for line in lines),
            )
            for rank, cell in enumerate(cells)
        )

    @cached_property
    def finish(self) -> int:
        """The id that stands for anywhere past the finish line."""
        return len(self.spaces)

    @cached_property
    def grid(self) -> tuple[int, ...]:
        """The starting spaces, pole first: two rows of three."""
        centre = self.layout.centre_lane
        first = [i for i, space in enumerate(self.spaces) if abs(space.lane - centre) <= 1]
        return tuple(reversed(first[:GRID_PLACES]))

    @cached_property
    def to_go(self) -> tuple[int, ...]:
        """For each space, the fewest steps that cross the finish line."""
        steps = [0] * (self.finish + 1)
        for i in reversed(range(self.finish)):
            steps[i] = 1 + min(steps[ahead] for ahead in self.spaces[i].ahead)
        return tuple(steps[:-1])

    def geometry(self) -> Json:
        """What a board needs to draw the track."""
        return {
            "game": "top-race",
            "id": self.id,
            "name": self.name,
            **self.layout.circuit.drawing(),
            "lane_width": lanes.LANE_WIDTH,
            "centre_lane": self.layout.centre_lane,
            "stretches": [
                [stretch.start, stretch.end, stretch.lanes[0], stretch.lanes[-1]]
                for stretch in lanes.stretches(self.layout)
            ],
            "spaces": [[space.lane, space.back, space.front] for space in self.spaces],
            "grid": list(self.grid),
            "sections": [
                min(space.back for space in self.spaces if space.sector == sector)
                for sector in (1, 2, 3)
            ],
        }


_TRACKS = (
    Track("harbour-lights", "Harbour Lights", layouts.HARBOUR_LIGHTS, rows=47),
    Track("coyote-canyon", "Coyote Canyon", layouts.COYOTE_CANYON, rows=47),
    Track("glacier-run", "Glacier Run", layouts.GLACIER_RUN, rows=49),
    Track("ember-island", "Ember Island", layouts.EMBER_ISLAND, rows=47),
)

TRACKS: Mapping[str, Track] = MappingProxyType({track.id: track for track in _TRACKS})
