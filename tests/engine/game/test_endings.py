"""When play stops, on 1889's board with other titles' rules for the end."""

import pytest
from tables import OPERATING, STOCK, pass_round, pass_to, play, refusal, table

from rules18xx.engine.game import companies, flow
from rules18xx.engine.game.actions import BuyTrain, Dividend, EndGame, Pass, RunRoutes, SellShares
from rules18xx.engine.game.play import legal_actions, result
from rules18xx.engine.mechanics.powers.choices import Choice, MakeChoice

COAST = {"B5": ("9", 0)}


@pytest.fixture
def variant(write):
    return lambda rules: write("end.yaml", f'id: end\nextends: "1889"\n{rules}\n')


def pay_out(state):
    name = pass_to(state, "routes").to_act
    return play(state, RunRoutes(name), Dividend(name, "payout"))


def last_round(state):
    while state.end is None:
        actions = legal_actions(state)
        play(state, actions[-1] if isinstance(actions[-1], Pass) else actions[0])
    return state.cursor.label


def poor_bank(spec="1889", bank=35, rounds=(1, 2), **others):
    """UR's dividend takes 36 from the bank."""
    corporations = {"UR": {"at": (0, 14), "trains": "3"}, **others}
    options = {"bank": bank, "tiles": COAST, "newest": "3", "depot": {"3": 0}}
    state = table(OPERATING, corporations, spec, rounds=rounds, cycle=7, **options)
    return play(pass_to(state, "routes"), RunRoutes("UR", (("3", (("B7", "B5", "B3"),)),)))


def test_the_bank_breaks_below_zero_and_the_set_is_finished():
    assert play(poor_bank(bank=36), Dividend("UR", "payout")).ending is None
    state = play(poor_bank(), Dividend("UR", "payout"))
    assert (state.bank.cash, last_round(state), state.end) == (-1, "OR 7.2", "bank")


def test_a_broken_bank_stays_broken():
    state = poor_bank(KO={"cash": 300})
    play(pass_to(play(state, Dividend("UR", "payout")), "trains"), BuyTrain("KO", "4", 300))
    assert state.bank.cash > 0
    assert last_round(state) == "OR 7.2"


@pytest.mark.parametrize(("rule", "last"), [("next_set", "OR 9.2"), ("one_round", "OR 9.1")])
def test_the_bank_breaks_in_a_stock_round(variant, rule, last):
    """Known trap: the seller is paid in full, and 1822 plays one round where most play a set."""
    spec = variant(f"bank_break_in_sr: {rule}")
    state = table(STOCK, {"UR": {}}, spec, bank=150, newest="3", cycle=9)
    play(state, SellShares("Ann", "UR", 20))
    assert (state.players["Ann"].cash, last_round(state)) == (620, last)


@pytest.mark.parametrize(("buys", "last"), [(True, "OR 8.3"), (False, "OR 7.2")])
def test_a_later_trigger_can_lengthen_the_game(variant, buys, last):
    """Known trap: in 1867 the last train adds a stock round and three operating rounds."""
    spec = variant(
        "bank_break_in_or: this_round\nend_precedence: last\nevents:\n  last_train:\n"
        "    when: [first_train]\n    if: {train: 4}\n"
        "    do: {kind: end_game, timing: next_set, rounds: 3}"
    )
    state = play(poor_bank(spec, rounds=(2, 2), KO={"cash": 300}), Dividend("UR", "payout"))
    assert state.ending.reason == "bank"
    if buys:
        play(pass_to(state, "trains"), BuyTrain("KO", "4", 300))
    assert last_round(state) == last


@pytest.mark.parametrize(("precedence", "last"), [("first", "OR 7.2"), ("soonest", "OR 7.1")])
def test_two_triggers_in_one_round(variant, precedence, last):
    """Known trap: the first trigger stands in 1822, and the sooner ending wins in 1822PNW."""
    spec = variant(
        f"end_precedence: {precedence}\ntop_of_market: this_round\n"
        "market: {zones: {ends_game: [[1, 14, 14]]}}"
    )
    state = poor_bank(spec, KO={"at": (1, 13), "trains": "3", "stations": ["B7"]})
    play(state, Dividend("UR", "payout"))
    assert state.ending.reason == "bank"
    assert last_round(pay_out(state)) == last


def test_a_fixed_number_of_cycles(variant):
    state = table(STOCK, {"UR": {}}, variant("sequence: {cycles: 3}"))
    assert (last_round(state), state.end) == ("OR 3.1", "cycles")


def test_a_game_ends_when_no_round_is_left(variant):
    rules = variant("sequence: {cycle: [{round: stock, once: true}]}")
    state = table(STOCK, {}, rules)
    assert (last_round(state), state.end) == ("SR 2", "stalemate")


def test_a_game_in_which_nobody_can_act_ends(variant):
    state = table(STOCK, {}, variant("starting_cash: 0"))
    assert state.end == "stalemate"


def test_a_corporation_that_reaches_a_closing_space_leaves_the_game(variant):
    spec = variant("market: {zones: {closes: [[0, 2, 2]]}}")
    state = pass_round(table(OPERATING, {"KO": {"cash": 50, "trains": "2"}}, spec, bank=100))
    assert "KO" not in state.corporations
    assert (state.bank.cash, state.pool_trains, state.layout.tokens) == (150, ("2",), {})


def test_worth_is_cash_shares_and_privates_but_no_treasury():
    state = table(STOCK, {"UR": {"cash": 999, "held": {"Ann": 60}}}, privates={"SIR": "Bob"})
    play(state, EndGame("Cy"))
    assert result(state) == {"Ann": 420 + 600, "Bob": 420 + 80, "Cy": 420}
    assert refusal(state, Pass("Ann")) == "game_over"


def test_a_decision_lapses_when_its_company_has_closed():
    state = table(STOCK, {"UR": {}})
    player = state.to_act
    state.interrupt(MakeChoice(Choice(("yes",)), "UR", "SIR"))
    companies.close(state, state.corporations["UR"], "market")
    flow.settle(state)
    assert (state.to_act, state.interrupts) == (player, ())
