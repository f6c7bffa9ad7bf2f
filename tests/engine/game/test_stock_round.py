"""Buying, selling, limits, presidencies and price moves."""

import pytest
from tables import STOCK, offered, pass_round, play, refusal, table

from rules18xx.engine.game.actions import BuyPrivate, BuyShare, Par, Pass, SellShares
from rules18xx.engine.game.order import by_market
from rules18xx.engine.game.play import legal_actions


def stock(corporations, spec="1889", **options):
    return table(STOCK, corporations, spec, **options)


def test_par_costs_two_shares_at_a_par_price():
    state = stock({})
    assert refusal(state, Par("Ann", "IR", 110)) == "market"
    play(state, Par("Ann", "IR", 65))
    assert (state.players["Ann"].cash, state.corporations["IR"].held) == (290, {"Ann": 2})


@pytest.mark.parametrize(("spec", "name", "cash"), [("1889", "IR", 1000), ("1830", "PRR", 0)])
def test_half_sold_floats_with_ten_times_par_in_1889_but_not_in_1830(spec, name, cash):
    state = stock({name: {"held": {"Ann": 40}, "floated": False}}, spec)
    assert play(state, BuyShare("Ann", name)).corporations[name].cash == cash


def test_unsold_shares_cost_par_and_pool_shares_the_market_price():
    state = stock({"IR": {"held": {"Cy": 50}, "pool": 10}})
    state.corporations["IR"].par = 65
    play(state, BuyShare("Ann", "IR"), Pass("Ann"), BuyShare("Bob", "IR", "pool"))
    assert [player.cash for player in state.players.values()][:2] == [355, 320]


def test_nothing_is_sold_in_the_first_round():
    assert refusal(stock({"IR": {}}, cycle=1), SellShares("Ann", "IR", 10)) == "first_round_sales"


def test_a_block_is_paid_at_the_old_price_then_drops_a_row_a_share():
    state = play(stock({"IR": {}}), SellShares("Ann", "IR", 30))
    assert (state.players["Ann"].cash, state.corporations["IR"].price) == (720, 75)
    assert refusal(state, BuyShare("Ann", "IR")) == "rebuy"


def test_a_marker_that_cannot_fall_keeps_its_place():
    """Known trap: a column ends 80, 75, 70, and all three end on 70 in the order A, B, C."""
    state = stock({"AR": {"at": (6, 5)}, "IR": {"at": (5, 5)}, "SR": {"at": (4, 5)}})
    assert [state.corporations[name].price for name in ("AR", "IR", "SR")] == [70, 75, 80]
    for name, percent in (("IR", 10), ("SR", 20), ("AR", 10)):
        play(state, SellShares("Ann", name, percent))
    order = [(each.id, each.price) for each in by_market(state.corporations.values())]
    assert order == [("AR", 70), ("IR", 70), ("SR", 70)]


@pytest.mark.parametrize(
    ("spec", "a", "b", "after_purchase", "on_both_sides"),
    [
        ("1889", "AR", "IR", True, False),
        ("1830", "PRR", "NYC", True, True),
        ("18chesapeake", "PRR", "PLE", False, False),
    ],
)
def test_the_order_of_a_turn(spec, a, b, after_purchase, on_both_sides):
    corporations = {a: {}, b: {"held": {"Ann": 50}}}
    state = play(stock(corporations, spec), BuyShare("Ann", b))
    assert (SellShares("Ann", a, 10) in legal_actions(state)) == after_purchase
    state = play(stock(corporations, spec), SellShares("Ann", a, 10), BuyShare("Ann", b))
    assert (state.to_act == "Ann") == on_both_sides


def test_1889_sells_a_corporation_in_one_block():
    sale = SellShares("Ann", "IR", 10)
    assert refusal(play(stock({"IR": {}}), sale), sale) == "split_sales"


def test_the_pool_holds_half():
    state = stock({"IR": {"held": {"Ann": 50}, "pool": 40}})
    assert refusal(state, SellShares("Ann", "IR", 20)) == "pool_limit"


def test_the_holding_limit_is_lifted_in_the_orange_zone():
    assert refusal(stock({"IR": {"at": (8, 1)}}), BuyShare("Ann", "IR")) == "holding_limit"
    state = play(stock({"IR": {"at": (8, 0)}}), BuyShare("Ann", "IR"))
    assert state.corporations["IR"].held == {"Ann": 7}


