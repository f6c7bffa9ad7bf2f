"""Probes for the trains in the bank, the phases, and buying, trading and losing trains."""

from collections.abc import Iterator
from itertools import pairwise

from rules18xx.engine.words import a_train
from rules18xx.reports.witnesses.boards import Data
from rules18xx.reports.witnesses.registry import tries
from rules18xx.reports.witnesses.stage import (
    AMPLE,
    CASH,
    REFUSED,
    RICH,
    Probe,
    Stage,
    act,
    purchase,
    skip,
)

_TRAINS = ("corporations.Star.trains",)


@tries("trains", options="one-phase", where="titles_first")
def _trains(stage: Stage) -> Iterator[Probe]:
    for train in stage.trains:
        watch = (*CASH, f"bank_trains.{stage.one.trains[train].pile}")
        summary = f"Star, with {AMPLE}, buys the first {train}-train."
        yield Probe(summary, stage.buying(train), [purchase(train)], watch)
    rustings = (
        (c.id, t) for rules in stage.games for c in rules.trains.values() for t in c.rusts_on
    )
    for old, train in dict.fromkeys(rustings):
        if {old, train} <= {*stage.trains}:
            given = stage.buying(train)
            given["corporations"]["Star"]["trains"] = [old]
            summary = f"Star owns {a_train(old)} and buys the first {train}-train."
            yield Probe(summary, given, [purchase(train)], _TRAINS)


@tries("trains", where="titles_only")
@tries("bank_trains_per_turn")
def _two_trains(stage: Stage) -> Iterator[Probe]:
    for train in stage.trains[:4]:
        summary = f"Star buys two {train}-trains from the bank in one turn."
        yield Probe(summary, stage.buying(train), [purchase(train)] * 2, REFUSED)
    for previous, train in pairwise(stage.trains):
        summary = f"Star buys the first {previous}-train, and then {a_train(train)}."
        yield Probe(summary, stage.buying(previous), [purchase(previous), purchase(train)], REFUSED)


@tries("phases", where="titles_first")
def _phases(stage: Stage) -> Iterator[Probe]:
    limits = {max(p.train_limit.values()) for rules in stage.games for p in rules.phases.values()}
    for train in stage.trains:
        for count in sorted(limits)[:4]:
            star = stage.company(cash=AMPLE, trains=[train] * count)
            given = stage.operating(star, step="trains") | {"pool_trains": [train]}
            summary = f"Star owns {count} of the {train}-trains, and buys another."
            yield Probe(summary, given, [purchase(train, source="pool")], REFUSED)
        for rounds in (1, 2, 3):
            given = stage.operating(stage.company(trains=[train]), number=rounds)
            summary = f"The {train}-trains are the newest, and operating round {rounds} ends."
            yield Probe(summary, given, [skip("round")], ("round.kind",))


@tries("train_export")
def _export(stage: Stage) -> Iterator[Probe]:
    for train in stage.trains:
        given = stage.operating(stage.company(trains=[train])) | {"bank_trains": {train: 3}}
        summary = f"The bank has three {train}-trains left. A set of operating rounds is played."
        yield Probe(summary, given, [skip("cycle")], (f"bank_trains.{train}",))


@tries("train_trading")
def _train_trades(stage: Stage) -> Iterator[Probe]:
    train = stage.trains[0]
    face = stage.one.trains[train].price
    given = stage.trainless(stage.company(), cash=AMPLE)
    for price in (1, face, face + 1, 2 * face + 1, 0):
        summary = f"Star buys Oak's only train, {a_train(train)} that cost {face}, for {price}."
        yield Probe(summary, given, [purchase(train, price=price, source="Oak")], REFUSED)


@tries("train_return")
def _returns(stage: Stage) -> Iterator[Probe]:
    old, new = stage.trains[0], stage.trains[:2][-1]
    given = stage.operating(stage.company(cash=RICH, trains=[old, new]), step="trains")
    for move, what in (
        (act("discard_train", by="Star", train=old), "gives up"),
        (purchase(new, trade_in=old), "trades in"),
    ):
        yield Probe(f"Star, with {RICH}, {what} {a_train(old)}.", given, [move], REFUSED + CASH)


@tries("discarded_trains")
def _discards(stage: Stage) -> Iterator[Probe]:
    given = stage.buying("4")
    given["corporations"]["Star"]["trains"] = ["3"] * 3
    moves = [purchase("4"), act("discard_train", train="3")]
    summary = "The first 4-train puts Star over its limit, and it discards a 3-train."
    yield Probe(summary, given, moves, ("pool_trains",))


@tries("pool_trains_rust")
def _pool_rust(stage: Stage) -> Iterator[Probe]:
    summary = "A 2-train lies in the pool when Star buys the first 4-train."
    yield Probe(
        summary, stage.buying("4") | {"pool_trains": ["2"]}, [purchase("4")], ("pool_trains",)
    )


@tries("traded_in_train", "trade_in_at_limit")
def _trade_ins(stage: Stage) -> Iterator[Probe]:
    for trains, watch in ((["5"], ("pool_trains",)), (["5", "5"], REFUSED)):
        given: Data = stage.buying("D") | {"phase": "8"}
        given["corporations"]["Star"]["trains"] = trains
        summary = f"Star, with {len(trains)} of the 2 trains that it may own, trades in a 5-train."
        yield Probe(summary, given, [purchase("D", trade_in="5")], watch)


@tries("obsolete_trains_count", options="obsolete-trains")
def _obsolete(stage: Stage) -> Iterator[Probe]:
    star = stage.company(cash=AMPLE, trains=["2", "2", "2", "3"])
    summary = "Star may own four trains. Three of its four are obsolete, and it buys another."
    yield Probe(summary, stage.operating(star, step="trains"), [purchase("3")], REFUSED)
