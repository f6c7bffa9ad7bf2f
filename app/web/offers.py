"""Arranges actions for a page, knowing only their classes and the names of their fields."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import MISSING, fields, replace
from itertools import takewhile
from typing import Any, NamedTuple

from rules18xx.compiler.problems import usage_error
from rules18xx.engine.errors import RuleError
from rules18xx.engine.game import stations
from rules18xx.engine.game.actions import ACTIONS, Action, Dividend, from_data
from rules18xx.engine.game.play import first_accepted, foreseen
from rules18xx.engine.game.state import State
from rules18xx.reports.drawing.table_map import bearing
from rules18xx.reports.prose import capitalised

_AMOUNTS = ("price", "amount", "percent")
_RAISES = (1, 5, 10)
_PLACES = {"ipo": "unsold shares", "pool": "the pool", "bank": "the bank"}
_WORDED = {"source": "from {}", "trade_in": "trading in a {}", "train": "{}-train"}
_WORDED |= {"percent": "{}%", "partner": "with {}", "hex": "on {}"}
_PARTICLES = ("in", "up", "short")
_BARE = ("corporation", "private", "lot", "minor", "choice", "kind", "effect", "right")


class Offer(NamedTuple):
    """Actions that differ only in one `amount` field: any of its `values`, or others if `is_free`.

    A free amount has one value if it may go above those listed. `says` is what the log would say
    of the first action.
    """

    action: Action
    label: str
    says: str
    amount: str | None
    values: tuple[int, ...]
    is_free: bool


class Group(NamedTuple):
    """The offers of one kind of action by one player or company."""

    by: str
    kind: str
    heading: str
    hint: str
    offers: list[Offer]


class Blank(NamedTuple):
    """One field of an action, to be filled in by hand."""

    name: str
    type: str
    default: object
    is_needed: bool


def heading(name: str) -> str:
    return capitalised(name.replace("_", " "))


def hint(kind: type[Action]) -> str:
    """The first paragraph of what an action says of itself."""
    return _first_paragraph(kind).replace("`", "")


def _gist(kind: type[Action]) -> str:
    """The same, up to the first sentence about a field: a listed action has those filled in."""
    names = [f"`{field.name}`" for field in fields(kind)]
    sentences = re.split(r"(?<=\.) ", _first_paragraph(kind))
    plain = takewhile(lambda sentence: not any(name in sentence for name in names), sentences)
    return " ".join(plain).replace("`", "")


def _first_paragraph(kind: type[Action]) -> str:
    return " ".join((kind.__doc__ or "").split("\n\n")[0].split())


def verb(kind: str) -> str:
    """What the button for a kind of action says."""
    first, *rest = heading(kind).split()
    return " ".join([first, *takewhile(_PARTICLES.__contains__, rest)])


def grouped(state: State, actions: Iterable[Action]) -> list[Group]:
    """In the engine's order."""
    kinds: dict[tuple[str, type[Action]], dict[Action, list[Action]]] = {}
    for action in actions:
        amount = _amount_field(action)
        alike = _with(action, amount, 0) if amount else action
        kinds.setdefault((action.by, type(action)), {}).setdefault(alike, []).append(action)
    return [
        Group(by, k.name, heading(k.name), _gist(k), [_offer(state, row) for row in rows.values()])
        for (by, k), rows in kinds.items()
    ]


def says(state: State, action: Action) -> str:
    """One line of the log on an action, since others could give away a card not yet drawn.

    It is the first, unless the action has no fields and a line names it, as one does a bankruptcy
    after its forced sales. A dividend is told whole, with what it does to the price.
    """
    try:
        lines = [entry.text for entry in foreseen(state, action)]
    except RuleError as error:
        return error.reason
    if isinstance(action, Dividend):
        return ". ".join(lines)
    named = [] if label(action) else [line for line in lines if action.name in line]
    return next(iter(named + lines), "")


def label(action: Action, without: Sequence[str | None] = ()) -> str:
    """An action's fields in a few words."""
    parts: list[str] = []
    for name, value in action.to_data().items():
        if name not in ("action", "by", *without):
            text = re.sub(r"(?<=[a-z\d])_", " ", str(value))
            text = _PLACES.get(text, text) if name == "source" else text
            usual = "{}" if name in _BARE else heading(name).lower() + " {}" * (value is not True)
            is_means = name == "private" and (parts or action.uses_power)
            parts.append(("using {}" if is_means else _WORDED.get(name, usual)).format(text))
    return capitalised(" ".join(parts))


def _amount_field(action: Action) -> str | None:
    """None for a choice of terms or a company's sale of itself: each size needs its own words."""
    if hasattr(action, "choice") or getattr(action, "corporation", None) == action.by:
        return None
    return next((name for name in _AMOUNTS if getattr(action, name, None) is not None), None)


def _with(action: Action, field: str, value: int) -> Action:
    change: dict[str, Any] = {field: value}
    return replace(action, **change)


def _offer(state: State, alike: list[Action]) -> Offer:
    first, amount = alike[0], _amount_field(alike[0])
    values = tuple(sorted({getattr(action, amount) for action in alike})) if amount else ()

    def takes_more_than(value: int) -> bool:
        others = (value + more for more in _RAISES if value + more not in values)
        return bool(first_accepted(state, (_with(first, amount or "", n) for n in others)))

    # Only some prices of a range are listed, so the engine is asked about their neighbours.
    is_free = bool(amount and amount != "percent" and takes_more_than(values[0]))
    if is_free and takes_more_than(values[-1]):
        values = values[:1]
    is_open = is_free or len(values) > 1
    told = "" if is_open else says(state, first)
    is_money = amount != "percent"
    name = label(first, ["stop", amount if is_open or is_money else None]) + _city(state, first)
    return Offer(first, name, told, amount if is_open or is_money else None, values, is_free)


def _city(state: State, action: Action) -> str:
    """Which city an action means, where its hex has several."""
    name, stop = getattr(action, "hex", ""), getattr(action, "stop", None)
    if stop is None or name not in state.layout.map.hexes:
        return ""
    cities = stations.cities(state, name)
    is_one_of_several = stop in cities and len(cities) > 1
    return f", {bearing(state.layout.board(), name, stop)} city" if is_one_of_several else ""


def blanks(kind: type[Action]) -> list[Blank]:
    return [
        Blank(field.name, str(field.type), field.default, field.default is MISSING)
        for field in fields(kind)
    ]


def read_action(form: Mapping[str, str]) -> Action:
    """The action that a page sends: as JSON in `action`, with any field set by `set-NAME`."""
    try:
        data = json.loads(form.get("action", ""))
        types = {blank.name: blank.type for blank in blanks(ACTIONS[data["action"]])}
        for name, type_ in types.items():
            if (text := form.get(f"set-{name}")) is not None:
                data.pop(name, None)
                if text := text.strip():
                    data[name] = json.loads(text) if type_.startswith(("bool", "tuple")) else text
    except (ValueError, KeyError, TypeError, RecursionError):
        raise usage_error("that is not a move") from None
    return from_data(data)
