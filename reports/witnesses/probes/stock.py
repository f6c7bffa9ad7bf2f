"""Probes for selling and buying shares, and for the limits on them."""

from collections.abc import Iterator

from rules18xx.engine.game.market import LEDGE
from rules18xx.reports.witnesses.registry import tries
from rules18xx.reports.witnesses.stage import (
    KIND,
    PAYOUT,
    PRICE,
    REFUSED,
    RICH,
    Probe,
    Stage,
    act,
    buy,
    sell,
)

_MOST_PRICES = 6


@tries("sale_price_drop", where="titles_first")
def _sales(stage: Stage) -> Iterator[Probe]:
    for price in stage.prices[:_MOST_PRICES]:
        for percent in (10, 20, 30):
            given = stage.trading({"Star": 60}, {"Star": stage.company(price=price)})
            yield Probe(f"Ann sells {percent}% of Star at {price}.", given, [sell(percent)], PRICE)
        star = {"Star": stage.company(price=price)}
        given = stage.trading({"Star": 30}, star, {"shares": {"Star": 40}})
        summary = f"Ann, who is not its president, sells 20% of Star at {price}."
        yield Probe(summary, given, [sell(20)], PRICE)
    star = {"Star": stage.company(floated=False, operated=False, trains=None)}
    summary = f"Ann sells 10% of Star at {stage.price}, before it has floated."
    yield Probe(summary, stage.trading({"Star": 30}, star), [sell(10)], PRICE)


@tries("sale_price_drop", options="five-shares")
def _large_shares(stage: Stage) -> Iterator[Probe]:
    given = stage.trading({"Star": 60}, {"Star": stage.company()})
    summary = f"Star has five shares, and stands at {stage.price}. Ann sells one."
    yield Probe(summary, given, [sell(20)], PRICE)


@tries("sale_price_drop", options="ledge")
def _ledge(stage: Stage) -> Iterator[Probe]:
    for below in stage.zone(LEDGE):
        star = stage.company(price=None, row=below.row - 1, column=below.column)
        for percent in (10, 20):
            summary = f"Star stands just above a ledge, and Ann sells {percent}% of it."
            given = stage.trading({"Star": 60}, {"Star": star})
            yield Probe(summary, given, [sell(percent)], PRICE)


@tries("market", where="titles_first")
def _market(stage: Stage) -> Iterator[Probe]:
    for price in stage.prices[:_MOST_PRICES]:
        given = stage.trading({"Star": 60}, {"Star": stage.company(price=price)})
        yield Probe(f"Ann sells 20% of Star at {price}.", given, [sell(20)], PRICE)
        given = stage.operating(stage.company(price=price), revenue=price)
        yield Probe(f"Star, at {price}, pays out {price}.", given, [PAYOUT], PRICE)
    pars = (price for rules in stage.games for price in rules.market.pars)
    for price in dict.fromkeys(pars):
        moves = [act("par", player="Ann", corporation="Star", price=price)]
        given = stage.trading({}, {"Star": {"invented": KIND}})
        yield Probe(f"Ann starts Star at {price}.", given, moves, REFUSED)
    for price in sorted(stage.prices)[:_MOST_PRICES]:
        given = stage.operating(stage.company(price=price), revenue=100)
        moves = [act("dividend", kind="withhold")]
        yield Probe(f"Star, at {price}, withholds.", given, moves, PRICE)


@tries("first_sale", "first_round_sales")
def _early_sales(stage: Stage) -> Iterator[Probe]:
    for cycle, which in ((2, "second"), (1, "first")):
        star = {"Star": stage.company(operated=False)}
        summary = f"In the {which} stock round Ann sells a share of Star, which has not operated."
        yield Probe(summary, stage.trading({"Star": 60}, star, cycle=cycle), [sell(10)], REFUSED)
        given = stage.trading({"Star": 10}, star, {"shares": {"Star": 50}}, cycle=cycle)
        yield Probe(f"{summary} Ben is its president.", given, [sell(10)], REFUSED)
    given = stage.trading({"Star": 60}, {"Star": stage.company()}, cycle=1)
    summary = f"In the first stock round Ann, with {RICH}, sells a share at {stage.price}."
    yield Probe(summary, given, [sell(10)], (*REFUSED, "players.Ann.cash"))


@tries("split_sales")
def _split_sale(stage: Stage) -> Iterator[Probe]:
    given = stage.trading({"Star": 60}, {"Star": stage.company()})
    yield Probe("Ann sells a share of Star, then another.", given, [sell(10), sell(10)], REFUSED)


