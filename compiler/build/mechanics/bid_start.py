"""Builds the auction of a company that the opening bidder names."""

from collections.abc import Iterator

from rules18xx.compiler.build.mechanics.conversion import stations_by_size
from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.stock.bid_start.auction import Offering, OpeningBid
from rules18xx.engine.mechanics.stock.bid_start.outfit import Outfit


def is_named(terms: Terms) -> bool:
    return terms.has("launch_auction.kind") and terms.says("launch_auction.kind", "named")


@mechanic("launch_auction")
def bid_start(terms: Terms) -> Iterator[object]:
    if not is_named(terms):
        return
    rule = terms.at("launch_auction")
    counts = stations_by_size(terms)
    outfit = Outfit(
        sizes=_sizes(rule),
        takes_privates=rule.has("privates_pay") and rule.flag("privates_pay"),
        stations=counts,
        station_cost=terms.number("token_costs.each") if counts else 0,
    )
    yield outfit
    yield OpeningBid(
        Offering(
            kind=rule.name("company"),
            min_bid=rule.number("min_bid"),
            max_bid=rule.number("max_bid") if rule.has("max_bid") else None,
            step=rule.number("step"),
            until=Moment(phase=rule.name("until_phase")) if rule.has("until_phase") else None,
            bids_at_limit=rule.says("at_limit", "allowed"),
            credits_winner=rule.says("counts_for", "winner"),
            resumes_after_winner=rule.has("next_turn")
            and rule.choice("next_turn", {"after_opener": False, "after_winner": True}),
            outfit=outfit,
        )
    )


def _sizes(rule: Terms) -> dict[str, tuple[int, ...]]:
    """Each phase has the sizes of the last one that states any."""
    stated = rule.value("sizes") or {}
    kind = rule.ruleset.get("certificates", {}).get(rule.name("company"), {"share": 100})
    for phase, sizes in stated.items():
        if any(100 % size or size < 100 // kind["share"] for size in sizes):
            message = f"a size in phase {phase} must divide 100, and be no less than the company's"
            message += f" {100 // kind['share']} printed shares"
            rule.at("sizes").mistake(message, phase)
    by_phase, latest = {}, ()
    for phase in rule.ruleset.get("phases", ()):
        latest = by_phase[phase] = tuple(stated.get(phase, latest))
    return by_phase
