"""Builds a national railway that runs by fixed rules."""

from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.companies.state_railway import StateRailway


def state_railway(rule: Terms) -> StateRailway:
    name = rule.name("company")
    if company := rule.ruleset.get("corporations", {}).get(name):
        kind = rule.ruleset.get("certificates", {}).get(company["kind"], {})
        if kind.get("pays") != "nothing" or "trains" not in kind.get("skips", ()):
            message = f"{name} runs by itself, so its kind must pay nothing and skip trains"
            rule.mistake(message, "run_by")
    start, until = (
        Moment(phase=rule.name(field)) if rule.has(field) else None
        for field in ("runs_from_phase", "runs_until_phase")
    )
    return StateRailway(name, start, until)
