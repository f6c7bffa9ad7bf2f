"""Probes for mergers that are proposed and voted on, and for the headquarters that follow."""

from collections.abc import Iterator

from rules18xx.reports.witnesses.boards import CITY, Data, line
from rules18xx.reports.witnesses.registry import tries
from rules18xx.reports.witnesses.stage import (
    Probe,
    Stage,
    act,
)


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


@tries("merger_decision", where="titles_only")
def _votes(stage: Stage) -> Iterator[Probe]:
    given = _two_minors(stage, {"Star": 60}, {"Oak": 40}, (stage.price, stage.price))
    summary = "Ann, with 60% of Star, proposes a merger. Ben, with 40% of Oak, says no."
    yield Probe(summary, given, [_PROPOSE, act("vote", choice="no")], ("vote.passed",))
    summary = "Ann, with 60% of Star, proposes a merger. Ben, with 40% of Oak, passes."
    yield Probe(summary, given, [_PROPOSE, act("pass")], ("vote.passed", "refused"))


@tries("merger_round", "headquarters", where="titles_only")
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
