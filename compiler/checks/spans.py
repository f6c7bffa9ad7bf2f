"""Rules that never arise, since the time or the range of figures for which they hold is empty."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules18xx.compiler.build.terms import several
from rules18xx.compiler.checks.files import at_own_rule, own_rules
from rules18xx.compiler.problems import Problem
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.windows import WINDOWS

_RANGES = (
    ("min_percent", "max_percent"),
    ("min_bid", "max_bid"),
    ("min", "max"),
    ("least", "most"),
)
_START = -1

Part = tuple[tuple[Any, ...], Mapping[str, Any]]


def empty_spans(ruleset: Ruleset) -> Iterator[Problem]:
    for path, part in own_parts(ruleset):
        yield from _empty_time(ruleset, path, part)
        for low, high in _RANGES:
            least, most = part.get(low), part.get(high)
            if isinstance(least, int) and isinstance(most, int) and least > most:
                message = f'no figure is allowed, since "{low}" is {least} and "{high}" is {most}'
                yield from at_own_rule(ruleset, [(*path, low), (*path, high)], message, "no-effect")
    yield from _powers_after_closing(ruleset)


def own_parts(ruleset: Ruleset) -> Iterator[Part]:
    """Each mapping within the rules that a user's file has changed, with its path."""

    def within(path: tuple[Any, ...], value: Any) -> Iterator[Part]:
        if isinstance(value, dict):
            yield path, value
        if isinstance(value, dict | list):
            for step, part in value.items() if isinstance(value, dict) else enumerate(value):
                yield from within((*path, step), part)

    for key in own_rules(ruleset):
        yield from within((key,), ruleset.get(key))


def _moment(ruleset: Ruleset, field: str, value: Any) -> Moment | None:
    """None for the start or the end of the game, and for what is no moment."""
    if isinstance(value, dict):
        field, value = "phase", value.get("phase")
    is_phase = field.endswith("phase")
    if not isinstance(value, str) or value not in ruleset.need("phases" if is_phase else "trains"):
        return None
    return Moment(phase=value) if is_phase else Moment(train=value)


def _rank(ruleset: Ruleset, moment: Moment) -> int:
    """The place in the roster of the train that brings it."""
    bringers = [moment.train]
    if moment.phase:
        phases = ruleset.need("phases")
        is_first = moment.phase == next(iter(phases))
        bringers = [] if is_first else [*several(phases[moment.phase].get("starts_on"))]
    return min(map(list(ruleset.need("trains")).index, bringers), default=_START)


def _empty_time(
    ruleset: Ruleset, path: tuple[Any, ...], part: Mapping[str, Any]
) -> Iterator[Problem]:
    for first, last in (("from", "until"), ("from_phase", "until_phase"), ("phase", "until_phase")):
        start, end = (_moment(ruleset, field, part.get(field)) for field in (first, last))
        if end and _rank(ruleset, end) <= (_rank(ruleset, start) if start else _START):
            begins = f"it begins only with {start}" if start else "the game begins there"
            message = f"this never holds: it ends with {end}, and {begins}"
            yield from at_own_rule(ruleset, [(*path, last), (*path, first)], message, "no-effect")
            return


def _powers_after_closing(ruleset: Ruleset) -> Iterator[Problem]:
    """A power that waits for an event may still act as its private closes."""
    if (closing := _moment(ruleset, "privates_close", ruleset.get("privates_close"))) is None:
        return
    for name, private in ruleset.get("privates", {}).items():
        powers = private.get("powers", {})
        if any(power["do"]["kind"] == "stay_open" for power in powers.values()):
            continue
        for id_, power in powers.items():
            field = "phase" if "phase" in power.get("if", {}) else "from_phase"
            start = _moment(ruleset, field, power.get("if", {}).get(field))
            if start is None or power.get("outlives"):
                continue
            on_event = not {"always", *WINDOWS}.issuperset(power["when"])
            if _rank(ruleset, start) >= _rank(ruleset, closing) + on_event:
                message = f"this power never acts: it waits for {start}"
                message += f", and {name} closes with {closing}"
                at = [("privates", name, "powers", id_, "if", field)]
                yield from at_own_rule(ruleset, at, message, "no-effect")
