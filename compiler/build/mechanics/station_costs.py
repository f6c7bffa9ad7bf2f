"""Builds the prices of stations that a list does not give."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.operating import station_costs

_KINDS = ("charter", "distance", "city_value", "phase", "prepaid", "company")


def printed_costs(rule: Terms, count: int, kind: str) -> tuple[int, ...]:
    """What stands on a charter for each station: a price, a rate for distance, or nothing."""
    costs = [0]
    if rule.says("kind", "distance"):
        costs += (rate.number() for rate in rule.items("rates"))
    elif rule.says("kind", "company"):
        major, minor = rule.number("major"), rule.number("minor")
        costs.append(minor if kind == "minor" else major)
    return tuple(costs[min(number, len(costs) - 1)] for number in range(count))


@mechanic("token_costs")
def token_costs(terms: Terms) -> Iterator[object]:
    if not terms.is_a(dict, "token_costs"):
        return
    rule = terms.at("token_costs")
    kind = rule.word("kind", *_KINDS)
    if kind == "distance":
        yield station_costs.ByDistance(
            rule.number("base"),
            rule.choice("measured", {"straight": False, "track": True}),
            rule.choice("from", {"nearest": False, "home": True}),
        )
    elif kind == "city_value":
        yield station_costs.ByCityValue(rule.number("base"), rule.number("times"))
    elif kind == "phase":
        amounts, phases = tuple(rule.value("amounts")), terms.ruleset.need("phases")
        if len(amounts) != len(phases):
            rule.mistake(f"give a station's price for each of the {len(phases)} phases", "amounts")
        yield station_costs.ByPhase(amounts)
    elif kind == "prepaid":
        yield _prepaid(terms, rule)


def _prepaid(terms: Terms, rule: Terms) -> station_costs.Prepaid:
    each = rule.number("each") if rule.has("each") else 0
    due = rule.choice("paid", {"on_floating": "floated", "on_starting": "started"})
    if rule.is_a(dict, "fee"):
        return station_costs.Prepaid(rule.value("fee"), each, due)
    fee = rule.number("fee") if rule.has("fee") or not rule.has("each") else 0
    return station_costs.Prepaid(
        dict.fromkeys(terms.ruleset.get("corporations", ()), fee), each, due
    )
