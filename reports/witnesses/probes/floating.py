"""Probes for starting a company, floating it and giving it its capital."""

from collections.abc import Iterator

from rules18xx.reports.witnesses.boards import Data
from rules18xx.reports.witnesses.registry import tries
from rules18xx.reports.witnesses.stage import (
    CASH,
    KIND,
    PRICE,
    REFUSED,
    RICH,
    Probe,
    Stage,
    act,
    buy,
)

_FLOATED = ("corporations.Star.floated",)
_FUNDS = (*CASH, "corporations.Star.pool_percent", *PRICE)


def _nearly(stage: Stage, sold: int, phase: str | None = None) -> Probe:
    """Ann's purchase takes Star, which has not floated, to this percentage."""
    star = {"Star": stage.company(floated=None, operated=False, trains=None)}
    when = f"In phase {phase}, " if phase else ""
    if sold <= 20:
        given = stage.trading({}, {"Star": {"invented": KIND}})
        moves = [act("par", player="Ann", corporation="Star", price=stage.price)]
        summary = f"{when}Ann starts Star at {stage.price}, and holds only the presidency."
    else:
        ben = {"shares": {"Star": sold - 60}} if sold > 60 else {}
        given, moves = stage.trading({"Star": min(sold - 10, 50)}, star, ben), [buy()]
        summary = f"{when}Star has no cash. Ann buys a share at {stage.price}, so {sold}% is sold."
    return Probe(summary, given | ({"phase": phase} if phase else {}), moves, _FLOATED)


def _later_phases(stage: Stage) -> list[str | None]:
    return [None, *stage.shared(lambda rules: rules.phases)[1:6]]


@tries("float_percent")
def _floating(stage: Stage) -> Iterator[Probe]:
    for phase in _later_phases(stage):
        yield from (_nearly(stage, sold, phase) for sold in (50, 20, 40, 30, 60))


@tries("capitalisation", "unsold_at_float", "float_move")
def _capital(stage: Stage) -> Iterator[Probe]:
    needed = stage.each(
        lambda r: max(c.kind.float_percent for c in r.corporations.values() if c.kind.name == KIND)
    )
    for phase in _later_phases(stage):
        for sold in sorted(needed, reverse=True):
            yield _nearly(stage, -(-sold // 10) * 10, phase)._replace(watch=_FUNDS)


@tries("capitalisation")
def _unsold_price(stage: Stage) -> Iterator[Probe]:
    for price in [price for price in stage.prices if price > stage.price][:1]:
        given = stage.trading({"Star": 20}, {"Star": stage.company(par=stage.price, price=price)})
        summary = (
            f"Star began at {stage.price}, stands at {price} and has no cash. Ann buys a share."
        )
        yield Probe(summary, given, [buy()], CASH)


@tries("concessions", options="for-concessions")
def _concession(stage: Stage) -> Iterator[Probe]:
    moves = [act("par", player="Ann", corporation="North", price=stage.price)]
    given: Data = stage.trading({}, {}, {"privates": ["Bridge"]}) | {"phase": "3"}
    summary = "In phase 3 Ann starts North, though Ben holds the private that goes with it."
    yield Probe(summary, given, moves, REFUSED)
    given = stage.trading({}, {}) | {"phase": "3"}
    given["players"]["Ann"]["privates"] = ["Bridge"]
    summary = f"In phase 3 Ann, with {RICH} and the private that goes with North, starts it."
    yield Probe(summary, given, moves, ("players.Ann.cash",))


@tries("starting_price")
def _starting_price(stage: Stage) -> Iterator[Probe]:
    dearer = [price for price in stage.prices if price > stage.price]
    for price in dearer[:1]:
        given = stage.trading({"Star": 20}, {"Star": stage.company(par=stage.price, price=price)})
        began = f"Star began at {stage.price} and stands at {price}."
        summary = f"{began} Ann, with {RICH}, buys an unsold share."
        yield Probe(summary, given, [buy()], ("players.Ann.cash",))
    for price in (stage.price, *dearer[1:2]):
        given = stage.trading({}, {"Star": {"invented": KIND}})
        moves = [act("par", player="Ann", corporation="Star", price=price)]
        yield Probe(f"Ann starts Star at a price of her choosing, {price}.", given, moves, REFUSED)


@tries("starting_price", "launch_auction", options="minors for-bids for-printed-prices")
def _by_bid(stage: Stage) -> Iterator[Probe]:
    given = stage.trading({}, {})
    moves = [act("par", player="Ann", corporation="North", price=stage.price)]
    yield Probe(
        f"Ann starts North at a price of her choosing, {stage.price}.", given, moves, REFUSED
    )
    printed = [act("par", player="Ann", corporation="North", price=80)]
    yield Probe("Ann starts North at 80 without a bid.", given, printed, REFUSED)
    for price in (100, 105, 405):
        for name, kind in (("Branch", "minor"), ("North", "major")):
            moves = [act("bid_for_company", player="Ann", corporation=name, price=price)]
            yield Probe(f"Ann bids {price} to start {name}, a {kind}.", given, moves, REFUSED)


@tries("launch_auction", where="titles_only")
def _launch(stage: Stage) -> Iterator[Probe]:
    for price in (120, 125, 100, 150, 200, 405):
        moves = [act("bid_to_launch", player="Ann", price=price)]
        yield Probe(f"Ann bids {price} to launch a company.", stage.trading({}, {}), moves, REFUSED)


@tries("company_limit")
def _one_more(stage: Stage) -> Iterator[Probe]:
    moves = [act("par", player="Ann", corporation="Star", price=stage.price)]
    for count in range(13):
        lines = {f"Line {n + 1}": stage.company(trains=None) for n in range(count)}
        given = stage.trading(
            {}, lines | {"Star": {"invented": KIND}}, {"shares": dict.fromkeys(lines, 20)}
        )
        summary = f"With {count} already started, Ann starts a company. South has not started."
        yield Probe(summary, given, moves, ("corporations.South.closed",))
