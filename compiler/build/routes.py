"""Builds a ruleset's route rules and trains."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any

from rules18xx.compiler.build.ledger import Ledger
from rules18xx.compiler.build.places import train_fields
from rules18xx.compiler.build.summaries import exact
from rules18xx.compiler.build.terms import Terms
from rules18xx.compiler.problems import InputError, Problem, quoted
from rules18xx.compiler.ruleset.id_case import spelt
from rules18xx.compiler.ruleset.ordinary import ORDINARY
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.ruleset.worded import refuse_words
from rules18xx.compiler.schema.forms import as_written, form_of
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.routes.model import Allowance, RouteRules, Train
from rules18xx.engine.track.board import Board
from rules18xx.engine.track.tiles import CITY, KINDS, OFFBOARD, TOWN

_TOWN_RULES = ("counted", "free", "skippable", "ignored")
_WITH_PLUS_TRAINS = ("counted", "plus_trains", "own_allowance")
_TOWN_COUNTINGS = (*_TOWN_RULES, "plus_trains", "own_allowance", "by_train")

_WITH_NAMED_PLACES = ("except_named_cities", "except_named_hexes", "only_named_hexes")

ROUTE_KEYS = (
    *("route_min_stops", "end_in_blocked_city", "pass_blocked_city", "same_hex_twice"),
    *("end_at_town", "town_counting", "train_distance"),
    *("revenue_basis", "route_network", "double_heading"),
)
"""The keys that a position's routes may depend on."""


class NotComparableError(InputError):
    """The title has no such train, so the position has no total under it."""


def keys_that_matter(board: Board, company: str, trains: int) -> list[str]:
    """The route keys that could change what this company earns on this board."""
    stops = board.connected_stops(company)
    towns = any(board.stop(stop).kind == TOWN for stop in stops)
    blocked = any(board.blocks(stop, company) for stop in stops)
    matters = {
        "end_in_blocked_city": blocked,
        "pass_blocked_city": blocked,
        "same_hex_twice": len({name for name, _ in stops}) < len(stops),
        "end_at_town": towns,
        "town_counting": towns,
        "double_heading": trains > 1,
        # A company's only station is its home, and every route runs through it.
        "route_network": len(board.stations(company)) > 1,
    }
    return [key for key in ROUTE_KEYS if matters.get(key, True)]


def build_route_rules(ruleset: Ruleset, keys: Collection[str] = ROUTE_KEYS) -> RouteRules:
    """The title's rules. Raises InputError with each of `keys` that is unknown or cannot run."""
    refuse_words(ruleset, keys)
    terms = Terms(ruleset)
    rules = read_route_rules(terms, keys)
    problems: list[Problem] = []
    for key in keys:
        try:
            if (key,) in terms.ledger.offered:
                _need(ruleset, key, terms.ledger.offered[key,])
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(problems)
    return rules


def read_route_rules(terms: Terms, keys: Collection[str] = ROUTE_KEYS) -> RouteRules:
    """The rules among `keys`. A position shows a company's special marker as its token."""
    fields: dict[str, Any] = {}

    def read(key: str, *plain: Any, **others: Any) -> None:
        if key in keys:
            fields[key] = terms.choice(key, {value: value for value in plain} | others)

    for key in {"revenue_basis", "route_network", "double_heading"}.intersection(keys):
        terms.word(key, vocabulary()[key].schema["x-ordinary"])
    read("route_min_stops", 1, 2)
    read("end_in_blocked_city", allowed=True, forbidden=False, except_named_cities=True)
    read("pass_blocked_city", "forbidden", "allowed", "once", "unpaid", with_marker="forbidden")
    read(
        "same_hex_twice",
        *("allowed", "forbidden", "not_two_cities", "towns_only", "without_reentry"),
        except_named_hexes="allowed",
        only_named_hexes="forbidden",
    )
    read("end_at_town", True, False)
    return RouteRules(**fields)


