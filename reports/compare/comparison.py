"""Everything that a difference report says about two or more rulesets."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.vocabulary import Term, vocabulary
from rules18xx.engine.frozen import frozen
from rules18xx.reports.compare.layout import cautions, page_values
from rules18xx.reports.compare.news import news
from rules18xx.reports.exhibits.exhibit import Exhibit
from rules18xx.reports.rules.answers import Answer, answers
from rules18xx.reports.rules.differences import Verdict, contrast
from rules18xx.reports.rules.stated import stated
from rules18xx.reports.rules.surprise import surprise
from rules18xx.reports.witnesses.witness import Witness

_MOST_PAIRS_SEARCHED = 6


@frozen
class Difference:
    """One rule across the rulesets. `values` and `states` are keyed by each ruleset's SPEC.

    `size` is how much it would surprise a player who knows an earlier ruleset.
    """

    rule: str
    question: str
    topic: str
    size: float
    values: dict[str, Any]
    states: dict[str, str]
    answers: tuple[Answer, ...]
    witness: Witness | None = None

    def to_json(self) -> dict[str, object]:
        return {
            "rule": self.rule,
            "question": self.question,
            "topic": self.topic,
            "values": self.values,
            "states": self.states,
            "answers": [{"titles": a.titles, "text": a.text, "flag": a.flag} for a in self.answers],
            "witness": self.witness and self.witness.to_json(),
        }


@frozen
class Comparison:
    """`differences` has the biggest first. `rounds` and `positions` are cases run under each."""

    rulesets: tuple[Ruleset, ...]
    differences: tuple[Difference, ...]
    agreements: tuple[Difference, ...]
    open_questions: tuple[Difference, ...]
    rounds: tuple[Exhibit, ...] = ()
    positions: tuple[Exhibit, ...] = ()

    @property
    def same(self) -> list[str]:
        """The rules on which every ruleset is known to agree."""
        return [entry.rule for entry in self.agreements]

    @property
    def undetermined(self) -> list[str]:
        """The rules that show no difference, but that some ruleset does not settle."""
        return [entry.rule for entry in self.open_questions]

    def to_json(self) -> dict[str, object]:
        return {
            "titles": [ruleset.spec for ruleset in self.rulesets],
            "cautions": list(cautions(self.rulesets)),
            "news": [item.to_json() for item in news(self.rulesets)],
            "differences": [difference.to_json() for difference in self.differences],
            "undetermined": self.undetermined,
            "same": self.same,
            "rounds": [exhibit.to_json() for exhibit in self.rounds],
            "positions": [exhibit.to_json() for exhibit in self.positions],
        }

    def to_html(self) -> str:
        return _page(self, "comparison.html.j2")

    def to_markdown(self) -> str:
        return _page(self, "comparison.md.j2")

    def to_text(self) -> str:
        from rules18xx.reports.compare.text import comparison_text

        return comparison_text(self)


def compare_rules(rulesets: Sequence[Ruleset], witnesses: bool = True) -> Comparison:
    """The rules alone, sorted into different, same and undetermined."""
    rulesets = _distinctly_labelled(rulesets)
    found: dict[Verdict, list[Difference]] = {"different": [], "same": [], "undetermined": []}
    said = [stated(ruleset) for ruleset in rulesets]
    for term in vocabulary().values():
        verdict, entry = _compare_one(term, rulesets, said, witnesses)
        found[verdict].append(entry)
    chosen = _set_by_options(rulesets)
    differences = sorted(found["different"], key=lambda d: (d.rule not in chosen, -d.size))
    return Comparison(
        tuple(rulesets), tuple(differences), tuple(found["same"]), tuple(found["undetermined"])
    )


def _page(comparison: Comparison, template: str) -> str:
    from rules18xx.reports.rendering import render

    return render(template, **page_values(comparison))


def _compare_one(
    term: Term, rulesets: Sequence[Ruleset], said: Sequence[Ruleset], witnesses: bool
) -> tuple[Verdict, Difference]:
    pairs = [(pair, contrast(term.key, *pair)) for pair in combinations(rulesets, 2)]
    verdicts = {result.verdict for _, result in pairs}
    verdict: Verdict = "different" if "different" in verdicts else max(verdicts)
    paths = list(dict.fromkeys(path for _, result in pairs for path in result.paths))
    witness = None
    if witnesses:
        from rules18xx.reports.witnesses.search import find_witness

        parted = [pair for pair, result in pairs if result.verdict == "different"]
        witness = find_witness(term.key, parted[:_MOST_PAIRS_SEARCHED], rulesets)
    return verdict, Difference(
        term.key,
        term.question,
        term.topic,
        max(surprise(term.key, *pair).size for pair in combinations(said, 2)),
        {ruleset.spec: _value(ruleset, term.key) for ruleset in rulesets},
        {ruleset.spec: ruleset.state(term.key) for ruleset in rulesets},
        answers(term.key, rulesets, paths),
        witness,
    )


def _value(ruleset: Ruleset, key: str) -> Any:
    rule = ruleset.rules.get(key)
    if rule and rule.by_players:
        return {"by_players": {str(count): value for count, value in rule.by_players.items()}}
    return ruleset.get(key)


def _set_by_options(rulesets: Sequence[Ruleset]) -> set[str]:
    """Among versions of one title, the rules that an option of only some of them sets."""
    if len({ruleset.file for ruleset in rulesets}) > 1:
        return set()
    common = set.intersection(*(set(ruleset.options) for ruleset in rulesets))
    return {
        key
        for ruleset in rulesets
        for key, rule in ruleset.rules.items()
        for origin in (rule.origin, *rule.parts.values())
        if origin.via in ruleset.options and origin.via not in common
    }


def _distinctly_labelled(rulesets: Sequence[Ruleset]) -> list[Ruleset]:
    labels = [ruleset.label for ruleset in rulesets]
    return [replace(r, label=r.spec) if labels.count(r.label) > 1 else r for r in rulesets]
