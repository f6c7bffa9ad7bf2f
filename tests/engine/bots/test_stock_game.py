"""Selling, dumping and guarding, and what the strong bot finds by looking ahead."""

from itertools import islice

import pytest
from tables import STOCK, start, table

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.resolve.load import load
from rules18xx.engine.bots.match import choose, moves
from rules18xx.engine.bots.offers import Offers, only
from rules18xx.engine.bots.outlook import Outlook
from rules18xx.engine.game.actions import BuyShare, Pass, SellShares
from rules18xx.engine.game.play import apply, legal_actions, new_game

ONE_STRONG = ("strong", "quick", "quick")


def doomed(held, cash=0):
    """The next train sold rusts UR's only one, and nobody has the money for another."""
    facts = {"UR": {"held": held, "trains": ["2"], "cash": cash}}
    state = table(STOCK, facts, cash={"Ann": 0, "Bob": 0}, newest="3", depot={"3": 0})
    state.corporations["UR"].turns, state.sets_done = 2, 2
    return state


def decide(state, seed=0):
    return choose(Outlook(state, seed), legal_actions(state))


@pytest.mark.parametrize("seed", range(3))
def test_a_company_that_would_ruin_its_president_is_dumped(seed):
    state = doomed({"Ann": 40, "Bob": 20})
    apply(state, decide(state, seed))
    assert state.corporations["UR"].president == "Bob"


def test_one_that_can_pay_for_its_next_train_is_kept():
    assert not isinstance(decide(doomed({"Ann": 40, "Bob": 20}, cash=300)), SellShares)


def test_a_holder_sells_down_to_one_share_to_escape_a_dump():
    assert decide(doomed({"Bob": 50, "Ann": 30})) == SellShares("Ann", "UR", 20)


def test_selling_only_after_operating_changes_most_games(write):
    late = write("late.yaml", 'extends: "1889"\nfirst_sale: after_operating\n')
    both = [build_game(load(spec, 4)) for spec in ("1889", late)]

    def differs(seed):
        one, other = (moves(new_game(rules, seed=seed), seed) for rules in both)
        return any(a != b for a, b in zip(one, other, strict=False))

    assert sum(map(differs, range(6))) > 3


@pytest.mark.parametrize("title", ["1830", "1846"])
def test_offers_are_the_legal_actions(title):
    state = start(title, 3, seed=1)
    for _ in islice(moves(state, 1), 150):
        legal, offers = legal_actions(state), Offers(state)
        assert {type(action) for action in legal} <= offers.kinds
        assert all(only(kind, offers) == only(kind, legal) for kind in offers.kinds)
        assert list(offers) == legal


def test_the_strong_bot_repeats_whatever_the_hidden_seed():
    state = start("1889", 3, seed=2)
    twin, quick = state.copy(), state.copy()
    twin.seed += 1
    played, again = (list(islice(moves(each, 2, ONE_STRONG), 200)) for each in (state, twin))
    assert played == again != list(islice(moves(quick, 2), 200))


def test_the_strong_bot_takes_a_bargain_that_its_habits_would_shun():
    """A share worth 350 for its par price outweighs the risk of being left with the company."""
    state = doomed({"Bob": 30, "Ann": 10})
    company = state.corporations["UR"]
    company.space = max(state.rules.market.spaces.values(), key=lambda space: space.price)
    company.pool, company.unsold = 5, 1
    company.par = state.players["Ann"].cash = 20
    assert decide(state) == Pass("Ann")
    assert next(moves(state, 0, ONE_STRONG)) == BuyShare("Ann", "UR")
