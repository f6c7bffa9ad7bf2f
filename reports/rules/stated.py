"""What a ruleset itself says, as against what is assumed so that it can be played."""

from dataclasses import replace
from typing import Any

from rules18xx.compiler.ruleset.ordinary import Path, is_ordinary
from rules18xx.compiler.ruleset.ruleset import Rule, Ruleset
from rules18xx.compiler.schema.vocabulary import vocabulary

_MAIN_WEIGHT = 5
_THIN = 0.6


def stated(ruleset: Ruleset) -> Ruleset:
    """The ruleset without the ordinary values that fill its silences."""
    rules = {key: _stated(r) for key, r in ruleset.rules.items() if not is_ordinary(r.origin)}
    return replace(ruleset, rules=rules)


def says_something(rule: Rule | None) -> bool:
    """Whether a rule has an answer to tell, typed or in words."""
    return rule is not None and (rule.has_value or rule.state == "described")


def thin_warning(ruleset: Ruleset) -> str | None:
    """A warning, if the title answers few of the Rules Difference List's weightier questions."""
    main = [key for key, t in vocabulary().items() if t.section and t.weight >= _MAIN_WEIGHT]
    said = stated(ruleset)
    known = sum(said.state(key) != "unknown" for key in main)
    if known >= _THIN * len(main):
        return None
    return (
        f"Little is known of {ruleset.label}: only {known} of the {len(main)} main rules. "
        "Much may be missing here, so check its rulebook."
    )


def _stated(rule: Rule) -> Rule:
    filled = [path for path, origin in rule.parts.items() if is_ordinary(origin)]
    if not filled:
        return rule
    return replace(
        rule,
        value=None if () in filled else _without(rule.value, filled),
        by_players={count: _without(value, filled) for count, value in rule.by_players.items()},
        parts={path: origin for path, origin in rule.parts.items() if path not in filled},
    )


def _without(value: Any, paths: list[Path], here: Path = ()) -> Any:
    if isinstance(value, list):
        return [_without(item, paths, (*here, index)) for index, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    return {k: _without(v, paths, (*here, k)) for k, v in value.items() if (*here, k) not in paths}
