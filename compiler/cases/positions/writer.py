"""Writes a position back as plain data."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from rules18xx.compiler.build.places import BONUS_FIELDS, PLACE_AREAS, TRAIN_AREAS, TRAIN_WORDS
from rules18xx.compiler.cases.positions.board import END_NAMES
from rules18xx.compiler.cases.positions.reading import Position, known_places
from rules18xx.engine.routes.model import Area, Bonus, Place, RoutePlaces, Train
from rules18xx.engine.track.board import Board, StopId, stop_name
from rules18xx.engine.track.tiles import BROAD, CITY, Stop


def position_data(position: Position) -> dict[str, object]:
    """The position as plain data that needs no map, and reads back to the same answers."""
    board = position.board
    own = {name: texts for name, area in position.own_places.items() if (texts := _texts(area))}
    return {
        **_filled({"id": position.id, "title": position.title, "summary": position.summary}),
        **_filled({"phase": position.stated.get("phase")}),
        "company": position.company,
        "trains": [dict(train) for train in position.trains],
        "layout": board.map.layout,
        "hexes": {name: _hex_data(board, name) for name in board.map.hexes},
        **_filled({"bonuses": _bonuses_data(position), "abilities": dict(position.abilities)}),
        **({"bonuses": {}} if position.stated.get("bonuses") == {} else {}),
        **_filled({"route_places": _places_data(position.route_places), "places": own}),
        **_filled({"claimed": [dict(route) for route in position.claimed or ()]}),
    }


def train_data(train: Train) -> dict[str, object]:
    """A train written out with its own limits, so that it needs no title."""
    rows = [{k: v for k, v in row._asdict().items() if v is not None} for row in train.reach]
    allowances = [row | {"kinds": list(row["kinds"])} for row in rows]
    return {
        "name": train.name,
        **_changed(train, Train(""), {key: key for key in TRAIN_WORDS}),
        **_filled({key: _texts(getattr(train, key)) for key in TRAIN_AREAS}),
        **_filled({"ends": [*map(_texts, train.ends)]}),
        "reach": allowances if train.hexes is None else {"hexes": train.hexes},
    }


def _bonuses_data(position: Position) -> dict[str, object]:
    """The bonuses that this board can pay. A second of one name gets a number in its key."""
    data: dict[str, object] = {}
    seen = Counter[str]()
    for bonus in position.bonuses:
        here = frozenset(known_places(position.board, bonus.on != "passed").values())
        areas = tuple(area & here for area in bonus.areas)
        amounts = tuple(pair for pair in bonus.amounts if pair[0] in here)
        kept = replace(
            bonus, areas=areas, amounts=amounts, again=bonus.again & here, per=bonus.per & here
        )
        if all(areas) and kept.places and (kept.per or not bonus.per):
            seen[bonus.name] += 1
            if seen[bonus.name] == 1:
                data[bonus.name] = _bonus_data(kept)
            else:
                data[f"{bonus.name} ({seen[bonus.name]})"] = {
                    "name": bonus.name,
                    **_bonus_data(kept),
                }
    return data


def _bonus_data(bonus: Bonus) -> dict[str, object]:
    areas = [*map(_texts, bonus.areas)]
    return {
        "amount": bonus.amount,
        **_filled({"at": areas[0]} if len(areas) == 1 else {"between": areas}),
        **_filled({"amounts": {_text(place): amount for place, amount in bonus.amounts}}),
        **_filled({"again": _texts(bonus.again), "per": _texts(bonus.per)}),
        **_filled({"trains": sorted(bonus.trains)}),
        **_changed(bonus, Bonus("", 0), BONUS_FIELDS),
    }


def _places_data(places: RoutePlaces) -> dict[str, object]:
    return _filled(
        {
            **{key: _texts(getattr(places, key)) for key in (*PLACE_AREAS, "same_hex_exceptions")},
            "once": [_texts(area) for area in places.once if area],
            "paired": [*map(list, places.paired)],
            "exclusive_track": [[*map(sorted, links)] for links in places.exclusive_track],
        }
    )


def _text(place: Place) -> str:
    return place if isinstance(place, str) else stop_name(place)


def _texts(area: Area) -> list[str]:
    return sorted(map(_text, area))


def _changed(thing: object, usual: object, fields: Mapping[str, str]) -> dict[str, object]:
    """The fields, by their keys in a file, in which something is not as usual."""
    values = {key: getattr(thing, field) for key, field in fields.items()}
    return {key: value for key, value in values.items() if value != getattr(usual, fields[key])}


def _hex_data(board: Board, name: str) -> dict[str, object]:
    """A hex written out in full, with its values resolved for the phase."""
    space, tile = board.map.hexes[name], board.tile(name)
    track: list[list[object]] = []
    for index, (a, b, terminal) in enumerate(tile.track):
        gauge = tile.gauge(index)
        lanes = list(tile.lanes[index]) if tile.lanes else []
        details = _filled({"terminal": terminal, "gauge": gauge != BROAD and gauge})
        details |= {"lanes": lanes} if any(lanes) else {}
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
    data |= _changed(stop, Stop(""), {key: key for key in ("visit_cost", "route", "role")})
    group = stop.groups[0] if len(stop.groups) == 1 else list(stop.groups)
    return data | _filled({"revenue_by_train": dict(stop.by_train), "group": group})


def _filled(fields: Mapping[str, object]) -> dict[str, object]:
    """The fields that are not empty."""
    return {key: value for key, value in fields.items() if value}
