"""Moments that the recorded games never reach, as the description of the site's rules has them."""

import pytest
from tables import OPERATING, STOCK, offered, pass_round, pass_to, play, refusal, step, table

from rules18xx.engine.game.actions import (
    Bankrupt,
    BuyPrivate,
    BuyShare,
    BuyTrain,
    DiscardTrain,
    Exchange,
    LayTile,
    Pass,
    PlaceStation,
    SellShares,
)
from rules18xx.engine.game.play import legal_actions, result


def first_4_train(privates=None):
    """B&O buys it, which leaves both B&O and PRR with four trains against a limit of three."""
    owners = {"B&O": {"trains": "333", "cash": 400}, "PRR": {"at": (5, 6)}}
    state = table(OPERATING, owners, "1830", newest="3", depot={"3": 0}, privates=privates)
    state.corporations["PRR"].trains = ("3",) * 4  # More than the box holds.
    return play(pass_to(state, "trains"), BuyTrain("B&O", "4", 300))


def test_corporations_over_the_limit_discard_in_any_order_and_no_further():
    state = first_4_train()
    assert state.to_act == "PRR"
    play(state, DiscardTrain("B&O", "3"))
    assert refusal(state, DiscardTrain("B&O", "3")) == "turn"
    assert play(state, DiscardTrain("PRR", "3")).pool_trains == ("3", "3")


def test_a_discard_leaves_the_buyer_free_to_buy_and_use_a_private():
    state = first_4_train({"CS": "Bob"})
    play(state, BuyPrivate("B&O", "CS", 40), LayTile("B&O", "B20", "4", 1, "CS"))
    assert (state.corporations["B&O"].cash, step(state)) == (60, "discard")


def test_a_pair_of_tiles_is_finished_before_a_private_is_bought():
    privates = {"C-P": "PRR", "D&R": "Bob"}
    state = table(OPERATING, {"PRR": {"cash": 99}}, "18chesapeake", newest="3", privates=privates)
    play(state, LayTile("PRR", "H2", "8", 5, "C-P"))
    assert refusal(state, BuyPrivate("PRR", "D&R", 20)) == "turn"


def test_a_pair_of_tiles_is_lost_once_either_hex_is_built_on():
    tiles, privates = {"I3": ("9", 2)}, {"C-P": "PRR"}
    state = table(OPERATING, {"PRR": {}}, "18chesapeake", tiles=tiles, privates=privates)
    assert refusal(state, LayTile("PRR", "H2", "8", 5, "C-P")) == "privates"


def test_a_discard_after_an_export_opens_the_stock_round():
    owner = {"PRR": {"trains": "3333"}}
    state = pass_round(table(OPERATING, owner, "18chesapeake", newest="3", depot={"3": 0}))
    assert (state.cursor.label, legal_actions(state)) == ("SR 3", [DiscardTrain("PRR", "3")])
    assert play(state, DiscardTrain("PRR", "3")).to_act == "Ann"


def test_erie_picks_a_city_first_if_its_hex_has_track():
    tiles = {"E11": ("59", 3)}
    state = table(OPERATING, {"ERIE": {"new": True}}, "1830", newest="3", tiles=tiles)
    assert refusal(state, Pass("ERIE")) == "stations"
    erie = play(state, PlaceStation("ERIE", "E11", 1)).corporations["ERIE"]
    assert (erie.stations, step(state)) == ((40, 100), "track")


def test_an_unused_champlain_holds_the_end_of_the_turn_open():
    state = play(table(OPERATING, {"PRR": {}}, "1830", privates={"CS": "PRR"}), Pass("PRR"))
    assert step(state) == "last_call"
    assert play(state, LayTile("PRR", "B20", "4", 1, "CS")).cursor.label == "SR 3"


def test_an_exchange_from_the_pool_can_take_the_presidency_in_the_middle_of_a_turn():
    nyc = {"held": {"Ann": 20, "Bob": 20}, "pool": 20}
    state = table(OPERATING, {"NYC": nyc}, "1830", privates={"MH": "Bob"})
    nyc = play(state, Exchange("Bob", "MH", "NYC", "pool")).corporations["NYC"]
    assert (nyc.president, nyc.pool, state.to_act) == ("Bob", 1, "NYC")


@pytest.mark.parametrize(("spec", "left"), [("1830", 1), ("1830+optional-6-train", 2)])
def test_the_optional_6_train(spec, left):
    assert table(STOCK, {}, spec, newest="6").depot["6"] == left


@pytest.mark.parametrize(("rival", "most"), [(20, 10), (30, 40)])
def test_a_30_percent_presidency_is_dumped_only_on_a_holder_of_30(rival, most):
    state = table(STOCK, {"LV": {"held": {"Ann": 40, "Bob": rival}}}, "18chesapeake", players=2)
    assert state.corporations["LV"].kind.president_shares == 3
    assert max(sale.percent for sale in offered(state, SellShares)) == most


def test_a_two_player_corporation_with_an_empty_pool_is_sold_out():
    prr = {"held": {"Ann": 60, "Bob": 20}, "pool": 20, "at": (3, 3)}
    state = table(STOCK, {"PRR": prr}, "18chesapeake", players=2)
    play(state, Pass("Ann"), BuyShare("Bob", "PRR", "pool"))
    assert pass_round(state).corporations["PRR"].price == 85


@pytest.mark.parametrize(
    ("spec", "buyer", "other", "tiles", "worth"),
    [
        # The buyer earns nothing and falls from 100 to 90.
        # 1889 bars the sale of AR, at 65; in 1830 all of PRR goes, since Bob can take it over.
        ("1889", "UR", "AR", {"B5": ("9", 0)}, 2 * 90 + 2 * 65),
        ("1830", "B&O", "PRR", {"J14": ("57", 0)}, 2 * 90),
    ],
)
def test_a_bankrupt_scores_the_shares_that_could_not_be_sold(spec, buyer, other, tiles, worth):
    held = {"held": {"Ann": 20, "Bob": 20}}
    owners = {buyer: held, other: {**held, "at": (5, 3)}}
    state = table(OPERATING, owners, spec, tiles=tiles, newest="4", cash={"Ann": 5})
    assert result(play(pass_to(state, "trains"), Bankrupt(buyer)))["Ann"] == worth
