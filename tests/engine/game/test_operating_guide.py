"""Each rule that the player's guide to 1889's operating round states, in the guide's order.

Most cases use the west coast: Uwajima (B7, 40), plain B5, the town B3 (20) and Ohzu (C4, 20).
"""

import pytest
from tables import OPERATING, STOCK, offered, pass_round, pass_to, play, refusal, start, step, table

from rules18xx.engine.game.actions import (
    Bankrupt,
    BuyPrivate,
    BuyTrain,
    DiscardTrain,
    Dividend,
    LayTile,
    Pass,
    PlaceStation,
    RunRoutes,
    SellShares,
)
from rules18xx.engine.game.play import legal_actions
from rules18xx.engine.game.runs import REVENUE

COAST = {"B5": ("9", 0)}
# Ohzu in green (30), with track on through D3 to Matsuyama (E2, 20) and Imabari (F1, 30).
LONG = {**COAST, "C4": ("12", 2), "D3": ("9", 1), "E2": ("57", 1)}
TO_TOWN, TO_OHZU, TO_E2, TO_F1 = ("B7", "B5", "B3"), ("B3", "C4"), ("C4", "D3", "E2"), ("E2", "F1")


def uwajima(tiles=COAST, others=None, spec="1889", ur=None, **options):
    return table(OPERATING, {"UR": ur or {}, **(others or {})}, spec, tiles=tiles, **options)


def running(trains, tiles=LONG, others=None, **ur):
    newest = max("3", *trains)
    return pass_to(uwajima(tiles, others, ur={"trains": trains, **ur}, newest=newest), "routes")


def run(*routes):
    return RunRoutes("UR", tuple((train, tuple(legs)) for train, *legs in routes))


def buying(tiles=None, **options):
    """UR at its train step; with no `tiles` it has no route."""
    return pass_to(uwajima(tiles or {}, **options), "trains")


def turn_order(state):
    order, label = [], state.cursor.label
    while state.cursor.label == label:
        order.append(state.cursor.actor)
        play(state, Pass(state.to_act))
    return list(dict.fromkeys(order))


LOW = {"at": (5, 3)}


@pytest.mark.parametrize(("newest", "count"), [(None, 1), ("3", 2), ("5", 3)])
def test_a_set_has_one_two_or_three_rounds_by_phase(newest, count):
    state, played = pass_round(table(STOCK, {"UR": {}}, newest=newest)), []
    while state.cursor.round.operating:
        played.append(state.cursor.label)
        pass_round(state)
    assert played == [f"OR 2.{n + 1}" for n in range(count)]
    assert state.cursor.label == "SR 3"


def test_the_game_begins_in_phase_2_with_2_trains_on_sale():
    assert start().phase.id == "2"
    assert {buy.train for buy in offered(buying(ur={"cash": 999}), BuyTrain)} == {"2"}


def test_the_phase_changes_when_a_new_type_is_bought_not_when_it_comes_on_sale():
    state = play(buying(ur={"cash": 999}, depot={"2": 1}), BuyTrain("UR", "2", 80))
    assert state.phase.id == "2"
    assert play(state, BuyTrain("UR", "3", 180)).phase.id == "3"


def test_phase_2_has_only_yellow_tiles():
    state = uwajima()
    assert refusal(state, LayTile("UR", "C4", "12", 2)) == "phases"
    assert {state.rules.track.tiles[lay.tile].color for lay in offered(state, LayTile)} == {
        "yellow"
    }


def test_phase_2_allows_four_trains():
    state = buying(ur={"cash": 999, "trains": "222"})
    play(state, BuyTrain("UR", "2", 80))
    assert state.corporations["UR"].trains == ("2",) * 4
    assert state.cursor.label == "SR 3"


def test_the_president_is_the_one_who_answers_for_the_corporation():
    state = buying(COAST, ur={"held": {"Ann": 20, "Bob": 40}}, cash={"Ann": 500, "Bob": 500})
    play(state, BuyTrain("UR", "2", 80))
    assert [player.cash for player in state.players.values()][:2] == [500, 420]


def test_the_highest_price_goes_first_then_the_rightmost_then_the_longest_there():
    places = {"AR": (1, 2), "IR": (3, 4), "SR": (3, 4), "KO": (0, 3)}
    state = table(OPERATING, {name: {"at": at} for name, at in places.items()})
    assert turn_order(state) == ["KO", "IR", "SR", "AR"]


def test_privates_pay_their_owners_first():
    state = uwajima(privates={"SIR": "Bob", "SMR": "UR"})
    assert (state.players["Bob"].cash, state.corporations["UR"].cash) == (440, 15)
    assert step(state) == "track"


