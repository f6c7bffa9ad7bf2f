"""Finding the track that a player means by a list of hexes, of stops, or of legs."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.routes.model import Line, PieceId
from rules18xx.engine.track.board import Board, StopId, stop_name
from rules18xx.engine.track.hexes import opposite
from rules18xx.engine.track.tiles import FIRST_STOP, JUNCTION

_BUDGET = 50_000

# A stop, or just the name of its hex.
StopRef = StopId | str
# A line's stops, hexes and pieces so far, the end it has reached, and the pieces that it may not
# turn back onto.
_Attempt = tuple[tuple[StopId, ...], tuple[str, ...], tuple[PieceId, ...], int, tuple[PieceId, ...]]


@frozen
class Claim:
    """A route as a player gives it: every hex in order, every stop in order, or both.

    Or else `legs`: the hexes from each stop to the next, each leg written in either direction.
    """

    train: str
    hexes: Sequence[str] = ()
    stops: Sequence[StopRef] = ()
    legs: Sequence[Sequence[str]] = ()


def lines_of(board: Board, claim: Claim) -> list[Line]:
    """Every continuous line that fits the claim, legal or not, shortest first."""
    named = [*claim.hexes, *map(_hex_of, claim.stops), *chain.from_iterable(claim.legs)]
    for name in named:
        if name not in board.map.hexes:
            raise RuleError("continuous_track", f"the map has no hex {name}")
    if not named:
        raise RuleError("route_min_stops", "the route names no stop")
    readings = _join(claim.legs) if claim.legs else [(claim.hexes, claim.stops)]
    if len(claim.legs) == len(named) == 1:
        # A leg of one hex joins two of its stops, or is a run of a single stop.
        readings.append((named, named))
    tracers = [_Tracer(board, hexes, stops) for hexes, stops in readings]
    lines = [line for tracer in tracers for line in tracer.lines()]
    if not lines:
        raise (
            tracers[0].refusal()
            if tracers
            else RuleError("continuous_track", "the legs do not join")
        )
    return sorted(lines, key=lambda line: len(line.pieces)) if len(lines) > 1 else lines


def _join(legs: Sequence[Sequence[str]]) -> list[tuple[Sequence[str], Sequence[StopRef]]]:
    """The ways to lay legs end to end, as hexes and the hexes of stops."""
    chains: list[tuple[tuple[str, ...], tuple[str, ...]]] = [((), ())]
    for leg in map(tuple, filter(None, legs)):
        ways = (leg,) if leg == leg[::-1] else (leg, leg[::-1])
        chains = [
            (hexes + way, (stops or way[:1]) + way[-1:])
            for hexes, stops in chains[:64]
            for way in ways
            if not hexes or hexes[-1] == way[0]
        ]
    # A single leg is the same route from either end.
    return [*chains[: 1 if len(legs) == 1 else None]]


def _hex_of(stop: StopRef) -> str:
    return stop if isinstance(stop, str) else stop[0]


def _written(stop: StopRef) -> str:
    return stop if isinstance(stop, str) else stop_name(stop)


class _Tracer:
    """Follows track piece by piece, keeping to the hexes and stops given."""

    def __init__(self, board: Board, hexes: Sequence[str], stops: Sequence[StopRef]) -> None:
        self._board = board
        self._hexes = [name for name, _ in groupby(hexes)]
        self._stops = stops
        self._furthest: _Attempt = ((), (), (), 0, ())
        self._left_out: StopId | None = None

    def lines(self) -> Iterator[Line]:
        name = self._hexes[0] if self._hexes else _hex_of(self._stops[0])
        pending: list[_Attempt] = [
            (((name, index),), (name,), (), FIRST_STOP + index, ())
            for index in range(len(self._board.tile(name).stops))
            if self._is_next((name, index), 0)
        ]
        for _ in range(_BUDGET):
            if not pending:
                return
            stops, hexes, pieces, end, _recent = attempt = pending.pop()
            if len(pieces) >= len(self._furthest[2]):
                self._furthest = attempt
            stops_left = len(stops) < len(self._stops)
            if end >= FIRST_STOP and not stops_left and len(hexes) >= len(self._hexes):
                yield Line(stops, hexes, pieces)
            if stops_left or not self._stops:
                self._go_on(attempt, pending)
        raise RuleError("continuous_track", "too much track fits the route; list its hexes")

    def refusal(self) -> RuleError:
        """Why no line fits, judged from the attempt that got furthest."""
        stops, hexes, *_ = self._furthest
        if not stops:
            first = _written(self._stops[0]) if self._stops else self._hexes[0]
            return RuleError("continuous_track", f"the route does not begin at a stop in {first}")
        if self._left_out and self._hexes:
            missed = stop_name(self._left_out)
            return RuleError("every_stop_visited", f"the route passes {missed} but leaves it out")
        if len(hexes) < len(self._hexes):
            reason = f"no track leads on from {hexes[-1]} to {self._hexes[len(hexes)]}"
            return RuleError("continuous_track", f"{reason} without reversing")
        if len(stops) < len(self._stops):
            reason = (
                f"no track leads from {stop_name(stops[-1])} to {_written(self._stops[len(stops)])}"
            )
            return RuleError("continuous_track", f"{reason} without reversing or passing a stop")
        return RuleError("continuous_track", f"the route does not end at a stop in {hexes[-1]}")

    def _go_on(self, attempt: _Attempt, pending: list[_Attempt]) -> None:
        """Adds each way to make the attempt one piece longer."""
        stops, hexes, pieces, end, recent = attempt
        name, given = hexes[-1], self._hexes
        for far, index in self._board.tile(name).links.get(end, ()):
            piece = (name, index)
            if piece in recent:
                continue
            if far >= FIRST_STOP:
                stop = (name, far - FIRST_STOP)
                if self._is_next(stop, len(stops)):
                    pending.append(((*stops, stop), hexes, (*pieces, piece), far, (*recent, piece)))
                elif len(hexes) < len(given):
                    self._left_out = stop
            elif far == JUNCTION:
                pending.append((stops, hexes, (*pieces, piece), far, (*recent, piece)))
            elif (there := self._board.map.neighbors[name][far % 6]) is not None and (
                not given or (len(hexes) < len(given) and given[len(hexes)] == there)
            ):
                barred = () if given else (*recent, piece)
                pending.append((stops, (*hexes, there), (*pieces, piece), opposite(far), barred))

    def _is_next(self, stop: StopId, place: int) -> bool:
        return not self._stops or self._stops[place] in (stop, stop[0])