def test_at_the_certificate_limit_only_yellow_shares_can_be_bought():
    others = {"SR": {"held": {"Bob": 50}}, "KO": {"held": {"Bob": 50}, "at": (5, 0)}}
    state = stock({"AR": {}, "IR": {}, **others}, players=6, privates={"TR": "Ann"})
    assert refusal(state, BuyShare("Ann", "SR")) == "certificate_limit"
    assert offered(state, BuyShare) == [BuyShare("Ann", "KO")]


def test_a_player_over_a_limit_must_sell():
    state = stock({"IR": {"held": {"Ann": 70}}})
    assert refusal(state, Pass("Ann")) == "holding_limit"
    assert Pass("Ann") in legal_actions(play(state, SellShares("Ann", "IR", 10)))


@pytest.mark.parametrize(
    ("spec", "sources"), [("1830", {"pool"}), ("1830+multiple-brown-from-ipo", {"pool", "ipo"})]
)
def test_brown_shares_can_be_bought_several_at_a_time(spec, sources):
    state = stock({"PRR": {"at": (5, 0), "held": {"Bob": 50}, "pool": 30}}, spec)
    play(state, BuyShare("Ann", "PRR", "pool"))
    assert {buy.source for buy in offered(state, BuyShare)} == sources


def test_the_presidency_needs_strictly_more_and_ties_go_clockwise():
    holdings = {"IR": {"held": {"Ann": 30, "Cy": 20, "Bob": 20}}}
    assert play(stock(holdings), SellShares("Ann", "IR", 10)).corporations["IR"].president == "Ann"
    assert play(stock(holdings), SellShares("Ann", "IR", 20)).corporations["IR"].president == "Bob"


def test_a_presidency_is_not_sold_unless_somebody_can_take_it():
    state = stock({"IR": {"held": {"Ann": 30, "Bob": 10}}})
    assert refusal(state, SellShares("Ann", "IR", 20)) == "presidency_in_pool"


def test_1830_players_trade_privates_from_the_second_round():
    offer, privates = BuyPrivate("Ann", "CA", 1), {"CA": "Bob", "BO": "Bob"}
    assert refusal(stock({}, "1830", privates=privates, cycle=1), offer) == "private_player_trade"
    state = stock({}, "1830", privates=privates)
    assert refusal(state, BuyPrivate("Ann", "BO", 300)) == "privates"
    assert (play(state, offer).privates["CA"].owner, state.to_act) == ("Ann", "Bob")


def test_priority_goes_to_the_player_after_the_last_to_trade():
    state = play(stock({"IR": {}}), Pass("Ann"), BuyShare("Bob", "IR"))
    assert pass_round(state).priority == "Cy"
    assert pass_round(stock({"IR": {}})).priority == "Ann"


def test_only_a_sold_out_corporation_rises():
    full = {"at": (1, 3), "held": {"Ann": 60, "Bob": 40}}
    state = pass_round(
        stock({"IR": full, "AR": {**full, "held": {"Ann": 60, "Bob": 30}, "pool": 10}})
    )
    assert (state.corporations["IR"].price, state.corporations["AR"].price) == (100, 90)


def test_sold_out_at_the_top_of_a_column_can_move_down_and_right(write):
    """Known trap: the price stays the same, and the move is reported."""
    spec = write("top.yaml", 'id: top\nextends: "1889"\nsold_out_move: {at_top: down_right}\n')
    full = {"IR": {"at": (0, 4), "held": {"Ann": 60, "Bob": 40}}}
    assert pass_round(stock(full)).corporations["IR"].space[:3] == (0, 4, 110)
    state = pass_round(stock(full, spec))
    assert state.corporations["IR"].space[:3] == (1, 5, 110)
    assert any(entry.rule == "sold_out_move" and "moves" in entry.text for entry in state.log)


def test_two_player_18chesapeake_floats_into_the_pool_which_then_shrinks():
    state = stock({"PRR": {"held": {"Ann": 50}, "floated": False}}, "18chesapeake", players=2)
    corporation = play(state, BuyShare("Ann", "PRR")).corporations["PRR"]
    assert (corporation.unsold, corporation.pool) == (0, 4)
    assert play(state, BuyShare("Bob", "PRR", "pool")).corporations["PRR"].pool == 2
