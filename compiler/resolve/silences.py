"""Keeps a source's silence from reading as "no"."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules18xx.compiler.ruleset.origins import known_works
from rules18xx.compiler.ruleset.ruleset import Rule
from rules18xx.compiler.text.nodes import Map, fold


def without_silences(rules: Mapping[str, Rule]) -> Mapping[str, Rule]:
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
