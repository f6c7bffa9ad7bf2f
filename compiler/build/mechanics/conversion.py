"""Builds conversion by size, and picks the builder for each sort of conversion and merger."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import growth, mechanic, merger, plain_effects, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.growth import MergeOrConvert
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.companies import conversion

plain_effects("privates", "corporations", conversion_discount=conversion.ConversionDiscount)


@step("merge_or_convert", (("companies", "steps"),))
def merge_or_convert(_: Terms) -> Step:
    return MergeOrConvert()


@mechanic("conversion")
def convert(terms: Terms) -> Iterator[object]:
    if rule := terms.part("conversion"):
        yield from rule.choice("grows", growth.all())(rule)


@mechanic("mergers")
def merge(terms: Terms) -> Iterator[object]:
    if terms.has("mergers.between") and (rule := terms.part("mergers")):
        yield from rule.choice("between", merger.all())(rule)


def stations_by_size(terms: Terms) -> dict[int, int]:
    """How many stations a company of each number of shares comes with."""
    return {int(size): each.number() for size, each in terms.entries("stations_by_size").items()}


@growth("two_five_ten")
@growth("five_to_ten")
def by_size(rule: Terms) -> Iterator[object]:
    terms = rule.title
    sizes = {2: 5, 5: 10} if rule.says("grows", "two_five_ten") else {5: 10}
    printed = {100 // kind["share"] for kind in terms.ruleset.get("certificates", {}).values()}
    if printed and printed.isdisjoint(sizes):
        small = " or ".join(map(str, sizes))
        rule.mistake(f"no company has {small} shares, so none could convert", "grows")
    to_pool = rule.choice("new_shares", {"treasury": False, "pool": True})
    if not to_pool and terms.says("capitalisation", "full"):
        message = "a fully funded company is not paid for its unsold shares: send them to the pool"
        rule.mistake(message, "new_shares")
    counts = stations_by_size(terms)
    resizing = conversion.Resizing(
        sizes=sizes,
        start=Moment(phase=rule.name("from_phase")) if rule.has("from_phase") else None,
        min_price=rule.number("min_price") if rule.has("min_price") else 0,
        drop=rule.choice("price", {"same": 0, "two_spaces_down": 2}),
        to_pool=to_pool,
        offer=rule.word("share_offer", "none", "president", "all_players"),
        may_sell=rule.flag("offer_sales"),
        may_borrow=rule.flag("then_loans"),
        stations={new: counts.get(new, 0) - counts.get(old, 0) for old, new in sizes.items()},
        station_cost=rule.number("station_cost") if counts and rule.has("station_cost") else 0,
    )
    when = {"merger_round": conversion.Converting, "stock_round": conversion.ConvertingInStockTurn}
    yield rule.choice("when", when)(resizing)


@mechanic("most_stations")
def most_stations(terms: Terms) -> Iterator[object]:
    if (most := terms.number("most_stations", any=None)) is not None:
        yield conversion.StationCap(most)
