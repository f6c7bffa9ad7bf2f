"""Compares rules by meaning. The answer is same, different or undetermined, never a guess."""

from typing import Any, Literal

from rules18xx.compiler.ruleset.ruleset import Rule, Ruleset
from rules18xx.compiler.schema.forms import Schema, alternatives, child_schema, form_of
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.frozen import frozen
from rules18xx.reports.sentences import is_player_table

Verdict = Literal["same", "different", "undetermined"]
ValuePath = tuple[str, ...]


@frozen
class Contrast:
    """`paths` leads to each part of the value that differs; an empty path is the whole value."""

    verdict: Verdict
    paths: tuple[ValuePath, ...] = ()


def contrast(key: str, one: Ruleset, other: Ruleset) -> Contrast:
    """An assumed value can show a difference, since it is what runs, but never proves sameness."""
    a, b = one.rules.get(key), other.rules.get(key)
    if a is None or b is None or not (_answers(a) and _answers(b)):
        return Contrast("undetermined")
    if "not_applicable" in (a.state, b.state):
        return Contrast("same") if a.state == b.state else Contrast("different", ((),))

    schema = vocabulary()[key].schema
    differing: dict[ValuePath, None] = {}
    gaps: list[ValuePath] = []
    for count in shared_counts(a, b, one, other):
        values = (aligned(schema, value_at(rule, count)) for rule in (a, b))
        _walk(schema, next(values), next(values), (), differing, gaps)
    if a.condition != b.condition:
        differing[()] = None
    if differing:
        return Contrast("different", tuple(differing))
    return Contrast("undetermined" if gaps or {a.state, b.state} != {"known"} else "same")


def allowed_counts(ruleset: Ruleset) -> tuple[int, ...]:
    """The player count chosen, or else all that the ruleset allows."""
    return (ruleset.players,) if ruleset.players else ruleset.player_counts


def value_at(rule: Rule, players: int | None) -> Any:
    """The rule's value for one player count; None where it has none for that count."""
    if players is None:
        return rule.value
    value = rule.by_players.get(players, rule.value)
    return value.get(str(players)) if _is_table(vocabulary()[rule.key].schema, value) else value


def aligned(schema: Schema, value: Any) -> Any:
    """A collection whose ids are mere labels (`x-align`), keyed by the field that matters."""
    how = schema.get("x-align")
    if how is None or not isinstance(value, dict):
        return value
    result = {}
    for index, (name, entry) in enumerate(value.items()):
        fields = dict(entry)
        anchor = fields.pop(how["field"], None)
        if anchor is not None:
            name = how["name"].format(anchor if isinstance(anchor, str) else " or ".join(anchor))
        elif index == 0:
            name = how["first"]
        result[name] = fields
    return result if len(result) == len(value) else value


def _answers(rule: Rule) -> bool:
    return rule.has_value or rule.state == "not_applicable"


def _is_table(schema: Schema, value: Any) -> bool:
    by_count = any("number of players" in f.get("x-sentence", "") for f in alternatives(schema))
    return by_count and isinstance(value, dict) and is_player_table(form_of(schema, value) or {})


def shared_counts(a: Rule, b: Rule, one: Ruleset, other: Ruleset) -> list[int | None]:
    """The player counts at which both can be played, if the count matters to either value."""
    schema = vocabulary()[a.key].schema
    tables = [{*map(int, r.value)} for r in (a, b) if _is_table(schema, r.value)]
    tables += [set(rule.by_players) for rule in (a, b) if rule.by_players]
    if not tables:
        return [None]
    allowed = [set(allowed_counts(ruleset)) for ruleset in (one, other)]
    shared = set.intersection(*tables, *filter(None, allowed))
    return [*sorted(shared)] or [None]


def _walk(
    schema: Schema,
    a: Any,
    b: Any,
    path: ValuePath,
    differing: dict[ValuePath, None],
    gaps: list[ValuePath],
) -> None:
    # Inside a value, null is an answer ("never"); in place of a value it is the lack of one.
    if not path and (a is None or b is None):
        gaps.append(path)
        return
    if a == b and type(a) is type(b) and not _reordered(schema, a, b):
        return
    form = form_of(schema, a)
    if not (isinstance(a, dict) and isinstance(b, dict)) or a == b or form != form_of(schema, b):
        differing[path] = None
    else:
        fields = (form or {}).get("properties", {})
        for name in a | b:
            if name in a and name in b:
                inner = child_schema(form or {}, name)
                _walk(inner, a[name], b[name], (*path, name), differing, gaps)
            elif name in fields and not (form or {}).get("x-complete"):
                gaps.append((*path, name))
            else:
                differing[(*path, name)] = None


def _reordered(schema: Schema, a: Any, b: Any) -> bool:
    """Whether a collection whose order counts (`x-ordered`) has its entries in another order."""
    return isinstance(a, dict) and bool(schema.get("x-ordered")) and list(a) != list(b)
