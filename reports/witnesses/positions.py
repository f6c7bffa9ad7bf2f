"""Searches for the smallest board that two rulesets score differently because of one rule."""

import random
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

from rules18xx.compiler.build.routes import ROUTE_KEYS
from rules18xx.compiler.cases.positions.fields import position_fields
from rules18xx.compiler.cases.positions.reading import Position, prepare, read_position
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.text.documents import data_document, parse_document, read_document
from rules18xx.engine.routes.best import best_routes
from rules18xx.reports.exhibits.boards import board_exhibit
from rules18xx.reports.exhibits.exhibit import sample_files
from rules18xx.reports.witnesses.boards import CITY, THROUGH, Data, line
from rules18xx.reports.witnesses.witness import Witness, parts, shrunk

_GENERATED = 24


# The hexes of a straight line. "Star" is the company that runs.
_HOME: Data = CITY | {"tokens": ["Star"]}
_CITY: Data = {"color": "yellow", "code": f"city=revenue:40;{THROUGH}"}
_FULL: Data = _CITY | {"tokens": ["Oak"]}
_TOWN: Data = {"color": "yellow", "code": f"town=revenue:10;{THROUGH}"}
_TRACK: Data = {"color": "yellow", "code": "path=a:1,b:4"}
_TWINS: Data = {
    "color": "green",
    "code": "city=revenue:30;city=revenue:30;path=a:1,b:_0;path=a:_0,b:_1;path=a:4,b:_1",
}
_PROBES = (
    [_HOME],
    [_HOME, _TOWN],
    [_HOME, _FULL],
    [_HOME, _TWINS],
    [_HOME, _TOWN, _CITY],
    [_HOME, _FULL, _CITY],
    [_HOME, _TRACK, _TRACK, _CITY],
)


def find_position(
    key: str, one: Ruleset, other: Ruleset, shown: Sequence[Ruleset]
) -> Witness | None:
    """A board with different best totals, where swapping `key` alone changes the first."""
    if key not in (*ROUTE_KEYS, "trains") or None in (one.get(key), other.get(key)):
        return None
    swapped = one.borrowing(key, other)

    def holds(case: Data) -> bool:
        position = _position(case)
        return parts(*(_revenue(position, ruleset) for ruleset in (one, other, swapped)))

    cases = _named_trains(one, other) if key == "trains" else chain(_probes(), _samples(), _lines())
    found = next(filter(holds, cases), None)
    if found is None:
        return None
    case = {"id": f"{key}-witness"} | shrunk(found, _smaller, holds)
    case["summary"] = _summary(_position(case))
    return Witness("position", case, (one.spec, other.spec), board_exhibit(_position(case), shown))


def _summary(position: Position) -> str:
    """The stops in words, for reports that cannot draw the board."""
    board, told = position.board, []
    for name in board.map.hexes:
        for index, stop in enumerate(board.tile(name).stops):
            if position.company in board.tokens.get((name, index), ()):
                kind = "home city"
            else:
                kind = "full city" if board.blocks((name, index), position.company) else stop.kind
            told.append(f"{name} {kind}")
    return f"The stops: {', '.join(told)}."


def _position(case: Data) -> Position:
    return _read(data_document(case, "witness").source.text)


@lru_cache(maxsize=256)
def _read(text: str) -> Position:
    return read_position(parse_document(text, "witness"), trusted=True)


def _revenue(position: Position, ruleset: Ruleset) -> int | None:
    try:
        return best_routes(prepare(position, ruleset).run).revenue
    except InputError:
        return None


def _line(hexes: Sequence[Data], *trains: object) -> Data:
    return {"company": "Star", "trains": list(trains)} | line(*hexes)


def _probes() -> Iterator[Data]:
    return (_line(hexes, {"size": size}) for hexes in _PROBES for size in (2, 3))


def _samples() -> Iterator[Data]:
    for path in sample_files("boards"):
        data = position_fields(read_document(path), trusted=True)
        yield {key: data[key] for key in ("company", "trains", "layout", "hexes")}


def _lines() -> Iterator[Data]:
    rng = random.Random(18)
    for _ in range(_GENERATED):
        hexes = rng.choices([_CITY, _FULL, _TOWN, _TOWN, _TRACK, _TWINS], k=4)
        hexes.insert(rng.randrange(3), _HOME)
        yield _line(hexes, *({"size": rng.randint(2, 4)} for _ in range(rng.randint(1, 2))))


def _named_trains(one: Ruleset, other: Ruleset) -> Iterator[Data]:
    """Long lines for each train that both titles have and that they run differently."""
    ours, theirs = one.get("trains"), other.get("trains")
    for name in (name for name in ours if name in theirs):
        if any(ours[name].get(f) != theirs[name].get(f) for f in ("reach", "multiplier", "local")):
            yield _line([_HOME], name)
            yield _line([_HOME, *[_CITY] * 11], name)
            yield _line([_HOME, *[_TOWN, _CITY] * 5], name)


def _smaller(case: Data) -> Iterator[Data]:
    trains, hexes = case["trains"], case["hexes"]
    for index in range(len(trains) if len(trains) > 1 else 0):
        yield case | {"trains": trains[:index] + trains[index + 1 :]}
    for gone in reversed(hexes):
        if "Star" not in hexes[gone].get("tokens", ()):
            yield case | {"hexes": {name: hex_ for name, hex_ in hexes.items() if name != gone}}
