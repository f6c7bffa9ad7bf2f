"""A position saved from a game is worth what the company's run is worth, powers included."""

from dataclasses import replace

import pytest
from atlas_table import LINE, Table, Y

from rules18xx import InputError, load, routes
from rules18xx.engine.game.runs import Running
from rules18xx.engine.mechanics.powers.markers import PlaceMarker
from rules18xx.replaying.moments import as_position


def line(name, trains):
    """Four cities of 20 in a row, with the company's station in the first."""
    return Table(**LINE).lay("57", *LINE).company(name, 100, "C3", trains=trains)


def saved(table, name):
    return as_position(table.state, "moment", load("lost-atlas", 3), name)


def test_a_train_that_no_power_changes_is_saved_by_name():
    position = saved(line("Mining", "2"), "Mining")
    assert (position["trains"], routes(position).revenue) == ([{"name": "2"}], 40)


def test_a_longer_train_keeps_its_reach():
    assert routes(saved(line("Express", "2"), "Express")).revenue == 60


def test_markers_are_saved_as_bonuses():
    table = line("Suburban", "3").open("operating").do(PlaceMarker("Suburban", "C5"))
    assert routes(saved(table, "Suburban")).revenue == 70


def test_a_company_keeps_its_way_past_full_cities():
    table = line("Overnight", "3").company(Y, 60, "C5")
    assert routes(saved(table, "Overnight")).revenue == 60


def test_a_power_that_the_file_cannot_hold_is_not_lost_in_silence(monkeypatch):
    usual = Running.run

    def through_full_cities(self, state, corporation):
        run = usual(self, state, corporation)
        return replace(run, rules=replace(run.rules, pass_blocked_city="allowed"))

    monkeypatch.setattr(Running, "run", through_full_cities)
    with pytest.raises(InputError, match="best run of 60 would be saved as one of 40"):
        saved(line("Mining", "3").company(Y, 60, "C5"), "Mining")
