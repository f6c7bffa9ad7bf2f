"""Choices that any sensible player would make."""

import pytest
from atlas_table import neighbours
from tables import OPERATING, STOCK, pass_to, play, table

from rules18xx.engine.bots.match import choose
from rules18xx.engine.bots.outlook import Outlook
from rules18xx.engine.game.actions import BuyPrivate, BuyShare, BuyTrain, Dividend, Pass, RunRoutes
from rules18xx.engine.game.play import legal_actions
from rules18xx.engine.mechanics.companies.merger.terms import ProposeMerger, Vote

# Uwajima's printed city, two tiles from a second stop.
JOINED = {"B5": ("9", 0), "B3": ("58", 0)}


@pytest.fixture(params=range(3))
def decide(request):
    return lambda state: choose(Outlook(state, request.param), legal_actions(state))


def test_track_is_laid_so_that_a_train_can_run(decide):
    state = table(OPERATING, {"UR": {"cash": 500, "trains": ["2"]}})
    play(state, decide(state))
    assert Outlook(state, 0).revenue(state.corporations["UR"]) > 0


def test_a_corporation_with_a_permanent_train_pays_out(decide):
    state = table(OPERATING, {"UR": {"trains": ["5"]}}, tiles=JOINED, newest="5")
    assert decide(play(pass_to(state, "routes"), RunRoutes("UR"))) == Dividend("UR", "payout")


def test_revenue_is_withheld_when_it_just_replaces_a_doomed_train(decide):
    facts = {"UR": {"trains": ["2"], "cash": 290}}
    state = table(OPERATING, facts, tiles=JOINED, newest="3", depot={"3": 0})
    assert decide(play(pass_to(state, "routes"), RunRoutes("UR"))) == Dividend("UR", "withhold")


@pytest.mark.parametrize(
    ("president", "choice"), [("Ann", BuyTrain("UR", "3", 1, "KO")), ("Bob", Pass("UR"))]
)
def test_a_spare_train_is_taken_only_from_the_same_president(decide, president, choice):
    other = {"at": (5, 3), "held": {president: 60}, "trains": ["3", "3"]}
    state = table(OPERATING, {"UR": {"cash": 20}, "KO": other}, newest="3")
    assert decide(pass_to(state, "trains")) == choice


@pytest.mark.parametrize(
    ("owner", "choice"), [("Ann", BuyPrivate("UR", "TR", 40)), ("Bob", Pass("UR"))]
)
def test_a_private_is_bought_only_from_the_president(decide, owner, choice):
    facts = {"UR": {"cash": 50, "trains": ["3"]}}
    state = table(OPERATING, facts, privates={"TR": owner}, newest="3")
    assert decide(pass_to(state, "last_call")) == choice


def test_a_president_floats_its_corporation_before_anything_else(decide):
    facts = {"KO": {"held": {"Ann": 40}, "floated": False}, "UR": {"held": {"Bob": 50}}}
    assert decide(table(STOCK, facts, cash={"Ann": 100})) == BuyShare("Ann", "KO")


def test_shares_that_pay_are_preferred(decide):
    facts = {"KO": {"held": {"Bob": 50}}, "UR": {"held": {"Cy": 50}, "trains": ["5"]}}
    state = table(STOCK, facts, cash={"Ann": 100}, tiles=JOINED, newest="5")
    assert decide(state) == BuyShare("Ann", "UR")


def test_a_merger_that_lifts_a_holding_is_accepted(decide):
    atlas = neighbours(prices=(300, 60)).open("merger")
    (proposal,) = atlas.legal(ProposeMerger)
    assert decide(play(atlas.state, proposal)) == Vote(proposal.partner, "yes")


def test_a_merger_that_would_halve_a_holding_is_not_proposed(decide):
    state = neighbours(prices=(300, 20)).open("merger").state
    assert decide(state) == Pass(state.to_act)
