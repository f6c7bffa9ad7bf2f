"""Looks for mistakes of meaning in the valid part of a ruleset that has mistakes of shape."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rules18xx.compiler.build.references import unknown_names
from rules18xx.compiler.checks.board import drawing
from rules18xx.compiler.checks.meaning import partial_problems
from rules18xx.compiler.problems import InputError, Problem
from rules18xx.compiler.resolve.load import Resolver
from rules18xx.compiler.resolve.merge_rule import fold_rules
from rules18xx.compiler.resolve.merged_maps import MERGED_MAP
from rules18xx.compiler.resolve.option_conflicts import MOST_PLAYERS
from rules18xx.compiler.resolve.statements import Statement
from rules18xx.compiler.ruleset.id_case import RuleSpeller
from rules18xx.compiler.ruleset.ruleset import Rule, Ruleset
from rules18xx.compiler.schema.forms import Schema, child_schema, form_of
from rules18xx.compiler.schema.validation import schema_problems
from rules18xx.compiler.schema.vocabulary import vocabulary

# Collections whose entries are still worth reading when one of their fields is wrong.
_ROSTERS = ("trains", "phases", "corporations", "privates")
_BOARDS = ("map", "tiles")


def problems_in_what_is_valid(resolver: Resolver, players: int | None) -> Iterator[Problem]:
    """A rule with a mistake counts as unknown, except for the names that it defines and uses."""
    try:
        said = _statements(resolver)
    except InputError:
        return
    limits = _valid(fold_rules([s for s in said if s.key == "players"], None, [])).get("players")
    counts = range(limits.value["min"], limits.value["max"] + 1) if limits and limits.value else ()
    title, spec = resolver.title, "+".join(map(str, (resolver.spec.head, *resolver.spec.extras)))
    for count in [players] if players or not counts else counts[:MOST_PLAYERS]:
        mistakes: list[Problem] = []
        rules = RuleSpeller().respelt(fold_rules(said, count, mistakes))
        if any(mistake.code == MERGED_MAP for mistake in mistakes):
            rules.pop("map", None)
        pruned = _valid({key: _pruned(rules[key]) for key in _ROSTERS if key in rules})
        # A train that has lost a field raises no false alarm, as a phase or a corporation would.
        valid = {key: rule for key, rule in pruned.items() if key == "trains"} | _valid(rules)
        ruleset = Ruleset(title.id, resolver.name, spec, title.mark.source.file, valid)
        ruleset = replace(ruleset, players=count, label=resolver.name, parents=title.parents())
        yield from (p for p in partial_problems(ruleset) if p.code != "missing-rule")
        boards = {key: rules[key] for key in _BOARDS if key in rules.keys() - valid.keys()}
        mended = _valid({key: _blanked(rule) for key, rule in boards.items()})
        yield from unknown_names(replace(ruleset, rules=pruned | mended | valid))
        yield from drawing(replace(ruleset, rules=mended))


def _statements(resolver: Resolver) -> list[Statement]:
    modes, options = resolver.choose(resolver.spec.extras)
    if len(modes) > 1 or (resolver.title.modes and not modes and options):
        raise InputError(())
    layers = (
        layer.statements for layer in (*(modes or resolver.title.modes_in_order()[:1]), *options)
    )
    return resolver.library.expanded(
        [*resolver.title.statements, *(s for each in layers for s in each)]
    )


def _fits(value: Any, schema: Schema, rule: Rule) -> bool:
    written = rule.written
    return value is None or written is None or not schema_problems(value, schema, lambda: written)


def _valid(rules: Mapping[str, Rule]) -> dict[str, Rule]:
    return {k: rule for k, rule in rules.items() if _fits(rule.value, vocabulary()[k].schema, rule)}


def _blanked(rule: Rule) -> Rule:
    """The map or the tiles, with a blank in the place of each entry that is wrong."""
    schema, value = vocabulary()[rule.key].schema, rule.value
    if not isinstance(value, dict):
        return rule
    if rule.key == "tiles":
        blank = {"count": 0, "color": "yellow", "code": ""}
        tiles = {n: t if _fits({n: t}, schema, rule) else blank for n, t in value.items()}
        return replace(rule, value=tiles)
    if not isinstance(hexes := value.get("hexes"), dict):
        return rule
    form = child_schema(schema, "hexes")
    named = {name: each for name, each in hexes.items() if _fits({name: ""}, form, rule)}
    hexes = {name: each if _fits({name: each}, form, rule) else "" for name, each in named.items()}
    # Which hexes lie on one grid does not depend on the layout.
    return replace(rule, value={"layout": "flat", "hexes": hexes})


def _pruned(rule: Rule) -> Rule:
    """The rule without the fields of its entries that are wrong."""
    if not isinstance(rule.value, dict):
        return rule
    form, entries = form_of(vocabulary()[rule.key].schema, rule.value) or {}, {}
    for name, entry in rule.value.items():
        fields = (form_of(child_schema(form, name), entry) or {}).get("properties", {})
        written = entry.items() if isinstance(entry, dict) else ()
        entries[name] = {f: v for f, v in written if f in fields and _fits(v, fields[f], rule)}
    return replace(rule, value=entries)
