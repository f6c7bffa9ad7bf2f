"""Probes for dividends, and for how they move the price."""

from collections.abc import Iterator

from rules18xx.reports.witnesses.registry import tries
from rules18xx.reports.witnesses.stage import (
    CASH,
    PAYOUT,
    PRICE,
    REFUSED,
    RICH,
    Probe,
    Stage,
    act,
)


@tries("dividend_move", where="titles_first")
def _payouts(stage: Stage) -> Iterator[Probe]:
    for price in dict.fromkeys((stage.price, *[p for p in stage.prices if p >= 165][:1])):
        for revenue in (10, *(price * times // 20 * 10 for times in (1, 2, 3, 4, 6, 8, 10))):
            given = stage.operating(stage.company(price=price), revenue=revenue)
            yield Probe(f"Star, at {price}, pays out {revenue}.", given, [PAYOUT], PRICE)


@tries("dividend_move", options="minors")
def _minors_payouts(stage: Stage) -> Iterator[Probe]:
    for revenue in (10, 200):
        given = stage.operating(stage.company(invented="minor"), revenue=revenue)
        given["players"]["Ann"]["shares"] = {"Star": 100}
        summary = f"Star, a minor at {stage.price}, pays out {revenue}."
        yield Probe(summary, given, [PAYOUT], PRICE)


@tries("small_payout_restacks", options="large-payouts")
@tries("blocked_rise")
def _restacking(stage: Stage) -> Iterator[Probe]:
    for price in (stage.price, max(stage.prices)):
        company = stage.company(price=price)
        given = stage.operating(company, company, revenue=10)
        summary = f"Star lies on top of Oak at {price}, and pays out 10."
        yield Probe(summary, given, [PAYOUT], ("order",))


@tries("withhold_move", where="titles_first")
def _withholding(stage: Stage) -> Iterator[Probe]:
    moves = [act("dividend", kind="withhold")]
    given = stage.operating(stage.company(), revenue=100)
    yield Probe(f"Star, at {stage.price}, withholds 100.", given, moves, PRICE)
    given = stage.operating(stage.company(pool_percent=10), revenue=100)
    yield Probe(f"Star, at {stage.price} with a share in the pool, withholds.", given, moves, PRICE)
    given = stage.operating(stage.company(), revenue=10)
    yield Probe(f"Star, at {stage.price}, pays out only 10.", given, [PAYOUT], PRICE)


@tries("partial_payout")
def _part_payout(stage: Stage) -> Iterator[Probe]:
    given = stage.operating(stage.company(), revenue=110)
    moves = [act("dividend", kind="partial")]
    yield Probe("Star earns 110, and pays out only a part.", given, moves, (*REFUSED, *CASH))


@tries("treasury_dividends")
def _own_dividends(stage: Stage) -> Iterator[Probe]:
    given = stage.operating(stage.company(pool_percent=10), revenue=100)
    summary = "Star has no cash. It pays out 100, with 10% in the pool and 30% unsold."
    yield Probe(summary, given, [PAYOUT], CASH)
    given = stage.operating(stage.company(redeemed_percent=20), revenue=100)
    summary = "Star has no cash. It pays out 100, having bought back 20% of its shares."
    yield Probe(summary, given, [PAYOUT], CASH)


@tries("mail")
def _mail(stage: Stage) -> Iterator[Probe]:
    given = stage.on_line(home="A1") | {"round": stage.round("routes")}
    yield Probe(f"Star, with {RICH} and a train, begins its turn.", given, [], CASH)


@tries("dividend_rounding")
def _odd_revenue(stage: Stage) -> Iterator[Probe]:
    given = stage.operating(stage.company(), revenue=111)
    summary = f"Star pays out 111. Ann, with {RICH}, holds 60% of it."
    yield Probe(summary, given, [PAYOUT], ("players.Ann.cash", *CASH))
