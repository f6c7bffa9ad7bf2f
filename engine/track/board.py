"""A map with the tiles and tokens now on it."""

from collections.abc import Mapping, Sequence
from dataclasses import field

from rules18xx.engine.frozen import frozen
from rules18xx.engine.track.hexes import HexMap, opposite
from rules18xx.engine.track.tiles import CITY, FIRST_STOP, JUNCTION, Stop, Tile

# A hex's name and an index into its tile's stops.
StopId = tuple[str, int]


def stop_name(stop: StopId) -> str:
    """A stop as files write it, such as `H12.0`."""
    return f"{stop[0]}.{stop[1]}"


@frozen
class Board:
    """A view of the mappings it is given, so it costs nothing to build.

    `laid` holds rotated tiles by hex, `tokens` the companies in each city, and `colors` the tile
    colours of the phase, earliest first.
    """

    map: HexMap
    laid: Mapping[str, Tile] = field(default_factory=dict)
    tokens: Mapping[StopId, Sequence[str]] = field(default_factory=dict)
    colors: Sequence[str] = ("yellow",)

    def tile(self, name: str) -> Tile:
        """The tile laid on a hex, or else what is printed there."""
        return self.laid.get(name) or self.map.hexes[name].tile

    def stop(self, stop: StopId) -> Stop:
        """The stop with this id."""
        name, index = stop
        return (self.laid.get(name) or self.map.hexes[name].tile).stops[index]

    def stations(self, company: str) -> list[StopId]:
        """The cities that hold the company's token, in a fixed order."""
        return sorted(stop for stop, owners in self.tokens.items() if company in owners)

    def blocks(self, stop: StopId, company: str) -> bool:
        """Whether the stop is a city that other companies' tokens have filled."""
        city, owners = self.stop(stop), self.tokens.get(stop, ())
        return city.kind == CITY and company not in owners and len(owners) >= city.slots

    def has_free_stops(self) -> bool:
        """Whether some stop uses up none of a train's."""
        laid = [stop.visit_cost for tile in self.laid.values() for stop in tile.stops]
        return self.map.has_free_stops or 0 in laid

    def connected_stops(self, company: str) -> list[StopId]:
        """Every stop that track joins to one of the company's stations, whatever lies between."""
        pending = [(name, FIRST_STOP + index) for name, index in self.stations(company)]
        seen = set(pending)
        while pending:
            name, end = pending.pop()
            for far, _ in self.tile(name).links.get(end, ()):
                there = name if far >= JUNCTION else self.map.neighbors[name][far % 6]
                entry = far if far >= JUNCTION else opposite(far)
                if there is not None and (there, entry) not in seen:
                    seen.add((there, entry))
                    pending.append((there, entry))
        return sorted((name, end - FIRST_STOP) for name, end in seen if end >= FIRST_STOP)