def test_only_floated_corporations_operate():
    state = uwajima({}, {"KO": {"floated": False, "held": {"Bob": 40}}})
    assert turn_order(state) == ["UR"]


def test_the_steps_come_in_order():
    state, seen = uwajima(ur={"cash": 200, "trains": "2"}), []
    assert refusal(state, BuyTrain("UR", "2", 80)) == "turn"
    for action in (Pass("UR"), Pass("UR"), RunRoutes("UR"), Dividend("UR", "payout"), Pass("UR")):
        seen.append(step(state))
        play(state, action)
    assert seen == ["track", "station", "routes", "dividend", "trains"]


def test_one_tile_a_turn_and_it_is_optional():
    state = uwajima({}, ur={"cash": 80})
    assert Pass("UR") in legal_actions(state)
    play(state, LayTile("UR", "B5", "9", 0))
    assert refusal(state, LayTile("UR", "C8", "9", 2)) == "turn"


def test_a_yellow_tile_pays_the_cost_on_the_board():
    mountain = LayTile("UR", "A8", "8", 4)
    assert refusal(uwajima(ur={"cash": 79}), mountain) == "cash"
    assert play(uwajima(ur={"cash": 100}), mountain).corporations["UR"].cash == 20


@pytest.mark.parametrize(
    ("old", "new", "newest"), [(("438", 4), ("439", 0), "3"), (("439", 0), ("492", 0), "5")]
)
def test_an_upgrade_pays_the_cost_on_the_tile_that_it_covers(old, new, newest):
    tiles = {"J3": ("8", 5), "I4": old}
    state = table(OPERATING, {"KO": {"cash": 100}}, tiles=tiles, newest=newest)
    assert play(state, LayTile("KO", "I4", *new)).corporations["KO"].cash == 20


def test_an_upgrade_cannot_skip_a_colour():
    assert refusal(uwajima(newest="5"), LayTile("UR", "C4", "448", 2)) == "tiles"


@pytest.mark.parametrize(("spec", "waiting"), [("1889", 1), ("1889+home-on-first-turn", 0)])
def test_the_home_station_is_placed_by_the_first_turn(spec, waiting):
    state = uwajima({}, {"KO": {"new": True, **LOW}}, spec, ur={"new": True})
    assert state.layout.stations("UR") == [("B7", 0)]
    assert len(state.layout.stations("KO")) == waiting
    assert play(state, Pass("UR")).layout.stations("KO") == [("K4", 0)]


def test_the_home_station_does_not_use_up_the_turns_station():
    state = pass_to(uwajima(ur={"new": True, "cash": 100}), "station")
    assert Pass("UR") in legal_actions(state)
    play(state, PlaceStation("UR", "C4"))
    assert state.layout.stations("UR") == [("B7", 0), ("C4", 0)]
    assert state.corporations["UR"].cash == 60


def test_a_station_needs_an_empty_space_and_a_path():
    state = pass_to(uwajima(LONG, {"IR": LOW}, ur={"cash": 100}), "station")
    assert refusal(state, PlaceStation("UR", "E2")) == "stations"
    assert refusal(state, PlaceStation("UR", "F3")) == "token_reach"


@pytest.mark.parametrize(("spec", "can"), [("1889", True), ("1889+stations-from-home", False)])
def test_the_path_starts_at_any_station_as_played_but_at_home_in_the_guide(spec, can):
    tiles = {**COAST, "F3": ("57", 2), "G4": ("57", 2)}
    state = pass_to(uwajima(tiles, spec=spec, ur={"cash": 100, "stations": ["F3"]}), "station")
    assert (PlaceStation("UR", "G4") in legal_actions(state)) == can


def paying(kind):
    holders = {"held": {"Ann": 40, "Bob": 10}, "pool": 20}
    return play(running("2", **holders), run(("2", TO_TOWN)), Dividend("UR", kind))


def test_a_payout_gives_a_tenth_a_share_and_pool_shares_pay_the_corporation():
    state = paying("payout")
    assert [player.cash for player in state.players.values()] == [444, 426, 420]
    assert (state.corporations["UR"].cash, state.corporations["UR"].price) == (12, 110)


def test_withholding_keeps_it_all_and_moves_left():
    state = paying("withhold")
    assert [player.cash for player in state.players.values()] == [420, 420, 420]
    assert (state.corporations["UR"].cash, state.corporations["UR"].price) == (60, 90)


def test_no_revenue_moves_left():
    assert play(uwajima({}), Pass("UR")).corporations["UR"].price == 90


