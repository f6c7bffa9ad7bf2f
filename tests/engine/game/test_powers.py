"""Private powers, train events and the rules of 1830 and 18Chesapeake that 1889 lacks."""

import pytest
from tables import OPERATING, STOCK, offered, pass_round, pass_to, play, refusal, step, table

from rules18xx.engine.game.actions import (
    BuyPrivate,
    BuyTrain,
    Exchange,
    LayTile,
    Pass,
    PlaceStation,
    SellShares,
)
from rules18xx.engine.game.play import legal_actions


def operating(name, spec="1889", facts=None, **options):
    return table(OPERATING, {name: {"cash": 500, **(facts or {})}}, spec, **options)


def test_a_private_blocks_its_hex_until_a_corporation_buys_it():
    state, lay = operating("KO", newest="3", privates={"TR": "Bob"}), LayTile("KO", "K4", "440", 0)
    assert refusal(state, lay) == "private_blocks_hex"
    assert play(state, BuyPrivate("KO", "TR", 20), lay).layout.tile("K4").name == "440"


def test_the_port_is_laid_once_by_its_owner_even_out_of_turn():
    state, port = table(STOCK, {}, privates={"MF": "Bob"}), LayTile("Bob", "B11", "437", 2, "MF")
    assert refusal(state, LayTile("Ann", "B11", "437", 2, "MF")) == "privates"
    assert (play(state, port).layout.tile("B11").name, state.to_act) == ("437", "Ann")
    assert refusal(state, LayTile("Bob", "J9", "437", 0, "MF")) == "privates"


def test_the_port_is_not_laid_in_the_middle_of_a_rivals_turn_nor_without_its_private():
    state = play(operating("KO", privates={"MF": "Bob"}), Pass("KO"))
    assert refusal(state, LayTile("Bob", "B11", "437", 2, "MF")) == "power_timing"
    assert refusal(operating("KO"), LayTile("KO", "J5", "437", 2)) == "special_tiles"


def test_the_seller_of_ehime_gets_one_chance_to_upgrade():
    state = play(operating("KO", newest="3", privates={"ER": "Bob"}), BuyPrivate("KO", "ER", 40))
    assert (state.to_act, {lay.hex for lay in offered(state, LayTile)}) == ("Bob", {"C4"})
    assert (play(state, Pass("Bob")).to_act, step(state)) == ("KO", "track")


@pytest.mark.parametrize(("name", "rotation", "paid"), [("G6", 2, 0), ("I6", 1, 80)])
def test_the_mines_pay_for_mountains_but_not_for_mountains_with_water(name, rotation, paid):
    tiles = {"H7": ("6", 2)}
    state = operating("KO", facts={"stations": ["H7"]}, tiles=tiles, privates={"SMR": "KO"})
    play(state, LayTile("KO", name, "9", rotation))
    assert state.corporations["KO"].cash == 500 + 15 - paid


def test_an_exchange_takes_no_turn_and_counts_towards_floating():
    state = table(STOCK, {"IR": {"held": {"Ann": 40}, "floated": False}}, privates={"DR": "Cy"})
    play(state, Exchange("Cy", "DR", "IR"))
    assert (state.privates, state.corporations["IR"].floated, state.to_act) == ({}, True, "Ann")


@pytest.mark.parametrize(("owner", "left"), [("Bob", {"UTF": 50}), ("KO", {})])
def test_the_first_5_train_closes_all_privates_but_a_players_ferry(owner, left):
    privates = {"UTF": owner, "SIR": "Bob"}
    state = operating("KO", players=4, newest="4", depot={"4": 0}, privates=privates)
    play(pass_to(state, "trains"), BuyTrain("KO", "5", 450))
    assert {name: private.income for name, private in state.privates.items()} == left


def test_a_trade_in_is_allowed_at_the_limit_and_the_first_diesel_rusts_the_pool():
    state = operating("KO", facts={"cash": 800, "trains": "45"}, newest="6", pool_trains="4")
    play(pass_to(state, "trains"), BuyTrain("KO", "D", 800, trade_in="5"))
    assert (state.corporations["KO"].trains, state.pool_trains) == (("D",), ("5",))


def test_a_remote_tile_is_the_turns_lay_and_brings_a_free_station():
    state = operating("PRR", "1830", privates={"DH": "PRR"})
    play(state, LayTile("PRR", "F16", "57", 1, "DH"), PlaceStation("PRR", "F16"))
    assert (state.corporations["PRR"].cash, step(state)) == (500 + 15 - 120, "trains")


