"""The ruleset's figures against a transcription of the parts that is kept beside the checkout."""

import json
from collections import Counter

import pytest
from atlas_table import MODES, rules_of
from recorded import SHARED, needs_records

from rules18xx.engine.track.tiles import FIRST_STOP

pytestmark = needs_records
LABELS = {None: None, "capital": "C", "mine": "M", "port": "P"}
IDS = {"Eastern Mining": "Mining", "Northern Port": "Port", None: None}
COLORS = {"water": "blue", "border": "gray", "fixed": "gray"}


@pytest.fixture(scope="module")
def parts():
    return json.loads((SHARED / "data/components/lost-atlas.json").read_text(encoding="utf-8"))


def same_design(tile, part):
    def end(number):
        return f"e{number}" if number < FIRST_STOP else f"s{number - FIRST_STOP}"

    color = part.get("color", part.get("terrain") if part.get("terrain") in COLORS else "white")
    stops = [(stop["kind"], stop["revenue"] or 0, stop["slots"]) for stop in part.get("stops", ())]
    assert (tile.color, tile.label) == (COLORS.get(color, color), LABELS[part.get("label")])
    assert [(stop.kind, stop.revenue, stop.slots) for stop in tile.stops] == stops
    track = {frozenset(map(end, piece[:2])) for piece in tile.track}
    assert track == set(map(frozenset, part.get("track", ())))
    assert sum(terrain.cost for terrain in tile.terrain) == part.get("cost", 0)
    assert any(stop.groups for stop in tile.stops) == part.get("stops_are_one_city", False)


def upgrades(tile):
    return {name for name, _ in rules_of().track.fits(tile)}


def test_track_tiles(parts):
    rules = rules_of()
    assert rules.layout.supply == {name: part["count"] for name, part in parts["tiles"].items()}
    for name, part in parts["tiles"].items():
        same_design(rules.track.tiles[name], part)
        assert upgrades(rules.track.tiles[name]) == set(part["upgrades_to"]), name


def test_map_tiles_and_cards(parts):
    box = rules_of().map_maker.box
    assert list(box.cards.values()) == parts["destination_cards"]
    assert set(box.tiles) == set(parts["map_tiles"])
    same_design(box.capital, parts["capital_project"]["overlay"])
    assert upgrades(box.capital) == set(parts["first_lay"]["capital"])
    for name, part in parts["map_tiles"].items():
        tile, homes = box.tiles[name], [each.get("home") for each in part["hexes"]]
        brings = next(filter(None, homes), part.get("stands_for_home_of"))
        assert (tile.count, tile.brings) == (part["count"], IDS.get(brings, brings))
        assert tile.home == (homes.index(brings) if any(homes) else None)
        for ours, theirs in zip(tile.hexes, part["hexes"], strict=True):
            same_design(ours, theirs)
            first = parts["first_lay"].get(theirs["terrain"], ())
            assert upgrades(ours) == set(theirs.get("upgrades_to", first))


def test_market_trains_phases_and_stations(parts):
    rules = rules_of()
    assert [space.price for space in rules.market.spaces.values()] == parts["stock_track"]
    for part in parts["trains"]:
        card = rules.trains[part["name"]]
        assert (card.price, list(card.rusts_on)) == (part["cost"], part["rusted_by"])
        assert {card.price - n for n in card.trade_in.values()} <= {part.get("cost_with_trade_in")}
    for part in parts["phases"]:
        phase = rules.phases[part["name"]]
        assert (phase.tile_colors[-1], [*phase.par_range]) == (part["color"], part["launch_price"])
        assert all(n in (None, phase.train_limit[kind]) for kind, n in part["train_limit"].items())
    costs = {each["name"]: (parts["minor"] | each)["hub_costs"] for each in parts["minors"]}
    costs |= dict.fromkeys(parts["majors"], parts["major"]["hub_costs"])
    ours = {each.id: list(each.stations) for each in rules.corporations.values()}
    assert ours == {IDS.get(name, name): cost for name, cost in costs.items()}


@pytest.mark.parametrize(("mode", "players"), MODES)
def test_modes(parts, mode, players):
    part = parts["modes"].get(mode) or parts["modes"][f"{mode}{players}"]
    rules = rules_of(f"+{mode}" + "+printed-piles" * (mode == "micro"), players)
    counts = {name: card.count for name, card in rules.trains.items() if card.count}
    assert counts == part["trains"][str(players)]
    assert rules.starting_cash == part["starting_cash"][str(players)]
    assert (rules.sequence.cycles, bool(rules.events)) == (part["cycles"], part["export"])
    assert ("7" in rules.trains) == part["has_7_inf"]
    maker = rules.map_maker
    assert maker.capitals == part["capital_projects"]
    if mode == "micro":
        assert [list(map(int, pile)) for pile in maker.selection.piles] == part["suggested_piles"]
    else:
        laid = Counter(int(placed.tile.id) for placed in maker.make(0).placements)
        assert laid == Counter(part["map_tiles"])
