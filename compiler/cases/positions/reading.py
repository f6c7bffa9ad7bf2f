"""Positions: a board, a company and its trains, to be scored under any title."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import field, replace
from functools import cache
from pathlib import Path
from typing import Any

from rules18xx.compiler.build import places, routes
from rules18xx.compiler.cases.positions.board import BoardReader
from rules18xx.compiler.cases.positions.fields import position_fields
from rules18xx.compiler.cases.positions.title_rules import under_title
from rules18xx.compiler.load import load
from rules18xx.compiler.problems import InputError, Problem, quoted, suggest
from rules18xx.compiler.ruleset.id_case import spelt
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.text.documents import Document
from rules18xx.engine.frozen import frozen
from rules18xx.engine.routes.model import Area, Bonus, Place, RoutePlaces, RouteRules, Run, Train
from rules18xx.engine.routes.trace import Claim, StopRef
from rules18xx.engine.track.board import Board, stop_name

MAX_ONCE_BONUSES = 4


@frozen
class Position:
    """Facts only. `trains`, `abilities` and `claimed` are as the file gives them.

    `stated` holds its `phase`, `bonuses` and `route_places`, if it has them, as written.
    """

    document: Document
    id: str
    title: str | None
    summary: str | None
    board: Board
    company: str
    trains: tuple[Mapping[str, Any], ...]
    bonuses: tuple[Bonus, ...]
    abilities: Mapping[str, Any]
    claimed: tuple[Mapping[str, Any], ...] | None
    route_places: RoutePlaces = RoutePlaces()
    own_places: Mapping[str, Area] = field(default_factory=dict)
    stated: Mapping[str, Any] = field(default_factory=dict)

    @property
    def self_contained(self) -> bool:
        """Whether every train gives its own reach, so that no title is needed."""
        return all("reach" in train or "car" in train for train in self.trains)

    def claims(self) -> list[Claim]:
        """The claimed routes, ready to be checked."""
        return [
            Claim(
                spelt(route["train"], [train["name"] for train in self.trains]),
                [spelt(name, self.board.map.hexes) for name in route.get("hexes", ())],
                [_stop_ref(self.board, text) for text in route.get("stops", ())],
            )
            for route in self.claimed or ()
        ]


@frozen
class Prepared:
    """A position under a title. `not_compared` names the trains that kept their own reach."""

    run: Run
    assumptions: tuple[str, ...] = ()
    not_compared: tuple[str, ...] = ()


def read_position(
    document: Document, loader: Callable[[str], Ruleset] = load, trusted: bool = False
) -> Position:
    """`loader` loads the title whose map or phases the position uses, if it uses any.

    A `trusted` document is one of our own, which the tests validate instead.
    """
    fields = position_fields(document, trusted)
    board = BoardReader(document, fields, loader).read()
    trains = _trains(document, fields["trains"])
    return Position(
        document,
        id=fields.get("id") or Path(document.file).name.partition(".")[0],
        title=fields.get("title") or fields.get("map"),
        summary=fields.get("summary"),
        board=board,
        company=fields["company"],
        trains=trains,
        bonuses=_bonuses(document, board, fields.get("bonuses", {}), [t["name"] for t in trains]),
        abilities=fields.get("abilities", {}),
        claimed=tuple(fields["claimed"]) if "claimed" in fields else None,
        route_places=places.route_places(
            fields.get("route_places", {}), _reader(document, ("route_places",), board)
        ),
        own_places={
            name: places.area(texts, _reader(document, ("places", name), board))
            for name, texts in fields.get("places", {}).items()
        },
        stated={key: fields[key] for key in ("phase", "bonuses", "route_places") if key in fields},
    )


def prepare(position: Position, ruleset: Ruleset | None) -> Prepared:
    """The run that a position is under a title, or under the common rules if there is none.

    Raises NotComparableError if the title lacks one of the trains, and InputError if it lacks a
    rule that could matter on this board or has one that the engine cannot run.
    """
    board, company = position.board, position.company
    keys = routes.keys_that_matter(board, company, len(position.trains)) if ruleset else []
    if position.self_contained:
        keys = [key for key in keys if key not in ("town_counting", "train_distance")]
    try:
        rules = routes.build_route_rules(ruleset, keys) if ruleset else RouteRules()
    except InputError as error:
        raise InputError([*error.problems, *_lacks_of_trains(position, ruleset, keys)]) from None
    trains = [_train(position, index, ruleset, keys) for index in range(len(position.trains))]
    if len(trains) == 1:
        trains = [trains[0].extended(position.abilities.get("lone_train_stops", 0))]
    if position.abilities.get("skip_blocked_cities"):
        rules = replace(rules, pass_blocked_city="unpaid")
    rules = replace(rules, places=position.route_places)
    run = Run(board, company, tuple(trains), rules, position.bonuses, position.own_places)
    if ruleset is None:
        return Prepared(run)
    named = [train["name"] for train in position.trains if not train.keys() & {"reach", "size"}]
    run = under_title(run, ruleset, position.stated, named)
    inline = dict.fromkeys(train["name"] for train in position.trains if "reach" in train)
    return Prepared(run, tuple(routes.route_assumptions(ruleset, keys)), tuple(inline))


def _lacks_of_trains(
    position: Position, ruleset: Ruleset | None, keys: list[str]
) -> Iterator[Problem]:
    for index in range(len(position.trains)):
        try:
            _train(position, index, ruleset, keys)
        except InputError as error:
            yield from (problem for problem in error.problems if problem.code == "missing-rule")


def _trains(document: Document, written: list[Any]) -> tuple[Mapping[str, Any], ...]:
    by_name: dict[str, Mapping[str, Any]] = {}
    trains = []
    for index, entry in enumerate(written):
        train = entry if isinstance(entry, dict) else {"name": entry}
        if "size" in train:
            train = {"name": _size(train), **train}
        if "name" in train:
            train = {**train, "name": spelt(train["name"], by_name)}
        if "name" not in train or {"size", "reach"} <= train.keys():
            message = 'a train is a "name", a "size", or a "name" with a "reach"'
        elif by_name.setdefault(train["name"], train) != train:
            message = f"two different trains are named {quoted(train['name'])}"
        else:
            trains.append(train)
            continue
        raise InputError(document.problem(("trains", index), "position", message))
    return tuple(trains)


def _size(train: Mapping[str, Any]) -> str:
    return "D" if train["size"] == "unlimited" else str(train["size"])


def _train(position: Position, index: int, ruleset: Ruleset | None, keys: list[str]) -> Train:
    written, where = position.trains[index], ("trains", index)
    if "reach" in written:
        try:
            train = routes.train_with_reach(written["name"], written["reach"])
        except ValueError as error:
            raise InputError(position.document.problem(where, "position", str(error))) from None
    elif "car" in written:
        train = Train(written["name"])
    elif ruleset is None:
        message = f"the {quoted(written['name'])} train needs a title to say how it runs"
        advice = 'add "title:", give --title, or give the train a "reach"'
        raise InputError(position.document.problem(where, "missing-key", message, advice))
    elif "size" in written:
        train = routes.train_of_size(ruleset, _size(written), keys)
    else:
        try:
            train = routes.build_train(ruleset, written["name"], keys)
        except routes.NotComparableError as error:
            lack = error.problems[0]
            problem = position.document.problem(where, lack.code, lack.message, lack.help)
            raise routes.NotComparableError(problem) from None
    own = places.train_fields(written, _reader(position.document, where, position.board))
    return replace(train, name=written["name"], **own)


def _bonuses(
    document: Document, board: Board, written: Mapping[str, Any], trains: list[str]
) -> tuple[Bonus, ...]:
    bonuses = []
    for name, bonus in written.items():
        where = ("bonuses", name)
        read = _reader(document, where, board, bonus.get("looks_at") != "passed")
        try:
            if bonus.keys() & {"companies", "phases"}:
                raise ValueError("a position's bonus holds for its own company and phase")
            named = {"trains": [spelt(train, trains) for train in bonus.get("trains", ())]}
            bonuses.append(places.bonus(name, bonus | named, read))
        except ValueError as error:
            raise InputError(document.problem(where, "position", str(error))) from None
    if sum(bonus.once for bonus in bonuses) > MAX_ONCE_BONUSES:
        message = f"this is over the limit of {MAX_ONCE_BONUSES} once-only bonuses"
        raise InputError(document.problem(("bonuses",), "limit", message))
    return tuple(bonuses)


def _reader(
    document: Document, where: tuple[str | int, ...], board: Board, needs_stop: bool = False
) -> places.Reader:
    known = cache(lambda: known_places(board, needs_stop))

    def read(text: str) -> Place:
        names = known()
        if (text := spelt(text, names)) not in names:
            hexes = "a hex with a stop" if needs_stop else "a hex"
            message = f"{quoted(text)} is not a stop, {hexes} or a group"
            raise InputError(document.problem(where, "position", message, suggest(text, names)))
        return names[text]

    return read


def known_places(board: Board, needs_stop: bool = False) -> dict[str, Place]:
    """The places of a board, by the names that files give them."""
    names: dict[str, Place] = {word: word for word in places.WORDS}
    for name, space in board.map.hexes.items():
        tile = board.tile(name)
        if tile.stops:
            names |= {alias: alias for alias in places.names_on(tile, space.place)}
            names |= {stop_name((name, i)): (name, i) for i in range(len(tile.stops))}
        if tile.stops or not needs_stop:
            names[name] = name
    return names


def _stop_ref(board: Board, text: str) -> StopRef:
    text = spelt(text, board.map.hexes)
    name, _, index = text.rpartition(".")
    is_stop = text not in board.map.hexes and name and index in list("0123456789")
    return (spelt(name, board.map.hexes), int(index)) if is_stop else text
