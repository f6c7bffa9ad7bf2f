"""Recorded operating rounds come out as they were played."""

from functools import cache

from recorded import needs_records, records

from rules18xx.compiler.cases.rounds import read_round
from rules18xx.compiler.resolve.load import load
from rules18xx.compiler.text.documents import data_document
from rules18xx.operations.order import order_case

pytestmark = needs_records

title = cache(load)


def computed(record):
    case = read_round(data_document(record | {"expect": None}, record["id"]))
    return order_case(case, title(record["title"]))


def test_every_recorded_round_comes_out_as_played_with_no_open_tie():
    rounds = records("order/rounds.jsonl.gz")
    results = [(record, computed(record)) for record in rounds]
    assert len(rounds) == 1029
    assert [r["id"] for r, result in results if result.order != r["expect"]["order"]] == []
    assert [r["id"] for r, result in results if any(p.open_tie for p in result.places)] == []


def test_rounds_that_contradict_the_list_come_out_as_played():
    """A round does not say who left or joined part-way, so only the others can be compared."""
    wrong, partial = [], 0
    for record in records("order/disagreements.jsonl"):
        played, ours = record["expect"]["order"], computed(record).order
        if set(played) != {company["id"] for company in record["companies"]}:
            partial += 1
            played, ours = [c for c in played if c in ours], [c for c in ours if c in played]
        if played != ours:
            wrong.append(record["id"])
    assert (wrong, partial) == ([], 18)
