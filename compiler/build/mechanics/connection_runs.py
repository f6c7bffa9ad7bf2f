"""Builds the extra run that comes of reaching a destination."""

from dataclasses import replace

from rules18xx.compiler.build import registry
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.companies.connection_runs import ConnectionRuns
from rules18xx.engine.mechanics.operating.dividend import PayDividend


def connection_runs(terms: Terms, rule: Terms) -> ConnectionRuns:
    routes, dividend = (registry.steps.all()[name].build(terms) for name in ("routes", "dividend"))
    assert routes is not None and isinstance(dividend, PayDividend)
    falls = rule.choice("extra_run_withheld", {"stays": False, "as_usual": True})
    move = dividend.withhold_move if falls else "none"
    return ConnectionRuns(routes, replace(dividend, partial=None, withhold_move=move))
