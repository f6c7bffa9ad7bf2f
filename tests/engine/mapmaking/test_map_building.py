"""Maps built from a seed, against the set-up tables and placing rules of Lost Atlas."""

from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules18xx.compiler.build.mapmaking import build_map_maker
from rules18xx.compiler.resolve.load import load
from rules18xx.engine.mapmaking.pieces import around, hex_name
from rules18xx.engine.track.hexes import locate

LONG_ONLY = {"Adaptive", "Bridging", "Overnight", "Spacious"}
CARDS = {(30, 40, 70, 100), (20, 30, 50, 80), (30, 60, 80, 100)}


@cache
def maker(extras="", players=3):
    return build_map_maker(load("lost-atlas" + extras, players))[0]


def tiles(plan):
    return Counter(placed.tile.id for placed in plan.placements)


def values(extras, seed):
    """What each destination of the map pays, from yellow to gray."""
    made = maker(extras)
    hexes = made.make(seed).hex_map(made.box).hexes.values()
    stops = (stop for space in hexes for stop in space.tile.stops if stop.kind == "offboard")
    return list({s.groups: tuple(value for _, value in s.by_color) for s in stops}.values())


@pytest.mark.parametrize(
    ("extras", "players", "count", "homes", "destinations", "capitals"),
    [
        ("+long", 3, 33, 12, 3, 3),
        ("+short", 3, 25, 8, 2, 2),
        ("+short+randomized-minors", 3, 25, 8, 2, 2),
        ("+micro", 3, 16, 6, 1, 1),
        ("+micro", 2, 11, 4, 1, 1),
    ],
)
@pytest.mark.parametrize("source", ["", "+custom-map"])
def test_each_mode_has_its_share_of_the_pieces(
    extras, source, players, count, homes, destinations, capitals
):
    for seed in range(5):
        plan = maker(extras + source, players).make(seed)
        assert len(plan.placements) == count
        assert len(plan.homes()) == homes
        assert sum(placed.tile.is_destination for placed in plan.placements) == destinations
        assert len(set(plan.capitals)) == capitals


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.sampled_from(["+long", "+short", "+micro"]))
def test_every_tile_is_placed_by_the_rules(seed, mode):
    made = maker(mode)
    plan, laid = made.make(seed), set()
    printed = plan.printed(made.box)
    for placed in plan.placements:
        assert laid.isdisjoint(placed.points)
        assert not laid or sum(near in laid for at in placed.points for near in around(at)) >= 3
        laid.update(placed.points)
        for at, tile in placed.hexes():
            if tile.name == "border":
                assert {near for near in around(at) if near in printed} <= set(placed.points)
    for capital in plan.capitals:
        assert printed[capital].name == "city"
        assert capital not in plan.homes().values()
    assert len(plan.singles) <= 12
    assert all(locate(hex_name(at), "flat") == at for at in printed)


def test_the_players_choices_can_be_made_otherwise(write):
    def plans(change):
        made = maker("+micro+" + write(f"{len(change)}.yaml", f"map_building: {{{change}}}"), 2)
        return [made.make(seed) for seed in range(8)]

    def coastline(plan):
        points = {at for placed in plan.placements for at in placed.points}
        return sum(near not in points for at in points for near in around(at))

    loose = plans("placement: any")
    assert sum(map(coastline, plans("placement: snug"))) < sum(map(coastline, loose))
    assert any(plan.singles for plan in loose)
    assert not any(plan.singles for plan in plans("placement: any, room_for_homes: false"))


def test_a_seed_gives_one_map_and_another_seed_another():
    assert maker().make(1) == maker().make(1) != maker().make(2)


def test_the_short_game_always_drops_the_same_tiles_and_minors():
    dropped = Counter(["9", "10", "11", "21", "26", "12", "13", "14"])
    for seed in range(4):
        plan = maker("+short").make(seed)
        assert tiles(maker().make(seed)) - tiles(plan) == dropped
        assert LONG_ONLY.isdisjoint(plan.homes())


@pytest.mark.parametrize("source", ["", "+custom-map"])
def test_randomized_minors_drops_any_four_homes_and_the_same_other_tiles(source):
    everything, absent = tiles(maker().make(0)), set()
    for seed in range(12):
        plan = maker("+randomized-minors" + source).make(seed)
        dropped = everything - tiles(plan)
        assert [dropped.pop(tile) for tile in ("12", "13", "14", "26")] == [1, 1, 1, 1]
        assert dropped.total() == 4
        assert ("21" in dropped) == ("Adaptive" not in plan.homes())
        absent |= set(dropped)
    assert absent == {*map(str, range(1, 12)), "21"}


def test_tile_26_is_put_away_for_three_micro_players_but_not_for_two():
    def used(players):
        return {tile for seed in range(15) for tile in tiles(maker("+micro", players).make(seed))}

    assert used(2) - used(3) == {"26"}


def test_tile_21_brings_adaptive_without_giving_it_a_home():
    homes = maker().make(0).homes()
    assert [name for name, at in homes.items() if at is None] == ["Adaptive"]


@pytest.mark.parametrize(("players", "piles", "put_away"), [(3, 2, ["26"]), (2, 3, [])])
def test_the_printed_piles_use_each_tile_once(players, piles, put_away):
    def drawn(extras):
        plans = (maker(extras, players).make(seed) for seed in range(12))
        return {tuple(sorted(tiles(plan).elements())) for plan in plans}

    printed = drawn("+micro+printed-piles")
    assert len(printed) == piles < len(drawn("+micro"))
    assert Counter(sum(printed, tuple(put_away))) == tiles(maker().make(0))


def test_one_card_prices_every_destination_unless_they_are_different():
    assert values("", 0) == [(30, 40, 70, 100)] * 3
    dealt = [values("+different-destinations", seed) for seed in range(3)]
    assert all(len(cards) == 3 and set(cards) == CARDS for cards in dealt)
    assert len({tuple(values("+different-destinations+custom-map", s)) for s in range(6)}) > 1


def test_different_destinations_leaves_the_map_as_it_was():
    def places(extras):
        return [placed[:3] for placed in maker(extras).make(4).placements]

    assert places("") == places("+different-destinations")
