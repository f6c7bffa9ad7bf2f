"""Probes for starting, financing and merging corporations."""

from collections.abc import Iterator

from rules18xx.reports.witnesses.boards import CITY, Data, line
from rules18xx.reports.witnesses.probes.stage import (
    KIND,
    REFUSED,
    RICH,
    Probe,
    Probes,
    Stage,
    act,
)


def _par(stage: Stage) -> Iterator[Probe]:
    given = stage.trading({}, {"Star": {"invented": KIND}})
    moves = [act("par", player="Ann", corporation="Star", price=stage.price)]
    yield Probe(f"Ann starts Star at a par of {stage.price}.", given, moves, REFUSED)


def _launch(stage: Stage) -> Iterator[Probe]:
    for price in (120, 125, 100, 150, 200):
        moves = [act("bid_to_launch", player="Ann", price=price)]
        yield Probe(f"Ann bids {price} to launch a company.", stage.trading({}, {}), moves, REFUSED)


def _own_shares(stage: Stage) -> Iterator[Probe]:
    given = stage.operating(stage.company(cash=RICH, pool_percent=10))
    for action, verb in (("issue_share", "sells"), ("redeem_share", "buys back")):
        yield Probe(f"Star {verb} a share of its own.", given, [act(action, by="Star")], REFUSED)


def _two_minors(stage: Stage, ann: Data, ben: Data, prices: tuple[int, int]) -> Data:
    """Star and Oak are neighbours as a merger round begins."""
    minors = {
        name: stage.company(invented="minor", price=price, stations=[home], trains=None)
        for name, price, home in zip(("Star", "Oak"), prices, ("A1", "A3"), strict=True)
    }
    return {
        "round": stage.round("merger"),
        "phase": list(stage.one.phases)[:2][-1],
        "players": stage.players({"shares": ann}, {"shares": ben}),
        "corporations": minors,
    } | line(CITY, CITY)


_PROPOSE = act("propose_merger", corporation="Star", partner="Oak")


def _votes(stage: Stage) -> Iterator[Probe]:
    given = _two_minors(stage, {"Star": 60}, {"Oak": 40}, (stage.price, stage.price))
    summary = "Ann, with 60% of Star, proposes a merger. Ben, with 40% of Oak, says no."
    yield Probe(summary, given, [_PROPOSE, act("vote", choice="no")], ("vote.passed",))
    summary = "Ann, with 60% of Star, proposes a merger. Ben, with 40% of Oak, passes."
    yield Probe(summary, given, [_PROPOSE, act("pass")], ("vote.passed", "refused"))


def _mergers(stage: Stage) -> Iterator[Probe]:
    majors = stage.shared(
        lambda r: (c.id for c in r.corporations.values() if c.kind.name == "major")
    )
    for major in majors[:1]:
        merge = [_PROPOSE, act("take_charter", corporation=major)]
        for price in (stage.price, max(stage.prices)):
            given = _two_minors(stage, {"Star": 60, "Oak": 60}, {}, (price, price))
            summary = f"Star and Oak, both at {price}, merge into {major}."
            yield Probe(summary, given, merge, (f"corporations.{major}.price",))
        site = act("place_headquarters", by=major, hex="A1", stop=0, effect="tax_break")
        given = _two_minors(stage, {"Star": 60, "Oak": 60}, {}, (stage.price, stage.price))
        summary = f"Star and Oak merge into {major}, which claims a headquarters' tax break."
        yield Probe(summary, given, [*merge, site], ("refused", f"corporations.{major}.cash"))


def _home_timing(stage: Stage) -> Iterator[Probe]:
    watch = ("corporations.Oak.stations",)
    for floated, step, summary in (
        (True, "routes", "Oak has floated, and waits behind Star for its first turn."),
        (True, "trade_shares", "Oak has floated in this stock round."),
        (False, "trade_shares", "Oak has a president, but has not floated."),
    ):
        oak = stage.company(home="A1", floated=floated, operated=False, trains=None)
        given = stage.operating(stage.company(), oak) | line(CITY) | {"round": stage.round(step)}
        yield Probe(summary, given, [], watch)


PROBES: dict[str, Probes] = {
    "starting_price": _par,
    "launch_auction": _launch,
    "company_sales": _own_shares,
    "company_purchases": _own_shares,
    "merger_decision": _votes,
    "merger_round": _mergers,
    "headquarters": _mergers,
    "home_token_timing": _home_timing,
}
