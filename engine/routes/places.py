"""The names by which a rule can point at a stop, and what each stop offers a train."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules18xx.engine.routes.model import ANY, NOWHERE, STATION, Area, Place, Run, Train
from rules18xx.engine.track.board import StopId
from rules18xx.engine.track.tiles import NEVER, OFFBOARD


class Call(NamedTuple):
    """A stop as one train finds it. If it is counted it earns `value` times `factor`.

    `names` are the places that it lies in. A hex that is only passed is a call with just its name.
    """

    names: Area
    stop: StopId = ("", 0)
    value: int = 0
    factor: int = 0
    payable: bool = False
    station: bool = False


class Places:
    """Says which places the stops of one run lie in."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._known: dict[StopId, Area] = {}

    def of(self, stop: StopId) -> Area:
        """Every place that the stop lies in."""
        if stop not in self._known:
            names = self._names(stop)
            names.update([name for name, area in self._run.own_places.items() if area & names])
            self._known[stop] = frozenset(names)
        return self._known[stop]

    def has(self, area: Area, stop: StopId) -> bool:
        """Whether the stop lies in the area."""
        return bool(area) and not area.isdisjoint(self.of(stop))

    def blocks(self, stop: StopId) -> bool:
        """Whether other companies' stations shut the stop to this one."""
        run = self._run
        return run.board.blocks(stop, run.company) and not self.has(run.rules.places.open, stop)

    def is_closed(self, stop: StopId) -> bool:
        """Whether none of the company's trains may come to the stop."""
        run = self._run
        return run.board.stop(stop).route == NEVER or self.has(run.rules.places.closed, stop)

    def makes_route(self, stop: StopId) -> bool:
        """Whether the stop is one of the two that a route needs."""
        places = self._run.rules.places
        return not self.has(places.minor, stop) and all(stop[0] != b for _, b in places.paired)

    def calls(self, train: Train, stops: Iterable[StopId]) -> list[Call]:
        """What each stop offers the train. Its names are left out where nothing reads them."""
        run, board = self._run, self._run.board
        kinds = {kind for row in train.reach if row.pay != 0 for kind in row.kinds}
        is_named = (
            run.bonuses or train.multiplies or train.paid_at or train.always_counts or train.ends
        )
        replaced = [bonus.again for bonus in run.bonuses if bonus.instead and bonus.is_for(train)]
        calls = []
        for stop in stops:
            place, names = board.stop(stop), self.of(stop) if is_named else NOWHERE
            factor = train.multiplier if not train.multiplies or train.multiplies & names else 1
            if replaced and any(area & names for area in replaced):
                factor = 0
            payable = place.kind in kinds and (not train.paid_at or bool(train.paid_at & names))
            station = run.company in board.tokens.get(stop, ())
            value = place.value(board.colors, train.name)
            calls.append(Call(names, stop, value, factor, payable, station))
        return calls

    def _names(self, stop: StopId) -> set[Place]:
        run, name = self._run, stop[0]
        board, tile = run.board, run.board.tile(name)
        place, paired = tile.stops[stop[1]], run.rules.places.paired
        names: set[Place] = {stop, ANY, name, place.kind, tile.color}
        names.update(map(str.casefold, place.groups))
        names.update(filter(None, (place.role, board.map.hexes[name].place.casefold())))
        if run.company in board.tokens.get(stop, ()):
            names.add(STATION)
        for first, second in paired:
            if name == second and any(at == first for at, _ in board.stations(run.company)):
                names.add(STATION)
        if tile.color == "red" or place.kind == OFFBOARD:
            names.update(side for side, hexes in board.map.sides.items() if name in hexes)
        return names


def ends_in(areas: Sequence[Area], ends: Sequence[Call]) -> bool:
    """Whether each of up to two areas has an end of the route to itself."""
    return len(areas) <= len(ends) and any(
        all(area & end.names for area, end in zip(areas, order, strict=False))
        for order in (ends, ends[::-1])
    )
