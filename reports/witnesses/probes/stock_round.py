"""Probes for presidencies, and for how a stock round ends."""

from collections.abc import Iterator

from rules18xx.engine.words import joined
from rules18xx.reports.witnesses.registry import tries
from rules18xx.reports.witnesses.stage import (
    PASS,
    PRICE,
    REFUSED,
    RICH,
    Probe,
    Stage,
    act,
    buy,
    sell,
    skip,
)


@tries("sold_out_move", where="titles_first")
def _sold_out(stage: Stage) -> Iterator[Probe]:
    lower = [price for price in stage.prices if price < stage.price]
    for price in (*lower[:1], *stage.prices[:3]):
        star = {"Star": stage.company(price=price)}
        given = stage.trading({"Star": 60}, star, {"shares": {"Star": 40}})
        summary = f"Star, at {price}, is sold out as a stock round ends."
        yield Probe(summary, given, [skip("round")], PRICE)
    given = stage.trading({"Star": 60}, {"Star": stage.company(pool_percent=20)})
    summary = f"Star, at {stage.price}, has two shares in the pool as a stock round ends."
    yield Probe(summary, given, [skip("round")], PRICE)


@tries("order_by_cash", options="order-by-cash")
@tries("stock_round_end")
def _priority(stage: Stage) -> Iterator[Probe]:
    seats = stage.players(
        {"cash": 300, "shares": {"Star": 50}}, {"cash": 200}, {"cash": 100}, {"cash": RICH}
    )
    given = stage.trading({}, {"Star": stage.company()}) | {"players": seats}
    cash = joined([f"{name} has {each['cash']}" for name, each in seats.items() if each])
    for moves, what in (
        ([buy()], "Ann buys a share, and then everybody passes"),
        ([sell(10)], "Ann sells a share, and then everybody passes"),
        ([], "Everybody passes"),
    ):
        yield Probe(f"{cash}. {what}.", given, [*moves, skip("round")], ("priority",))


@tries("presidency_tie")
def _tie(stage: Stage) -> Iterator[Probe]:
    seats = stage.players(
        {"shares": {"Star": 30}}, {"shares": {"Star": 40}}, {"shares": {"Star": 30}}
    )
    given = stage.trading({}, {"Star": stage.company()}) | {"players": seats}
    given["round"]["to_act"] = "Ben"
    summary = "Ben sells down, and leaves Ann and Cleo with 30% of Star each. Ann had hers first."
    yield Probe(summary, given, [sell(20) | {"player": "Ben"}], ("corporations.Star.president",))


@tries("price_protection")
def _protection(stage: Stage) -> Iterator[Probe]:
    for held in (40, 60):
        ben = {"cash": RICH, "shares": {"Star": held}}
        given = stage.trading({"Star": 20}, {"Star": stage.company()}, ben)
        moves = [sell(20), PASS, act("protect", player="Ben", corporation="Star")]
        summary = (
            f"Ann sells 20% of Star at {stage.price}. "
            f"Ben, its president with {held}%, wants to buy it and hold the price."
        )
        yield Probe(summary, given, moves, REFUSED + PRICE)
        yield Probe(summary, given, moves, ("round.to_act",))
