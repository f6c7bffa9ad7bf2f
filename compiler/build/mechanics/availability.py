"""Builds the limits on when companies may be started."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.stock.availability import Availability


@mechanic("availability")
def availability(terms: Terms) -> Iterator[object]:
    if rule := terms.part("availability"):
        start, leave = _phases(rule, "from_phase"), _phases(rule, "leave_in_phase")
        yield Availability(start, leave, rule.value("first"))


def _phases(rule: Terms, field: str) -> dict[str, Moment]:
    entries = rule.entries(field) if rule.has(field) else {}
    known = {*rule.ruleset.get("corporations", ()), *rule.ruleset.get("certificates", ())}
    for name in entries.keys() - known:
        entries[name].mistake(f"no company or kind of company is named {name}")
    return {name: Moment(phase=phase.name()) for name, phase in entries.items()}
