"""Probes for what a company buys and sells: its own shares, and privates."""

from collections.abc import Iterator

from rules18xx.reports.witnesses.registry import tries
from rules18xx.reports.witnesses.stage import (
    CASH,
    PRICE,
    REFUSED,
    RICH,
    Probe,
    Stage,
    act,
)

_ISSUE, _REDEEM = act("issue_share", by="Star"), act("redeem_share", by="Star")


@tries("company_purchases", options="own-shares for-company-auctions")
@tries("issuing", "redeeming", "company_sales", options="own-shares")
def _own_shares(stage: Stage) -> Iterator[Probe]:
    star = stage.company(cash=RICH, pool_percent=20)
    for moves, what in (
        ([_ISSUE], "sells a share of its own"),
        ([_REDEEM], "buys back a share of its own"),
        ([_ISSUE | {"percent": 20}], "sells two shares of its own"),
        ([_REDEEM | {"percent": 20}], "buys back two shares of its own"),
        ([_ISSUE, _REDEEM], "sells a share of its own and then buys one back"),
    ):
        summary = f"Star, at {stage.price} and with {RICH}, {what} in its operating turn."
        yield Probe(summary, stage.operating(star), moves, REFUSED)
        yield Probe(summary, stage.operating(star), moves, CASH + PRICE)
    moves = [act("redeem_share", player="Ann", corporation="Star")]
    summary = "In a stock round, Ann has Star buy back a share of its own."
    yield Probe(summary, stage.trading({"Star": 60}, {"Star": star}), moves, REFUSED)


@tries("private_buy_in")
@tries("company_purchases", options="own-shares for-company-auctions")
def _buying_in(stage: Stage) -> Iterator[Probe]:
    for private in stage.shared(lambda rules: rules.privates)[:1]:
        face = stage.one.privates[private].price
        for train in stage.trains[:5]:
            for price in (face, 1, face // 2, face * 3 // 2, 2 * face, 3 * face):
                given = stage.operating(stage.company(cash=RICH, trains=[train]))
                given["players"]["Ann"]["privates"] = [private]
                moves = [act("buy_private", by="Star", private=private, price=price)]
                summary = (
                    f"The {train}-trains are the newest. "
                    f"Star buys {private}, a private of {face}, from Ann for {price}."
                )
                yield Probe(summary, given, moves, REFUSED)


@tries("reissuing", options="buy-backs")
def _reissue(stage: Stage) -> Iterator[Probe]:
    star = stage.company(par=stage.price, price=max(stage.prices), redeemed_percent=20)
    given = stage.trading({"Star": 60}, {"Star": star}, {"shares": {"Star": 20}})
    summary = "Star has sold every share, and offers again the two that it bought back."
    yield Probe(summary, given, [act("reissue", player="Ann", corporation="Star")], REFUSED)
