"""Writes a position back as plain data."""

from collections.abc import Mapping

from rules18xx.compiler.cases.positions.board import END_NAMES
from rules18xx.compiler.cases.positions.reading import Position
from rules18xx.engine.routes.model import Bonus
from rules18xx.engine.track.board import Board, StopId, stop_name
from rules18xx.engine.track.tiles import BROAD, CITY


def position_data(position: Position) -> dict[str, object]:
    """The position as plain data that needs no map, and reads back to the same answers."""
    board = position.board
    bonuses = {bonus.name: _bonus_data(bonus) for bonus in position.bonuses}
    return {
        **_filled({"id": position.id, "title": position.title, "summary": position.summary}),
        "company": position.company,
        "trains": [dict(train) for train in position.trains],
        "layout": board.map.layout,
        "hexes": {name: _hex_data(board, name) for name in board.map.hexes},
        **_filled({"bonuses": bonuses, "abilities": dict(position.abilities)}),
        **_filled({"claimed": [dict(route) for route in position.claimed or ()]}),
    }


def _bonus_data(bonus: Bonus) -> dict[str, object]:
    areas = [sorted(map(stop_name, area)) for area in bonus.areas]
    where = {"at": areas[0]} if len(areas) == 1 else {"between": areas}
    return {"amount": bonus.amount, **where, **_filled({"once": bonus.once})}


def _hex_data(board: Board, name: str) -> dict[str, object]:
    """A hex written out in full, with its values resolved for the phase."""
    space, tile = board.map.hexes[name], board.tile(name)
    track: list[list[object]] = []
    for index, (a, b, terminal) in enumerate(tile.track):
        gauge = tile.gauge(index)
        details = _filled({"terminal": terminal, "gauge": gauge != BROAD and gauge})
        track.append([END_NAMES[a], END_NAMES[b], *([details] if details else [])])
    stops = [_stop_data(board, (name, index)) for index in range(len(tile.stops))]
    rest = {"name": space.place, "label": tile.label, "stops": stops, "track": track}
    walls = sorted(space.tile.walls | tile.walls)
    return {"at": list(space.at), "color": tile.color, **_filled({**rest, "walls": walls})}


def _stop_data(board: Board, at: StopId) -> dict[str, object]:
    stop = board.stop(at)
    data: dict[str, object] = {"kind": stop.kind, "revenue": stop.value(board.colors)}
    if stop.kind == CITY:
        data |= {"slots": stop.slots, "tokens": list(board.tokens.get(at, ()))}
    group = stop.groups[0] if len(stop.groups) == 1 else list(stop.groups)
    return data | _filled({"revenue_by_train": dict(stop.by_train), "group": group})


def _filled(fields: Mapping[str, object]) -> dict[str, object]:
    """The fields that are not empty."""
    return {key: value for key, value in fields.items() if value}