def read_train_rules(terms: Terms) -> None:
    """The rules by which a train's name gives its reach, which a train may overrule."""
    if terms.has("town_counting"):
        terms.word("town_counting", *_TOWN_COUNTINGS)
    terms.says("train_distance", "hexes", "h_trains", "h_trains_with_start")
    idle = terms.only_if(False, 'every train has its own "reach"')
    if terms.ruleset.get("train_distance") == "track_capacity":
        idle.value("train_distance")


def route_assumptions(ruleset: Ruleset, keys: Collection[str]) -> list[str]:
    """A sentence for each rule among `keys` that is run on a reading, not on a stated rule."""
    sentences = []
    for key in keys:
        if (
            ruleset.state(key) == "not_applicable"
            and "x-if-not-applicable" in vocabulary()[key].schema
        ):
            reading = _sentence(key, vocabulary()[key].schema["x-if-not-applicable"])
            sentences.append(f"{reading} The case never arises in {ruleset.name}.")
        elif (value := ruleset.get(key)) is not None:
            readings = ruleset.rules[key].assumptions
            notes = [origin.note or "" for origin in readings if origin.source != ORDINARY]
            if value in _WITH_NAMED_PLACES and not exact(ruleset, "route_places"):
                notes.append("None of those is taken to be on this board.")
            if notes:
                sentences.append(" ".join([_sentence(key, value), *notes]).strip())
    return sentences


def build_train(ruleset: Ruleset, name: str, keys: Collection[str] = ROUTE_KEYS) -> Train:
    """The title's train of this name. Raises NotComparableError if it has none."""
    roster = ruleset.get("trains")
    name = name.upper() if roster is None else spelt(name, roster)
    if roster is not None and name not in roster:
        message = f"not comparable: {ruleset.label} has no {quoted(name)} train"
        advice = f"its trains are {', '.join(roster)}; {{size: N}} is a plain train in any title"
        problem = ruleset.problem("trains", message=message, code="not-comparable", help=advice)
        raise NotComparableError(problem)
    entry = roster[name] if roster else {}
    reach = entry.get("reach")
    if "car" in entry:
        train = Train(name)
    elif reach is None or _only_spells_out(ruleset, name, reach):
        train = train_of_size(ruleset, name, keys)
    elif isinstance(reach, int | str):
        rule = ruleset.get("town_counting")
        size = reach if isinstance(reach, int) else None
        train = Train(name, _rows(rule if rule in _TOWN_RULES else "counted", size, size))
    else:
        try:
            train = train_with_reach(name, reach)
        except ValueError as error:
            raise InputError(ruleset.problem("trains", name, "reach", message=str(error))) from None
    return replace(train, **train_fields(entry))


def train_of_size(ruleset: Ruleset, size: str, keys: Collection[str] = ROUTE_KEYS) -> Train:
    """A train written as 4, D, 3+3, 3/5 or 6H, read under the title's rules."""
    match = re.fullmatch(r"D|([1-9][0-9]{0,2})(?:(H)|([+/])([1-9][0-9]{0,2}))?", size)
    if match is None:
        raise _unknown_reach(ruleset, size)
    first, by_hexes, sign, second = match.groups()
    distance = ruleset.get("train_distance", "h_trains")
    if distance == "track_capacity":
        raise _cannot_run(ruleset, "train_distance")
    if first and (by_hexes or distance == "hexes"):
        if sign:
            raise _unknown_reach(ruleset, size)
        rule = "ignored" if ruleset.get("town_counting") == "ignored" else "counted"
        hexes = int(first) - (distance == "h_trains_with_start")
        return Train(size, _rows(rule, None, None), hexes=hexes)
    rule = (
        _need(ruleset, "town_counting", _TOWN_COUNTINGS) if "town_counting" in keys else "counted"
    )
    pay = int(first) if first else None
    if sign == "+" and rule in _WITH_PLUS_TRAINS:
        kinds = (CITY, OFFBOARD) if rule == "own_allowance" else KINDS
        towns = Allowance((TOWN,), int(second), int(second))
        return Train(size, (towns, Allowance(kinds, pay, pay)))
    if sign == "+":
        readers = ", ".join(_WITH_PLUS_TRAINS)
        way = f"town_counting is {rule}, and such a name is read only under {readers}: change it"
        raise _unknown_reach(ruleset, size, f"{way}, or ")
    if rule in ("by_train", "own_allowance"):
        raise _unknown_reach(ruleset, size)
    return Train(size, _rows(rule, pay, int(second) if sign else pay))