def test_the_bank_sells_its_cheapest_train_at_face_value():
    state = buying(ur={"cash": 999})
    assert refusal(state, BuyTrain("UR", "3", 180)) == "trains"
    assert refusal(state, BuyTrain("UR", "2", 79)) == "trains"
    assert play(state, BuyTrain("UR", "2", 80)).corporations["UR"].cash == 919


@pytest.mark.parametrize(("spec", "types"), [("1889", {"6", "D"}), ("1889+trains-in-order", {"6"})])
def test_diesels_come_early_as_played_but_not_in_the_guide(spec, types):
    state = buying(spec=spec, ur={"cash": 2000}, newest="6")
    assert {buy.train for buy in offered(state, BuyTrain)} == types


def test_a_discarded_train_goes_to_the_pool():
    others = {"KO": {"trains": "3333", **LOW}}
    state = buying(others=others, ur={"cash": 300}, newest="3", depot={"3": 0})
    play(state, BuyTrain("UR", "4", 300))
    assert legal_actions(state) == [DiscardTrain("KO", "3")]
    assert play(state, DiscardTrain("KO", "3")).pool_trains == ("3",)


def test_any_train_in_the_pool_sells_at_face_value():
    state = buying(ur={"cash": 999}, newest="5", pool_trains="34")
    pool = [(buy.train, buy.price) for buy in offered(state, BuyTrain) if buy.source == "pool"]
    assert pool == [("3", 180), ("4", 300)]


def test_another_corporations_train_costs_anything_from_1_to_all_the_buyers_cash():
    state = buying(others={"KO": {"trains": "22", **LOW}}, ur={"cash": 500})
    assert refusal(state, BuyTrain("UR", "2", 0, "KO")) == "train_trading"
    assert refusal(state, BuyTrain("UR", "2", 501, "KO")) == "cash"
    play(state, BuyTrain("UR", "2", 1, "KO"), BuyTrain("UR", "2", 499, "KO"))
    assert (state.corporations["KO"].cash, state.corporations["KO"].trains) == (500, ())


def test_a_train_is_compulsory_only_with_a_route():
    assert refusal(buying(COAST), Pass("UR")) == "must_own_train"
    assert Pass("UR") in legal_actions(buying(ur={"cash": 80}))


def test_the_president_tops_up_for_the_cheapest_train_of_bank_or_pool():
    state = buying(COAST, ur={"cash": 30}, newest="4", pool_trains="3")
    assert refusal(state, BuyTrain("UR", "4", 300)) == "forced_train"
    play(state, BuyTrain("UR", "3", 180, "pool"))
    assert (state.players["Ann"].cash, state.corporations["UR"].cash) == (270, 0)


def test_the_presidents_money_buys_no_train_from_a_corporation():
    state = buying(COAST, others={"KO": {"trains": "2", **LOW}}, ur={"cash": 10})
    assert refusal(state, BuyTrain("UR", "2", 11, "KO")) == "forced_train"
    assert play(state, BuyTrain("UR", "2", 10, "KO")).corporations["UR"].trains == ("2",)


def test_a_president_who_is_short_sells_shares_but_no_more_than_needed():
    state = buying(COAST, cash={"Ann": 0})
    assert legal_actions(state) == [SellShares("Ann", "UR", 10)]
    assert refusal(state, SellShares("Ann", "UR", 20)) == "emergency_sales"
    assert refusal(state, Bankrupt("UR")) == "bankruptcy"
    play(state, SellShares("Ann", "UR", 10), BuyTrain("UR", "2", 80))
    assert state.players["Ann"].cash == 10


def test_a_president_who_cannot_raise_it_is_bankrupt_and_the_game_ends():
    state = buying(COAST, cash={"Ann": 79}, ur={"held": {"Ann": 20, "Bob": 20, "Cy": 10}})
    assert legal_actions(state) == [Bankrupt("UR")]
    play(state, Bankrupt("UR"))
    assert (state.end, state.players["Ann"].cash, legal_actions(state)) == ("bankrupt", 0, [])


@pytest.mark.parametrize("moment", ["track", "station", "routes", "trains", "last_call"])
def test_from_phase_3_a_private_can_be_bought_at_any_point_of_the_turn(moment):
    state = uwajima(ur={"cash": 400, "trains": "2"}, newest="3", privates={"SIR": "Bob"})
    while step(state) != moment:
        play(state, legal_actions(state)[0 if step(state) in ("routes", "dividend") else -1])
    before = state.players["Bob"].cash
    play(state, BuyPrivate("UR", "SIR", 100))
    assert (state.privates["SIR"].owner, state.players["Bob"].cash) == ("UR", before + 100)