def test_a_pair_of_tiles_must_be_joined_and_finished():
    state = operating("PRR", "18chesapeake", privates={"C-P": "PRR"})
    assert refusal(state, LayTile("PRR", "H2", "9", 1, "C-P")) in ("privates", "map")
    play(state, LayTile("PRR", "H2", "8", 5, "C-P"))
    assert refusal(state, Pass("PRR")) == "privates"
    play(state, LayTile("PRR", "I3", "9", 2, "C-P"))
    assert {lay.private for lay in offered(state, LayTile)} == {None}


def test_the_bo_private_closes_with_its_corporations_first_train():
    state = pass_to(operating("B&O", "1830", privates={"BO": "Ann"}), "trains")
    assert play(state, BuyTrain("B&O", "2", 80)).privates == {}
    state = pass_to(operating("PRR", "1830", privates={"BO": "Ann"}), "trains")
    assert list(play(state, BuyTrain("PRR", "2", 80)).privates) == ["BO"]


def test_erie_chooses_its_city_once_its_hex_has_track():
    state = operating("ERIE", "1830", {"new": True}, newest="3")
    play(state, LayTile("ERIE", "E11", "59", 3))
    assert legal_actions(state) == [PlaceStation("ERIE", "E11", 0), PlaceStation("ERIE", "E11", 1)]
    assert play(state, PlaceStation("ERIE", "E11", 1)).layout.stations("ERIE") == [("E11", 1)]


@pytest.mark.parametrize(("newest", "train", "left"), [("3", "3", 4), ("5", "5", 2)])
def test_18chesapeake_exports_a_2_3_or_4_after_each_set(newest, train, left):
    state = pass_round(operating("PRR", "18chesapeake", newest=newest))
    assert state.depot[train] == left


def test_an_export_changes_phase_and_rusts():
    state = operating("PRR", "18chesapeake", {"trains": "2"}, newest="3", depot={"3": 0})
    assert (pass_round(state).phase.id, state.corporations["PRR"].trains) == ("4", ())


def forced(spec, name, other, tiles, **options):
    rival = {"trains": "2", "held": {"Ann": 20, "Bob": 20}, "at": (5, 5)}
    state = table(OPERATING, {name: {}, other: rival}, spec, tiles=tiles, **options)
    return pass_to(state, "trains")


def test_in_1830_a_president_helps_to_buy_from_a_corporation_up_to_face_value():
    state = forced("1830", "B&O", "PRR", {"J14": ("57", 0)})
    assert refusal(state, BuyTrain("B&O", "2", 81, "PRR")) == "forced_train"
    assert play(state, BuyTrain("B&O", "2", 80, "PRR")).players["Ann"].cash == 720


def test_a_forced_sale_may_give_away_another_presidency_in_1830_but_not_in_1889():
    state = forced("1830", "B&O", "PRR", {"J14": ("57", 0)}, cash={"Ann": 20})
    assert play(state, SellShares("Ann", "PRR", 10)).corporations["PRR"].president == "Bob"
    assert refusal(state, BuyTrain("B&O", "2", 20, "PRR")) == "emergency_sales"
    state = forced("1889", "UR", "KO", {"B5": ("9", 0)}, cash={"Ann": 20})
    assert refusal(state, SellShares("Ann", "KO", 10)) == "emergency_sales"


def test_reach_does_not_reverse_at_a_fork():
    # Uwajima's line and the branch to C6 both run into the north edge of B5.
    state = operating("UR", tiles={"B5": ("24", 3)}, newest="3")
    assert "C6" not in {lay.hex for lay in offered(state, LayTile)}
    state = operating("UR", facts={"stations": ["C4"]}, tiles={"B5": ("24", 3)}, newest="3")
    assert "C6" in {lay.hex for lay in offered(state, LayTile)}


@pytest.mark.parametrize(("tile", "cities"), [("57", []), ("14", ["I2"])])
def test_one_space_of_a_home_is_reserved_for_its_corporation(tile, cities):
    state = play(operating("KO", tiles={"J3": ("9", 2), "I2": (tile, 2)}), Pass("KO"))
    assert [place.hex for place in offered(state, PlaceStation)] == cities


@pytest.mark.parametrize(("stations", "legal"), [([], False), (["K4"], True)])
def test_new_track_must_be_runnable_without_using_an_edge_twice(stations, legal):
    # From Marugame, J3 forks to K4 and J5, which join. The new piece links those two edges, so a
    # train from Marugame has already used one of them; a train from K4 has not.
    tiles = {"I2": ("57", 2), "J3": ("23", 2), "J5": ("3", 3)}
    state = operating("SR", tiles=tiles, newest="5")
    for name in stations:
        state.layout = state.layout.with_station("SR", (name, 0))
    assert (LayTile("SR", "J3", "41", 5) in legal_actions(state)) == legal