@tries("stock_turn_order")
def _turn_order(stage: Stage) -> Iterator[Probe]:
    two, three = (
        stage.trading(dict.fromkeys(names, 50), dict.fromkeys(names, stage.company()))
        for names in (("Star", "Oak"), ("Star", "Oak", "Elm"))
    )
    yield Probe("Ann buys Oak, then sells Star.", two, [buy("Oak"), sell(10)], REFUSED)
    yield Probe("Ann sells Star, then buys Oak.", two, [sell(10), buy("Oak")], REFUSED)
    moves = [sell(10), buy("Oak"), sell(10, "Elm")]
    yield Probe("Ann sells Star, buys Oak, then sells Elm.", three, moves, REFUSED)


@tries("sell_just_bought")
def _just_bought(stage: Stage) -> Iterator[Probe]:
    given = stage.trading({"Star": 50}, {"Star": stage.company()})
    yield Probe("Ann buys a share of Star and sells it at once.", given, [buy(), sell(10)], REFUSED)
    given = stage.trading({"Star": 10}, {"Star": stage.company()}, {"shares": {"Star": 50}})
    summary = "Ann has one share of Star, buys a second, and sells both at once."
    yield Probe(summary, given, [buy(), sell(20)], REFUSED)


@tries("buys_per_turn")
def _several_buys(stage: Stage) -> Iterator[Probe]:
    for space in stage.zone("brown"):
        star = {"Star": stage.company(price=space.price, pool_percent=20)}
        for source, where in (("pool", "from the pool"), ("ipo", "that are unsold")):
            summary = f"Star is priced {space.price}. Ann buys two of its shares {where}."
            moves = [buy(source=source)] * 2
            yield Probe(summary, stage.trading({"Star": 40}, star), moves, REFUSED)
    given = stage.trading({"Star": 20}, {"Star": stage.company()})
    yield Probe(f"Ann buys two shares of Star at {stage.price}.", given, [buy()] * 2, REFUSED)
    start = act("par", player="Ann", corporation="Star", price=stage.price)
    for more in (1, 2, 3, 4):
        summary = f"Ann starts Star, and takes her holding to {20 + 10 * more}% in the same turn."
        given = stage.trading({}, {"Star": {"invented": KIND}})
        yield Probe(summary, given, [start, *[buy()] * more], REFUSED)


@tries("certificate_limit")
def _certificate_limit(stage: Stage) -> Iterator[Probe]:
    for limit in sorted(stage.each(lambda rules: rules.shares.certificate_limit)):
        whole, rest = divmod(limit - 1, 5)
        sizes = [60] * whole + [10 + 10 * rest] * bool(rest)
        shares = {"Star": 20} | {f"Line {n + 1}": size for n, size in enumerate(sizes)}
        given = stage.trading(shares, dict.fromkeys(shares, stage.company(trains=None)))
        yield Probe(f"Ann holds {limit} certificates and buys another.", given, [buy()], REFUSED)


@tries("pool_limit")
def _pool_limit(stage: Stage) -> Iterator[Probe]:
    for full in (50, 40, 30, 20, 60, 70):
        given = stage.trading({"Star": 30}, {"Star": stage.company(pool_percent=full)})
        summary = f"With {full}% of Star in the pool, Ann sells a share."
        yield Probe(summary, given, [sell(10)], REFUSED)


@tries("holding_limit", "holding_limit_exceptions")
def _holding_limit(stage: Stage) -> Iterator[Probe]:
    for price in (stage.price, *dict.fromkeys(space.price for space in stage.zone("orange"))):
        for most in (60, 50, 70, 80, 40, 90):
            star = {"Star": stage.company(price=price, pool_percent=10)}
            for source, which in (("ipo", "an unsold share"), ("pool", "a share from the pool")):
                summary = f"Ann holds {most}% of Star, priced {price}, and buys {which}."
                yield Probe(
                    summary, stage.trading({"Star": most}, star), [buy(source=source)], REFUSED
                )


@tries("certificate_limit_exempt")
def _counting(stage: Stage) -> Iterator[Probe]:
    watch = ("players.Ann.certificates",)
    for space in stage.zone("yellow"):
        star = stage.company(price=None, row=space.row, column=space.column)
        summary = f"Ann holds 40% of Star, which stands at {space.price} in the yellow zone."
        yield Probe(summary, stage.trading({"Star": 40}, {"Star": star}), [], watch)
    for private in stage.shared(lambda rules: rules.privates)[:1]:
        given = stage.trading({"Star": 20}, {"Star": stage.company()})
        given["players"]["Ann"]["privates"] = [private]
        yield Probe("Ann holds a presidency and a private.", given, [], watch)


@tries("certificate_limit_changes")
def _changing_limit(stage: Stage) -> Iterator[Probe]:
    for count in (10, 15, 20, 25):
        shares = {"Star": 20} | {f"Line {n + 1}": 60 for n in range(count // 5)}
        given = stage.trading(shares, dict.fromkeys(shares, stage.company(trains=None)))
        companies = len(shares) + len(stage.one.corporations)
        summary = f"With {companies} companies in the game, Ann has {count + 1} certificates."
        yield Probe(f"{summary} She buys another.", given, [buy()], REFUSED)