def test_no_private_is_bought_in_phase_2():
    state = uwajima(ur={"cash": 400}, privates={"SIR": "Bob"})
    assert refusal(state, BuyPrivate("UR", "SIR", 80)) == "private_buy_in"


def test_a_private_costs_from_half_to_twice_its_value():
    state = uwajima(ur={"cash": 400}, newest="3", privates={"SIR": "Bob"})
    assert [buy.price for buy in offered(state, BuyPrivate)] == [40, 160]
    for price in (39, 161):
        assert refusal(state, BuyPrivate("UR", "SIR", price)) == "private_buy_in"


@pytest.mark.parametrize(("spec", "can"), [("1889", False), ("1889+late-private-sales", True)])
def test_the_ferry_is_unsaleable_in_phase_5_as_played_but_not_in_the_guide(spec, can):
    state = uwajima(spec=spec, ur={"cash": 400}, players=4, newest="5", privates={"UTF": "Bob"})
    assert bool(offered(state, BuyPrivate)) == can


def test_a_train_changes_hands_only_on_the_buyers_turn():
    state = buying(others={"KO": {"cash": 100, **LOW}}, ur={"cash": 100, "trains": "2"})
    assert refusal(state, BuyTrain("KO", "2", 50, "UR")) == "turn"


def test_the_order_can_change_within_a_set():
    corporations = {"UR": {"at": (0, 3)}, "KO": {"at": (0, 2), "trains": "2"}}
    state = table(OPERATING, corporations, tiles={"J3": ("9", 2), "I2": ("57", 2)}, rounds=(1, 2))
    play(state, Pass("UR"), Pass("KO"), RunRoutes("KO"), Dividend("KO", "payout"))
    assert (state.cursor.label, state.to_act) == ("OR 2.2", "KO")


def test_a_route_needs_two_stops():
    state = play(uwajima({}, ur={"trains": "2"}), Pass("UR"))
    assert state.cursor.label == "SR 3"
    assert refusal(running("2"), run(("2", ("B7",)))) in ("route_min_stops", "continuous_track")


def test_every_train_touches_a_station():
    assert refusal(running("2"), run(("2", TO_OHZU))) == "own_station"


def test_a_train_counts_stops_not_hexes_and_earns_their_sum():
    assert refusal(running("2"), run(("2", TO_TOWN, TO_OHZU))) == "train_reach"
    assert REVENUE.get(play(running("3"), run(("3", TO_TOWN, TO_OHZU)))) == 40 + 20 + 30


def test_a_full_city_can_end_a_route_but_not_be_passed():
    state = running("4", others={"KO": {"stations": ["C4"], **LOW}})
    assert refusal(state, run(("4", TO_TOWN, TO_OHZU, TO_E2))) == "pass_blocked_city"
    assert REVENUE.get(play(state, run(("4", TO_TOWN, TO_OHZU)))) == 90


@pytest.mark.parametrize("own", [[], ["C4"]])
def test_a_city_with_a_free_space_or_ones_own_station_can_be_passed(own):
    state = running("4", stations=own)
    assert REVENUE.get(play(state, run(("4", TO_TOWN, TO_OHZU, TO_E2)))) == 110


def test_an_off_board_area_ends_a_route():
    state = running("3", {**LONG, "F3": ("57", 0)}, stations=["F3"])
    assert refusal(state, run(("3", ("F3", "F1"), TO_F1))) == "offboard_ends_route"
    assert REVENUE.get(play(state, run(("3", ("F3", "F1"))))) == 50


def test_a_corporation_uses_no_track_twice_but_another_may_use_it():
    state = running("22", others={"KO": {"stations": ["B7"], "trains": "2", **LOW}})
    assert "track" in refusal(state, run(("2", TO_TOWN), ("2", TO_TOWN)))
    play(state, run(("2", TO_TOWN)), Dividend("UR", "payout"))
    play(pass_to(state, "routes"), RunRoutes("KO", (("2", (TO_TOWN,)),)))
    assert REVENUE.get(state) == 60


def test_a_train_visits_a_city_once():
    state = running("4", {"F3": ("15", 1), "E4": ("7", 3), "E2": ("5", 5)}, stations=["F3"])
    assert refusal(state, run(("4", ("F3", "E2"), ("E2", "E4", "F3")))) == "stop_visited_once"


def test_trains_may_share_a_stop_and_their_routes_add_up():
    state = play(running("22", stations=["C4"]), run(("2", TO_OHZU), ("2", TO_E2)))
    assert REVENUE.get(state) == (20 + 30) + (30 + 20)
