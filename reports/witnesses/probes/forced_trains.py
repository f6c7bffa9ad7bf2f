"""Probes for a company that has no train, and for a president who cannot pay for one."""

from collections.abc import Iterator

from rules18xx.engine.words import a_train
from rules18xx.reports.witnesses.boards import Data, line
from rules18xx.reports.witnesses.registry import tries
from rules18xx.reports.witnesses.stage import (
    CASH,
    CLOSED,
    PRICE,
    REFUSED,
    RICH,
    Probe,
    Stage,
    act,
    purchase,
    sell,
    skip,
)


def _penniless(stage: Stage, **star: object) -> Data:
    """Neither Star nor Ann has money, and Ann has nothing that she may sell."""
    given = stage.trainless(stage.company(), **star)
    given["players"]["Ann"] = {"cash": 0, "shares": {"Star": 20}}
    return given


@tries("must_own_train")
def _duty(stage: Stage) -> Iterator[Probe]:
    ends = [act("pass", by="Star")]
    # Oak has a train to sell, so that even a poor Star is asked what it will do.
    for cash in (RICH, 10):
        given = stage.trainless(stage.company(), cash=cash)
        summary = f"Star has {cash} and a route, and ends its turn without a train."
        yield Probe(summary, given, ends, REFUSED)
        summary = f"Star has {cash} and no route, and ends its turn without a train."
        yield Probe(summary, given | line({"code": "city=revenue:0"}), ends, REFUSED)


@tries("minor_must_own_train", options="minors")
def _minors_duty(stage: Stage) -> Iterator[Probe]:
    for probe in _duty(stage):
        probe.given["corporations"]["Star"]["invented"] = "minor"
        probe.given["players"]["Ann"]["shares"] = {"Star": 100}
        yield probe._replace(summary=f"Star is a minor. {probe.summary}")


@tries("trainless_penalty", options="national no-duty")
def _penalty(stage: Stage) -> Iterator[Probe]:
    summary = f"Star, at {stage.price}, ends its turn without a train."
    for watch in (CLOSED, ("corporations.Star.floated",), PRICE):
        yield Probe(summary, stage.trainless(cash=RICH), [skip("round")], watch)


@tries("forced_train")
def _forced_purchase(stage: Stage) -> Iterator[Probe]:
    helped = "Star has no train and no cash, so Ann pays for"
    cheap, dear = stage.trains[0], stage.trains[:2][-1]
    face, given = stage.one.trains[cheap].price, stage.trainless(stage.company())
    for price in (1, face, face + 1):
        summary = f"{helped} Oak's {cheap}-train, which cost {face}, at {price}."
        yield Probe(summary, given, [purchase(cheap, price=price, source="Oak")], REFUSED)
    given = stage.trainless(stage.company(trains=[dear])) | {"pool_trains": [cheap]}
    summary = f"{helped} {a_train(dear)} from the bank, though the pool has {a_train(cheap)}."
    yield Probe(summary, given, [purchase(dear)], REFUSED)
    summary = f"{helped} {a_train(cheap)} from the pool."
    yield Probe(summary, given, [purchase(cheap, source="pool")], REFUSED)
    given = stage.trainless(stage.company(trains=[dear]), cash=face) | {"pool_trains": [cheap]}
    summary = f"Star can afford {a_train(cheap)} in the pool, but Ann helps it to {a_train(dear)}."
    yield Probe(summary, given, [purchase(dear)], REFUSED)
    given = stage.trainless(stage.company())
    given["players"] = stage.players({"cash": RICH, "shares": {"Star": 60, "Oak": 60}})
    summary = f"{helped} {a_train(cheap)} from Oak, of which she is president too."
    yield Probe(summary, given, [purchase(cheap, price=1, source="Oak")], REFUSED)


@tries("emergency_sales", "pool_limit_exceptions")
def _forced_sales(stage: Stage) -> Iterator[Probe]:
    sale = sell(10, "Oak")
    for phase in stage.shared(lambda rules: rules.phases)[2:3]:
        for moves, rival, oak, what in (
            ([sale], 40, {}, "a share of Oak that costs her its presidency"),
            ([sale] * 2, 0, {}, "Oak twice"),
            ([sell(20, "Oak")], 0, {}, "two shares of Oak"),
            ([sale], 0, {"pool_percent": 50}, "a share of Oak, half of which is in the pool"),
        ):
            given = stage.trainless(stage.company(trains=None, **oak)) | {"phase": phase}
            ann = {"cash": 0, "shares": {"Star": 60, "Oak": 40}}
            given["players"] = stage.players(ann, {"shares": {"Oak": rival}})
            summary = f"To pay for Star's train, Ann sells {what}."
            yield Probe(summary, given, moves, (*REFUSED, "corporations.Oak.price"))


@tries("emergency_issue", options="by-shares")
def _emergency_issue(stage: Stage) -> Iterator[Probe]:
    summary = "Star has no train and no cash, and issues shares to pay for one."
    for percent in (10, 20):
        moves = [act("sell_shares", by="Star", corporation="Star", percent=percent)]
        yield Probe(summary, stage.trainless(), moves, REFUSED + CASH)


@tries("receivership", "bankrupt_assets", options="players-drop-out")
@tries("bankruptcy")
def _bankruptcy(stage: Stage) -> Iterator[Probe]:
    given, moves = _penniless(stage), [act("bankrupt")]
    summary = "Ann cannot pay for Star's train, and declares bankruptcy."
    for watch in (REFUSED, ("end",), CLOSED, ("corporations.Star.floated",), PRICE):
        yield Probe(summary, given, moves, watch)
    summary = "Ann cannot pay for Star's train, but buys it all the same."
    yield Probe(summary, given, [purchase(stage.trains[0])], REFUSED)


@tries("bankruptcy", "after_bankruptcy", "bankruptcy_default", where="titles_only")
def _playing_on(stage: Stage) -> Iterator[Probe]:
    summary = "Ann cannot pay for Star's train and is bankrupt. The others want to play on."
    yield Probe(summary, _penniless(stage), [act("bankrupt", play_on=True)], REFUSED)
    summary = "Ann cannot pay for Star's train and is bankrupt. Nobody says whether to play on."
    yield Probe(summary, _penniless(stage), [act("bankrupt")], ("end",))


@tries("player_debt", options="debts")
def _debt(stage: Stage) -> Iterator[Probe]:
    summary = "Ann cannot pay for Star's train, and borrows. Play goes on to the next stock round."
    moves = [purchase(stage.trains[0]), skip("cycle")]
    yield Probe(summary, _penniless(stage), moves, ("players.Ann.worth",))
