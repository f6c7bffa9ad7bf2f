"""What a corporation that must buy a train is offered by the others."""

import pytest
from tables import OPERATING, offered, pass_to, play, table

from rules18xx.engine.game.actions import BuyTrain, SellShares
from rules18xx.engine.game.play import apply

TABLES = {
    "1830": ("B&O", "PRR", {"I17": ("9", 1)}),
    "1889": ("UR", "KO", {"B5": ("9", 0)}),
}


def forced(spec, treasury, president):
    """The buyer has a route and no train. The seller has a 3-train, whose face value is 180."""
    buyer, seller, tiles = TABLES[spec]
    corporations = {
        buyer: {"at": (0, 12), "cash": treasury},
        seller: {"at": (0, 6), "trains": "3", "held": {"Bob": 50, "Ann": 20}},
    }
    state = table(OPERATING, corporations, spec, cash={"Ann": president}, newest="3", tiles=tiles)
    return pass_to(state, "trains")


def trade_prices(state):
    trades = [buy for buy in offered(state, BuyTrain) if buy.source in state.corporations]
    for trade in trades:
        apply(state.copy(), trade)
    return sorted(trade.price for trade in trades)


@pytest.mark.parametrize(
    ("spec", "treasury", "president", "prices"),
    [
        ("1830", 0, 500, [1, 180]),
        ("1830", 30, 100, [1, 30, 130]),
        ("1830", 0, 0, []),
        ("1889", 30, 500, [1, 30]),
        ("1889", 0, 500, []),
    ],
)
def test_a_president_helps_up_to_face_value_only_where_the_title_allows(
    spec, treasury, president, prices
):
    assert trade_prices(forced(spec, treasury, president)) == prices


def test_after_a_sale_only_prices_that_needed_it_are_offered():
    state = forced("1830", 0, 20)
    price = state.corporations["PRR"].price
    assert trade_prices(play(state, SellShares("Ann", "PRR", 10))) == [21, 20 + price]
