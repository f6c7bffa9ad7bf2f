"""Probes for a company's loans and a player's short sales."""

from collections.abc import Iterator

from rules18xx.engine.words import a_train
from rules18xx.reports.witnesses.registry import tries
from rules18xx.reports.witnesses.stage import (
    CASH,
    PRICE,
    REFUSED,
    RICH,
    Probe,
    Stage,
    act,
    purchase,
    skip,
)

_LOAN = act("take_loan", by="Star")
_LOANS = ("corporations.Star.loans",)


@tries("loans", options="national")
def _borrowing(stage: Stage) -> Iterator[Probe]:
    given = stage.operating(stage.company())
    summary = f"Star, at {stage.price} and with no cash, asks for a loan."
    yield Probe(summary, given, [_LOAN], REFUSED + CASH + PRICE)
    train = stage.trains[0]
    price = stage.one.trains[train].price
    for owned, has in ((None, "no train"), ([train], "a train")):
        short = stage.trainless(cash=price - 10)
        short["corporations"]["Star"] |= {"trains": owned or []}
        summary = f"Star has {has} and {price - 10}, and buys {a_train(train)} for {price}."
        yield Probe(summary, short, [purchase(train)], (*REFUSED, *CASH, "players.Ann.cash"))
    yield Probe("Star asks for two loans in one turn.", given, [_LOAN] * 2, REFUSED)
    given = stage.operating(stage.company(cash=RICH, loans=2))
    yield Probe(
        f"Star has {RICH} and two loans, and ends its turn.", given, [skip("round")], CASH + _LOANS
    )


@tries("shorts")
def _shorting(stage: Stage) -> Iterator[Probe]:
    short = act("sell_short", player="Ann", corporation="Star")
    for operated, moves, what in (
        (True, [short], "Star short"),
        (True, [short] * 2, "Star short twice in one turn"),
        (False, [short], "Star short before it has operated"),
    ):
        star = {"Star": stage.company(operated=operated)}
        given = stage.trading({}, star, {"shares": {"Star": 60}})
        yield Probe(f"Ann, who holds none of it, sells {what}.", given, moves, REFUSED)
