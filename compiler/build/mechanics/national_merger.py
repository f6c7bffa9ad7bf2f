"""Builds the merger of one company into the national railway."""

from collections.abc import Iterator

from rules18xx.compiler.build.mechanics.nationalisation import national
from rules18xx.compiler.build.registry import absorbs
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.companies.national_merger import NationalMerger


@absorbs("one_company")
def one_company(rule: Terms) -> Iterator[object]:
    rule.word("compensation", "half_price")
    rule.word("run_by", "president")
    yield NationalMerger(
        national(rule),
        train=rule.name("on_train"),
        exempt=rule.names("exempt"),
        station_costs=tuple(rule.value("stations_gained") or ()),
        limit_rise=rule.value("limit_rise_without") or 0,
    )
