"""Every pair's verdict on every rule, worked out once for each pair of distinct answers."""

import json
from collections.abc import Sequence

from rules18xx.compiler.ruleset.ruleset import Rule, Ruleset
from rules18xx.engine.frozen import frozen
from rules18xx.reports.rules.differences import contrast

# A verdict is kept as its first letter.
SAME, DIFFERENT = "s", "d"


@frozen
class VerdictTable:
    """`classes` numbers each title's answer; `triangle[a][b]` is the verdict on answers a >= b."""

    classes: tuple[int, ...]
    triangle: tuple[str, ...]

    def between(self, a: int, b: int) -> str:
        """The verdict on two answers."""
        return self.triangle[a][b] if a >= b else self.triangle[b][a]


def verdict_table(key: str, rulesets: Sequence[Ruleset]) -> VerdictTable:
    rules = [ruleset.rules.get(key) for ruleset in rulesets]
    by_count = any(rule and _may_vary_by_count(rule) for rule in rules)
    numbers: dict[str, int] = {}
    examples: list[Ruleset] = []
    classes = []
    for ruleset, rule in zip(rulesets, rules, strict=True):
        facts = rule and rule.meaning
        counts = ruleset.player_counts if rule and by_count else ()
        classes.append(numbers.setdefault(json.dumps([facts, counts]), len(numbers)))
        if len(numbers) > len(examples):
            examples.append(ruleset)
    triangle = (
        "".join(contrast(key, one, other).verdict[0] for other in examples[: row + 1])
        for row, one in enumerate(examples)
    )
    return VerdictTable(tuple(classes), tuple(triangle))


def _may_vary_by_count(rule: Rule) -> bool:
    """Whether a verdict on this value could depend on which player counts the titles share."""
    table = isinstance(rule.value, dict) and all(name.isdigit() for name in rule.value)
    return table or bool(rule.by_players)
