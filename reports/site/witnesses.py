"""For the picker: the cases that part the commonest answers to a rule."""

from collections import Counter
from collections.abc import Sequence

from rules18xx.compiler.cases.scenarios.neutral import USUAL_PLAYERS
from rules18xx.compiler.ruleset.mentions import mentions
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.reports.exhibits.exhibit import Exhibit
from rules18xx.reports.rules.differences import value_at
from rules18xx.reports.witnesses.many_answers import parting_cases
from rules18xx.reports.witnesses.registry import all_probes

_ANSWERS_PER_WEIGHT = 3
"""How many of a rule's answers are played, for each point of the cost of misplaying it."""


def witnessed(key: str, rulesets: Sequence[Ruleset]) -> tuple[list[int | None], list[Exhibit]]:
    """Each ruleset's place among the outcomes, if its answer is played; and the cases."""
    if key not in all_probes():
        return [], []
    answers = [_answer(key, ruleset) for ruleset in rulesets]
    most = _ANSWERS_PER_WEIGHT * vocabulary()[key].weight
    commonest = [answer for answer, _ in Counter(filter(None, answers)).most_common(most)]
    cases = list(parting_cases(key, [rulesets[answers.index(answer)] for answer in commonest]))
    places = {answer: place for place, answer in enumerate(commonest)}
    return [places.get(answer) for answer in answers if cases], cases


def _answer(key: str, ruleset: Ruleset) -> str:
    """All that decides how the neutral game plays the title's rule; empty if it cannot."""
    rule, counts = ruleset.rules.get(key), ruleset.player_counts or [USUAL_PLAYERS]
    if rule is None or rule.condition or USUAL_PLAYERS not in counts:
        return ""
    if (value := value_at(rule, USUAL_PLAYERS)) is None:
        return ""
    phases = ruleset.get("phases", {})
    named = (name for _, sort, name in mentions(key, value) if sort == "phase")
    return repr((value, [phases.get(name, {}).get("starts_on") for name in named]))
