"""The opening auction, and the beginner game's deal."""

from tables import play, refusal, start, step

from rules18xx.engine.game.actions import Bid, Par, Pass

ALL_PASS = (Pass("Ann"), Pass("Bob"), Pass("Cy"))


def owners(state):
    return {name: private.owner for name, private in state.privates.items() if private.owner}


def test_a_lone_bid_wins_when_its_private_comes_to_the_front():
    state = play(start(), Bid("Ann", "MF", 35), Bid("Bob", "TR", 20))
    assert owners(state) == {"TR": "Bob", "MF": "Ann"}
    assert (state.players["Ann"].cash, state.to_act) == (385, "Cy")


def test_a_bid_is_five_over_face_value_and_over_the_best_bid():
    state = start()
    assert refusal(state, Bid("Ann", "MF", 34)) == "advance_bids"
    assert refusal(play(state, Bid("Ann", "MF", 36)), Bid("Bob", "MF", 40)) == "advance_bids"


def test_only_18chesapeake_wants_multiples_of_five():
    assert play(start("1830"), Bid("Ann", "CS", 46)).to_act == "Bob"
    assert refusal(start("18chesapeake"), Bid("Ann", "C-P", 46)) == "advance_bids"


def test_the_lowest_bidder_acts_in_a_contest_which_does_not_move_the_turn():
    state = play(start(), Bid("Ann", "MF", 35), Bid("Bob", "MF", 40), Bid("Cy", "TR", 20))
    play(state, Bid("Ann", "MF", 45), Pass("Bob"))
    assert (owners(state)["MF"], state.players["Ann"].cash, state.to_act) == ("Ann", 375, "Ann")


def test_an_outbid_bid_ties_up_cash_in_1830_but_not_in_18chesapeake():
    state = play(start("1830"), Bid("Ann", "BO", 700), Bid("Bob", "BO", 705), Pass("Cy"))
    assert refusal(state, Bid("Ann", "CA", 200)) == "bids_commit_cash"
    state = play(start("18chesapeake"), Bid("Ann", "CV", 700), Bid("Bob", "CV", 705), Pass("Cy"))
    assert play(state, Bid("Ann", "B&OR", 200)).to_act == "Bob"


def test_the_first_private_falls_by_five_until_it_is_given_away():
    state = play(start(), *ALL_PASS)
    assert refusal(state, Bid("Ann", "TR", 20)) == "privates"
    play(state, *ALL_PASS * 3)
    assert (owners(state), state.players["Ann"].cash, state.to_act) == ({"TR": "Ann"}, 420, "Bob")


def test_later_passes_pay_income_and_18chesapeake_exports_a_train():
    passes = (Pass("Bob"), Pass("Cy"), Pass("Ann"))
    state = play(start("1830"), Bid("Ann", "SV", 20), *passes)
    assert (state.players["Ann"].cash, state.depot["2"]) == (785, 6)
    state = play(start("18chesapeake"), Bid("Ann", "D&R", 20), *passes)
    assert (state.players["Ann"].cash, state.depot["2"]) == (785, 7 - 1)


def test_privates_bring_their_share_and_presidency():
    state = start("1830")
    for name, private in state.privates.items():
        play(state, Bid(state.to_act, name, private.card.price))
    assert (step(state), refusal(state, Pass("Cy"))) == ("par", "starting_price")
    play(state, Par("Cy", "B&O", 100))
    assert state.corporations["PRR"].held == {"Bob": 1}
    assert (state.corporations["B&O"].held, state.players["Cy"].cash) == (
        {"Cy": 2},
        800 - 70 - 220,
    )
    assert (state.cursor.label, state.to_act) == ("SR 1", "Ann")


def test_the_privates_in_play_depend_on_the_player_count():
    assert [len(start(players=count).privates) for count in (2, 3, 4)] == [5, 6, 7]


def test_the_beginner_game_deals_one_powerless_private_each():
    state = start("1889+beginner-game", draws={"privates": ["SIR", "ER", "DR"]})
    assert owners(state) == {"SIR": "Ann", "ER": "Bob", "DR": "Cy"}
    assert [player.cash for player in state.players.values()] == [330, 380, 360]
    assert not any(private.powers for private in state.privates.values())
    assert (state.cursor.label, state.layout.supply["Beg6"]) == ("SR 1", 2)


def test_draws_follow_the_seed():
    deals = [owners(start("1889+beginner-game", 6, seed=seed)) for seed in (1, 1, 2, 3)]
    assert deals[0] == deals[1]
    assert deals[0] != deals[2] or deals[0] != deals[3]
