"""Builds the running of trains."""

from rules18xx.compiler.build.registry import IN_OPERATING_TURN, step
from rules18xx.compiler.build.summaries import exact
from rules18xx.compiler.build.terms import Terms
from rules18xx.compiler.ruleset.ordinary import NOTHING
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.operating.routes import RunTrains

_FOR_TRAINS_WITHOUT_REACH = ("plus_trains", "own_allowance", "by_train")


@step("routes", IN_OPERATING_TURN)
def routes(terms: Terms) -> Step:
    """The company runs its trains."""
    _warn_of_idle_values(terms)
    may_trade_off = terms.says("best_revenue_required", "except_for_other_income")
    return RunTrains(
        best_required=may_trade_off or terms.says("best_revenue_required", "required"),
        subsidy_excuses=may_trade_off,
    )


def _warn_of_idle_values(terms: Terms) -> None:
    """Values that differ from a plainer one only in something that this game does not have."""
    get = terms.ruleset.get
    for key in ("end_in_blocked_city", "same_hex_twice"):
        if "_named_" in str(get(key)) and get("route_places") in NOTHING:
            terms.warn(f'"{key}" has no exception in this game, since no place is named', key)
    has_marker = "station" in exact(terms.ruleset, "destinations")
    if get("pass_blocked_city") == "with_marker" and not has_marker:
        message = "no marker opens a blocked city, so passing one is played as forbidden"
        terms.warn(message, "pass_blocked_city", "give the power pass_full_cities")
    counts_hexes = any(name.endswith("H") for name in get("trains", ()))
    if get("train_distance") == "h_trains_with_start" and not counts_hexes:
        terms.warn('"train_distance" has no effect, since there is no H train', "train_distance")
    roster = get("trains", {})
    if all("reach" in train for train in roster.values()):
        idle = ["town_counting"] if get("town_counting") in _FOR_TRAINS_WITHOUT_REACH else []
        if get("train_distance") == "hexes" and all(
            str(t["reach"]) != n for n, t in roster.items()
        ):
            idle.append("train_distance")
        for key in idle:
            terms.warn(f'"{key}" has no effect, since every train has its own "reach"', key)
