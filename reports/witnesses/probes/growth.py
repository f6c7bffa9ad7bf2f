"""Probes for converting, merging, buying up and nationalising companies."""

from collections.abc import Iterator

from rules18xx.reports.witnesses.boards import CITY, Data, line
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
    purchase,
)

_GROWING = "five-shares minors merger-round"


def _two(stage: Stage, kind: str, held: int, step: str, **round_: object) -> Data:
    """Ann is president of Star and Oak, which are neighbours, in phase 4."""
    companies = {
        name: stage.company(invented=kind, cash=RICH, stations=[home], trains=["4"])
        for name, home in (("Star", "A1"), ("Oak", "A3"))
    }
    return {
        "round": stage.round(step, **round_),
        "players": stage.players({"cash": RICH, "shares": dict.fromkeys(companies, held)}),
        "corporations": companies,
    } | line(CITY, CITY)


@tries("conversion", "stations_by_size", options=_GROWING)
def _converting(stage: Stage) -> Iterator[Probe]:
    watch = (*REFUSED, *PRICE, *CASH, "corporations.Star.stations_left")
    moves = [act("convert", corporation="Star")]
    for step, actor, when in (
        ("merge_or_convert", "Star", "merger"),
        ("trade_shares", "Ann", "stock"),
    ):
        summary = f"In a {when} round Star, at {stage.price}, converts from five shares to ten."
        given = _two(stage, KIND, 60, step, to_act=actor)
        yield Probe(summary, given, moves, REFUSED)
        yield Probe(summary, given, moves, watch)


@tries("mergers", options=_GROWING)
def _merging(stage: Stage) -> Iterator[Probe]:
    given = _two(stage, KIND, 60, "merge_or_convert", to_act="Star")
    summary = (
        f"In a merger round Star and Oak, of five shares each and both at {stage.price}, merge."
    )
    moves = [act("merge", corporation="Oak")]
    yield Probe(summary, given, moves, REFUSED)
    yield Probe(summary, given, moves, PRICE)


@tries("conversion", options=_GROWING)
def _minor_converts(stage: Stage) -> Iterator[Probe]:
    given = _two(stage, "minor", 100, "merge_or_convert", to_act="Star")
    summary = f"In a merger round Star, a minor at {stage.price}, converts into the major North."
    moves = [act("convert"), act("merge", corporation="North")]
    yield Probe(summary, given, moves[:1], REFUSED)
    yield Probe(summary, given, moves, ("corporations.North.price", "corporations.North.cash"))


@tries("mergers", options=_GROWING)
def _minors_merge(stage: Stage) -> Iterator[Probe]:
    given = _two(stage, "minor", 100, "merge_or_convert", to_act="Star")
    summary = f"In a merger round the minors Star and Oak, both at {stage.price}, merge."
    moves = [act("merge", corporation=name) for name in ("Oak", "North")]
    yield Probe(summary, given, moves[:1], REFUSED)
    yield Probe(summary, given, moves, ("corporations.North.price",))


@tries("acquisition", options="minors takeovers")
def _takeovers(stage: Stage) -> Iterator[Probe]:
    given = _two(stage, KIND, 40, "routes", to_act="Star")
    given["corporations"]["Oak"] |= {"invented": "minor", "turns": 2}
    given["players"]["Ann"]["shares"]["Oak"] = 100
    moves = [act("acquire_minor", by="Star", corporation="Oak", choice="remove")]
    yield Probe("In its turn Star buys Oak, the minor next to it.", given, moves, REFUSED)
    given = _two(stage, KIND, 60, "routes") | {"round": {"kind": "acquisition"}}
    given["corporations"]["Oak"]["price"] = max(stage.prices)
    summary = "After the operating rounds Ann offers Star for sale to the other companies."
    yield Probe(summary, given, [act("offer_for_sale", corporation="Star")], REFUSED)


@tries("acquisition", options="unpriced-minors takeovers for-final-exchange")
def _exchange(stage: Stage) -> Iterator[Probe]:
    given = _two(stage, KIND, 40, "trade_shares", to_act="Ann")
    given["corporations"]["Star"]["operated"] = False
    given["corporations"]["Oak"] = {"invented": "minor", "president": "Ann", "stations": ["A3"]}
    del given["players"]["Ann"]["shares"]["Oak"]
    moves = [act("exchange_minor", player="Ann", minor="Oak", corporation="Star")]
    summary = "In a stock round Ann exchanges her minor, Oak, for a share of the new company Star."
    yield Probe(summary, given, moves, REFUSED)


@tries("nationalisation", options="minors national loans")
def _nationalising(stage: Stage) -> Iterator[Probe]:
    for kind, held, loans in (("minor", 100, 0), (KIND, 60, 0), (KIND, 60, 2)):
        for train in stage.trains[2:7]:
            given = stage.buying(train)
            oak = stage.company(invented=kind, trains=None, loans=loans or None)
            given["corporations"]["Oak"] = oak
            given["players"]["Ben"] = {"shares": {"Oak": held}}
            lacks = "two loans and no cash" if loans else "no train"
            summary = f"Oak is a {kind} with {lacks} when Star buys the first {train}-train."
            yield Probe(summary, given, [purchase(train)], ("corporations.Oak.closed",))
            if loans:
                ben = {"cash": RICH, "shares": {"Oak": held}}
                rich = given | {"players": given["players"] | {"Ben": ben}}
                moves = [purchase(train), act("pass", by="Oak")]
                called = f"{summary} Ben, its president, repays them to keep it."
                yield Probe(called, rich, moves, REFUSED)


@tries("most_stations", options=f"{_GROWING} equal-mergers")
def _many_stations(stage: Stage) -> Iterator[Probe]:
    given = _two(stage, KIND, 60, "merge_or_convert", to_act="Star")
    for company in given["corporations"].values():
        company["extra_stations"] = 4
    summary = "Star and Oak, which have many stations each, merge."
    moves = [act("merge", corporation="Oak")]
    yield Probe(summary, given, moves, ("corporations.Star.stations_left",))


@tries("final_merger_round", options="merger-after-each last-phase-ends")
def _last_merger_round(stage: Stage) -> Iterator[Probe]:
    last = stage.trains[-1]
    summary = f"Star buys the first {last}-train, and the game is played to its end."
    yield Probe(summary, stage.buying(last), [purchase(last), {"skip_to": "end"}], ("round.kind",))