def train_with_reach(name: str, reach: Any) -> Train:
    """A train from a `reach` alone. Raises ValueError if its allowances are out of order."""
    if isinstance(reach, Mapping):
        return Train(name, hexes=reach["hexes"])
    if not isinstance(reach, list):
        size = None if reach == "unlimited" else reach
        return Train(name, (Allowance(KINDS, size, size),))
    rows = tuple(
        Allowance(tuple(k for k in KINDS if k in row["kinds"]), row.get("pay"), row.get("visit"))
        for row in reach
    )
    for earlier, later in combinations((set(row.kinds) for row in rows), 2):
        if earlier & later and not earlier <= later:
            raise ValueError(
                "where two allowances share a kind, the first must lie within the second"
            )
    return Train(name, rows)


def _rows(town_rule: str, pay: int | None, visit: int | None) -> tuple[Allowance, ...]:
    passed = Allowance((TOWN,), 0, None)
    others = Allowance((CITY, OFFBOARD), pay, visit)
    every = Allowance(KINDS, pay, visit)
    rows = {
        "free": (Allowance((TOWN,)), others),
        "skippable": (passed, every),
        "ignored": (passed, others),
    }
    return rows.get(town_rule, (every,))


def _only_spells_out(ruleset: Ruleset, name: str, reach: Any) -> bool:
    """Whether a numbered train's reach just repeats its number or a rule on towns.

    `train_distance` overrides the one, and `town_counting` the other.
    """
    match = re.fullmatch("([1-9][0-9]?)(?:/([1-9][0-9]?))?", name)
    if str(reach) == name and ruleset.get("train_distance") == "hexes":
        return True
    if match is None or not isinstance(reach, list):
        return False
    pay, visit = int(match[1]), int(match[2] or match[1])
    rows = [(set(row["kinds"]), row.get("pay"), row.get("visit")) for row in reach]
    if ruleset.state("town_counting") == "not_applicable":
        return rows == [({CITY, OFFBOARD}, pay, visit)]
    return ruleset.get("town_counting") in _TOWN_RULES and any(
        rows == [(set(kinds), *limits) for kinds, *limits in _rows(rule, pay, visit)]
        for rule in _TOWN_RULES
    )


def _need(ruleset: Ruleset, key: str, runnable: Collection[Any]) -> Any:
    if (value := Ledger(ruleset).value_of(key)) is None:
        choices = ", ".join(map(as_written, runnable))
        value = ruleset.need(key, f"{choices}, or {{like: 1830}} to borrow that title's")
    if value not in runnable:
        raise _cannot_run(ruleset, key)
    return value


def _sentence(key: str, value: Any) -> str:
    form = form_of(vocabulary()[key].schema, value)
    assert form is not None, "the value has been validated"
    return str(form["description"])


def _cannot_run(ruleset: Ruleset, key: str) -> InputError:
    rule = _sentence(key, ruleset.get(key))
    message = f'the engine cannot run the "{key}" rule of {ruleset.label}: {rule}'
    advice = f'to leave it out, change "{key}" in {ruleset.file_to_edit}'
    return InputError(ruleset.problem(key, message=message, code="cannot-run", help=advice))


def _unknown_reach(ruleset: Ruleset, name: str, other_way: str = "") -> InputError:
    message = f"how far a {quoted(name)} train runs in {ruleset.label} is not known"
    advice = f'{other_way}give the train a "reach"'
    problem = ruleset.problem("trains", name, message=message, code="missing-rule", help=advice)
    return InputError(problem)
