"""Positions from recorded games, whose best totals were proved elsewhere."""

import json

import pytest
from recorded import needs_records, records

from rules18xx.compiler.cases.positions.reading import prepare, read_position
from rules18xx.compiler.text.documents import parse_document
from rules18xx.engine.routes.best import best_routes
from rules18xx.engine.routes.check import check_routes
from rules18xx.engine.routes.trace import Claim

pytestmark = needs_records


def read(record, **changes):
    blind = {key: value for key, value in record.items() if key != "expect"}
    return read_position(parse_document(json.dumps(blind | changes), record["id"]))


def assert_proved(record, run):
    best = best_routes(run)
    claims = [Claim(route.train.name, route.line.hexes, route.line.stops) for route in best.routes]
    checked = sum(route.revenue for route in check_routes(run, claims))
    assert best.optimal, record["id"]
    assert best.revenue == checked == record["expect"]["best"], record["id"]


def test_every_recorded_position_is_proved_and_its_played_routes_are_accepted():
    positions = records("routes/positions.jsonl.gz")
    assert len(positions) == 1050
    for record in positions:
        played = record["expect"]["played_routes"]
        position = read(record, claimed=played)
        run = prepare(position, None).run
        assert_proved(record, run)
        earned = [route.revenue for route in check_routes(run, position.claims())]
        assert earned == [route["revenue"] for route in played], record["id"]


@pytest.mark.parametrize("record", records("routes/stress.jsonl.gz"), ids=lambda r: r["id"])
def test_stress_positions_are_proved(record):
    assert_proved(record, prepare(read(record), None).run)
