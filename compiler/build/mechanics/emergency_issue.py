"""Builds the issue of shares towards a forced train."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.operating.emergency_issue import EmergencyIssue


@mechanic("emergency_issue")
def emergency_issue(terms: Terms) -> Iterator[object]:
    if rule := terms.part("emergency_issue"):
        yield rule.into(EmergencyIssue)
