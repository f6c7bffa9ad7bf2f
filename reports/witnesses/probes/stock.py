"""Probes for selling, buying and floating."""

from collections.abc import Iterator
from functools import partial

from rules18xx.reports.witnesses.probes.stage import (
    PAYOUT,
    PRICE,
    REFUSED,
    Probe,
    Probes,
    Stage,
    buy,
    sell,
    skip,
)

_MOST_PRICES = 6


def _sales(stage: Stage) -> Iterator[Probe]:
    for price in stage.prices[:_MOST_PRICES]:
        for percent in (10, 20, 30):
            given = stage.trading({"Star": 60}, {"Star": stage.company(price=price)})
            yield Probe(f"Ann sells {percent}% of Star at {price}.", given, [sell(percent)], PRICE)


def _market(stage: Stage) -> Iterator[Probe]:
    for price in stage.prices[:_MOST_PRICES]:
        given = stage.trading({"Star": 60}, {"Star": stage.company(price=price)})
        yield Probe(f"Ann sells 20% of Star at {price}.", given, [sell(20)], PRICE)
        given = stage.operating(stage.company(price=price), revenue=price)
        yield Probe(f"Star, at {price}, pays out {price}.", given, [PAYOUT], PRICE)


def _early_sales(stage: Stage) -> Iterator[Probe]:
    for cycle, which in ((2, "second"), (1, "first")):
        star = {"Star": stage.company(operated=False)}
        summary = f"In the {which} stock round Ann sells a share of Star, which has not operated."
        yield Probe(summary, stage.trading({"Star": 60}, star, cycle=cycle), [sell(10)], REFUSED)


def _split_sale(stage: Stage) -> Iterator[Probe]:
    given = stage.trading({"Star": 60}, {"Star": stage.company()})
    yield Probe("Ann sells a share of Star, then another.", given, [sell(10), sell(10)], REFUSED)


def _turn_order(stage: Stage) -> Iterator[Probe]:
    two, three = (
        stage.trading(dict.fromkeys(names, 50), dict.fromkeys(names, stage.company()))
        for names in (("Star", "Oak"), ("Star", "Oak", "Elm"))
    )
    yield Probe("Ann buys Oak, then sells Star.", two, [buy("Oak"), sell(10)], REFUSED)
    yield Probe("Ann sells Star, then buys Oak.", two, [sell(10), buy("Oak")], REFUSED)
    moves = [sell(10), buy("Oak"), sell(10, "Elm")]
    yield Probe("Ann sells Star, buys Oak, then sells Elm.", three, moves, REFUSED)


def _just_bought(stage: Stage) -> Iterator[Probe]:
    given = stage.trading({"Star": 50}, {"Star": stage.company()})
    yield Probe("Ann buys a share of Star and sells it at once.", given, [buy(), sell(10)], REFUSED)


def _pool_limit(stage: Stage) -> Iterator[Probe]:
    full = min(stage.each(lambda rules: rules.shares.pool_limit)) // 10 * 10
    given = stage.trading({"Star": 30}, {"Star": stage.company(pool_percent=full)})
    yield Probe(f"With {full}% of Star in the pool, Ann sells a share.", given, [sell(10)], REFUSED)


def _holding_limit(stage: Stage) -> Iterator[Probe]:
    most = min(stage.each(lambda rules: min(rules.shares.holding_limits.values()))) // 10 * 10
    for price in (stage.price, *(space.price for space in stage.zone("orange"))):
        given = stage.trading({"Star": most}, {"Star": stage.company(price=price)})
        summary = f"Ann holds {most}% of Star, priced {price}, and buys another share."
        yield Probe(summary, given, [buy()], REFUSED)


def _several_buys(stage: Stage) -> Iterator[Probe]:
    for space in stage.zone("brown"):
        star = {"Star": stage.company(price=space.price, pool_percent=20)}
        for source, where in (("pool", "from the pool"), ("ipo", "that are unsold")):
            summary = f"Star is priced {space.price}. Ann buys two of its shares {where}."
            moves = [buy(source=source)] * 2
            yield Probe(summary, stage.trading({"Star": 40}, star), moves, REFUSED)


def _certificate_limit(stage: Stage) -> Iterator[Probe]:
    for limit in sorted(stage.each(lambda rules: rules.shares.certificate_limit))[:1]:
        whole, rest = divmod(limit - 1, 5)
        sizes = [60] * whole + [10 + 10 * rest] * bool(rest)
        shares = {"Star": 20} | {f"Line {n + 1}": size for n, size in enumerate(sizes)}
        given = stage.trading(shares, dict.fromkeys(shares, stage.company(trains=None)))
        yield Probe(f"Ann holds {limit} certificates and buys another.", given, [buy()], REFUSED)


def _floating(stage: Stage, in_both: bool = False) -> Iterator[Probe]:
    """`in_both` first tries the purchase by which Star floats under both rulesets."""
    watch = ("corporations.Star.floated", "corporations.Star.cash", "corporations.Star.ipo_percent")
    star = {"Star": stage.company(floated=None, operated=False, trains=None)}
    thresholds = stage.each(
        lambda rules: max(c.kind.float_percent for c in rules.corporations.values())
    )
    for needed in sorted(thresholds, reverse=in_both):
        sold = max(20, -(-needed // 10) * 10 - 10)
        ben = {"shares": {"Star": sold - 50}} if sold > 50 else {}
        given = stage.trading({"Star": min(sold, 50)}, star, ben)
        summary = f"Star has no cash, and {sold}% of it is sold. Ann buys a share at {stage.price}."
        yield Probe(summary, given, [buy()], watch)


def _sold_out(stage: Stage) -> Iterator[Probe]:
    for price in stage.prices[:_MOST_PRICES]:
        star = {"Star": stage.company(price=price)}
        given = stage.trading({"Star": 60}, star, {"shares": {"Star": 40}})
        summary = f"Star, at {price}, is sold out as a stock round ends."
        yield Probe(summary, given, [skip("round")], PRICE)


def _starting_cash(stage: Stage) -> Iterator[Probe]:
    summary = f"A game of {stage.one.players} players begins."
    yield Probe(summary, {"players": stage.players()}, [], ("players.Ann.cash",))


PROBES: dict[str, Probes] = {
    "sale_price_drop": _sales,
    "market": _market,
    "first_sale": _early_sales,
    "first_round_sales": _early_sales,
    "split_sales": _split_sale,
    "stock_turn_order": _turn_order,
    "sell_just_bought": _just_bought,
    "pool_limit": _pool_limit,
    "holding_limit": _holding_limit,
    "holding_limit_exceptions": _holding_limit,
    "buys_per_turn": _several_buys,
    "certificate_limit": _certificate_limit,
    "float_percent": _floating,
    "capitalisation": partial(_floating, in_both=True),
    "unsold_at_float": partial(_floating, in_both=True),
    "sold_out_move": _sold_out,
    "starting_cash": _starting_cash,
}
