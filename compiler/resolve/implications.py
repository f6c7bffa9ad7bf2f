"""What a ruleset's statements imply, and what a source's silence does not."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules18xx.compiler.ruleset.origins import known_works
from rules18xx.compiler.ruleset.ruleset import Rule
from rules18xx.compiler.text.nodes import Map, fold


def as_meant(rules: Mapping[str, Rule]) -> Mapping[str, Rule]:
    return _without_silences(_with_mergers(rules))


def _with_mergers(rules: Mapping[str, Rule]) -> Mapping[str, Rule]:
    """A ruleset with a merger round has mergers, even if its parent has none."""
    round_, said = rules.get("merger_round"), rules.get("mergers")
    if round_ is None or round_.value is None or (said and said.value != "none"):
        return rules
    value = {"when": "merger_round", "connected": True}
    origin = replace(round_.origin, note=None)
    return {**rules, "mergers": Rule("mergers", "known", value, origin, mark=round_.mark)}


def _without_silences(rules: Mapping[str, Rule]) -> Mapping[str, Rule]:
    """Drops each default that the cited work is `silent_on`, so that the field is unknown.

    A ruleset with rounds keeps them, since a game needs an answer.
    """
    if "rounds" in rules:
        return rules
    return {key: _as_told(rule) for key, rule in rules.items()}


def _as_told(rule: Rule) -> Rule:
    work: Mapping[str, Any] = known_works().get(rule.origin.work or "", {})
    unasked = work.get("silent_on", {}).get(rule.key)
    if not unasked or not isinstance(rule.written, Map) or not isinstance(rule.value, dict):
        return rule
    silent = set(unasked) - set(map(fold, rule.written))
    return replace(rule, value={name: v for name, v in rule.value.items() if name not in silent})
