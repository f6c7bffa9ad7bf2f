"""Every pair's verdict on every rule, worked out once for each pair of distinct answers."""

import json
from collections.abc import Mapping, Sequence
from heapq import nlargest

from rules18xx.compiler.ruleset.ruleset import Rule, Ruleset
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.frozen import frozen
from rules18xx.reports.rules.differences import contrast
from rules18xx.reports.rules.likeness import Likeness, answered, credit, ranked

# A verdict is kept as its first letter.
SAME, DIFFERENT = "s", "d"


@frozen
class VerdictTable:
    """`classes` numbers each title's answer; `triangle[a][b]` is the verdict on answers a >= b.

    `credits[a][b]` is what any two answers count towards nearness.
    """

    classes: tuple[int, ...]
    triangle: tuple[str, ...]
    credits: tuple[tuple[float, ...], ...]

    def between(self, a: int, b: int) -> str:
        """The verdict on two answers."""
        return self.triangle[a][b] if a >= b else self.triangle[b][a]


def verdict_table(
    key: str, rulesets: Sequence[Ruleset], known: VerdictTable | None = None
) -> VerdictTable:
    """`known` is the table of the first of these rulesets, whose verdicts are kept."""
    rules = [ruleset.rules.get(key) for ruleset in rulesets]
    by_count = any(rule and _may_vary_by_count(rule) for rule in rules)
    numbers: dict[str, int] = {}
    examples: list[Ruleset] = []
    classes = []
    for ruleset, rule in zip(rulesets, rules, strict=True):
        facts = rule and (rule.meaning, rule.condition)
        counts = ruleset.player_counts if rule and by_count else ()
        classes.append(numbers.setdefault(json.dumps([facts, counts]), len(numbers)))
        if len(numbers) > len(examples):
            examples.append(ruleset)
    triangle, lower = [], []
    if known and known.classes == tuple(classes[: len(known.classes)]):
        triangle, lower = list(known.triangle), [r[: n + 1] for n, r in enumerate(known.credits)]
    for number in range(len(triangle), len(examples)):
        row = [contrast(key, examples[number], other) for other in examples[: number + 1]]
        triangle.append("".join(each.verdict[0] for each in row))
        lower.append(tuple(map(credit, row)))
    credits = ((*row, *(later[n] for later in lower[n + 1 :])) for n, row in enumerate(lower))
    return VerdictTable(tuple(classes), tuple(triangle), tuple(credits))


def nearest_by_likeness(
    tables: Mapping[str, VerdictTable], rulesets: Sequence[Ruleset], place: int, count: int
) -> list[tuple[Likeness, Ruleset]]:
    """The titles that `titles --like` puts first. The tables only pick those worth ranking."""
    model = rulesets[place]
    keys = answered(model, list(tables))
    rows = []
    for key in keys:
        table, weight = tables[key], vocabulary()[key].weight
        credits = [weight * each for each in table.credits[table.classes[place]]]
        rows.append(map(credits.__getitem__, table.classes))
    totals = [round(sum(column), 6) for column in zip(*rows, strict=True)]
    least = min(nlargest(count + 1, totals), default=0)
    near = (other for other, total in zip(rulesets, totals, strict=False) if total >= least > 0)
    return ranked(model, near, keys)[:count]


def _may_vary_by_count(rule: Rule) -> bool:
    """Whether a verdict on this value could depend on which player counts the titles share."""
    table = isinstance(rule.value, dict) and all(name.isdigit() for name in rule.value)
    return table or bool(rule.by_players)
