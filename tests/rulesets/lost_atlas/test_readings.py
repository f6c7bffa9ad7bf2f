"""Each assumed reading is shown as one, and the other reading can be chosen in YAML."""

import pytest
from atlas_table import LINE, MAJOR, Table, X, Y, Z, neighbours

from rules18xx.compiler.resolve import load
from rules18xx.engine.game import actions as a
from rules18xx.engine.game import play, trains

VOTE = "+hostile-mergers"


def merged(extras, **table):
    t = neighbours(extras, **table).open("merger").do(a.ProposeMerger(X, X, Y), a.Vote(Y, "yes"))
    return t.do(a.TakeCharter("Ann", MAJOR))


def merger_price(extras):
    return merged(extras, prices=(150, 120))[MAJOR].price


def may_sell_the_major(extras):
    return bool(merged(extras, x={"Ann": 3}).legal(a.SellShares))


def pool_after_discard(extras):
    t = merged(extras, x={"Ann": 2, "trains": "3 3"}, y={"Bob": 2, "trains": "3 3"}, phase="4")
    return t.idle().state.pool_trains


def who_acts_after_refusal(extras):
    t = neighbours(extras, (70, 100)).lay("57", "C7").company(Z, 60, "C7").open("merger")
    return t.do(a.ProposeMerger(Y, Y, X), a.Vote(X, "no")).state.to_act


def last_round(extras):
    t = neighbours(extras)
    t.state.cycle = 6
    return t.open("operating").finish().round


def pool_after_rust(extras):
    t = Table(extras, phase="3")
    t.state.pool_trains = ("2",)
    trains.introduce(t.state, "4")
    return t.state.pool_trains


def may_bid_at_the_limit(extras):
    t = Table(extras).company(X, 60, Ann=3).open("stock")
    return bool(t.legal(a.BidToLaunch))


def overnight_into_a_full_city(extras):
    t = Table(extras, **LINE).lay("57", "C3", "C5").company(Y, 60, "C5")
    return t.company("Overnight", 60, "C3", trains="2").earnings("Overnight")


def suburb_under_a_station(extras):
    t = Table(extras, **LINE).lay("57", "C3", "C5").company("Suburban", 60, "C3", trains="2")
    t.open("operating").do(a.PlaceMarker("Suburban", "C5"))
    return t.company("Suburban", 60, "C5", trains="2").earnings("Suburban")


def express_beside_a_rusted_train(extras):
    t = Table(extras, phase="4", **LINE).lay("57", *LINE).company(MAJOR, 60, "C3", trains="3")
    t[MAJOR].powers, t[MAJOR].rusted = t["Express"].powers + t["Resourceful"].powers, ("2",)
    return t.earnings(MAJOR)


def first_voter(extras):
    return neighbours(extras).open("merger").do(a.ProposeMerger("Ann", X, Y)).state.to_act


def may_abstain(extras):
    return bool(neighbours(extras).open("merger").do(a.ProposeMerger("Ann", X, Y)).legal(a.Pass))


def after_a_failed_vote(extras):
    t = neighbours(extras, y={"Cy": 2}).lay("57", "C7").company(Z, 60, "C7").open("merger")
    return t.do(a.Pass("Ann"), a.ProposeMerger("Cy", X, Y), a.Vote("Ann", "no")).round


def may_propose_past_a_full_city(extras):
    t = neighbours(extras).lay("57", "C7").company("Overnight", 60, "C7").open("merger")
    return a.ProposeMerger("Ann", X, "Overnight") in t.legal()


def tied_winners(extras):
    t = Table(extras).company(X, 60, Ann=2).company(Y, 70, Bob=2).cash(Ann=320)
    return play.winners(t.state)


def power(name, id_, field):
    return f"corporations: {{{name}: {{powers: {{{id_}: {{do: {{{field}: false}}}}}}}}}}"


NO_LAST_MERGERS = """sequence:
  cycle: [stock, {round: operating, times: 2}, {round: merger, in_last_cycle: false}]"""
TIGHT = "certificate_limit: 2"


@pytest.mark.parametrize(
    ("observe", "base", "change", "usual", "changed"),
    [
        (merger_price, "", "merger_round: {price_cap: true}", 135, 110),
        (may_sell_the_major, "", "merger_round: {sell_at_once: false}", True, False),
        (pool_after_discard, "", "merger_round: {excess_trains: removed}", ("3",), ()),
        (who_acts_after_refusal, "", "merger_decision: {retry: false}", Y, Z),
        (last_round, "", NO_LAST_MERGERS, "MR 6", "OR 6.2"),
        (pool_after_rust, "", "pool_trains_rust: false", (), ("2",)),
        (may_bid_at_the_limit, TIGHT, "launch_auction: {at_limit: allowed}", False, True),
        (overnight_into_a_full_city, "", power("Overnight", "overnight", "may_end"), 40, 20),
        (suburb_under_a_station, "", power("Suburban", "suburbs", "kept_under_station"), 50, 40),
        (
            express_beside_a_rusted_train,
            "",
            power("Resourceful", "last_run", "counts_as_owned"),
            80,
            100,
        ),
        (tied_winners, "", "winner_tie: shared", ["Bob"], ["Ann", "Bob"]),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_another_reading_plays_differently(write, observe, base, change, usual, changed):
    assert observe("+" + write("usual.yaml", base) if base else "") == usual
    assert observe("+" + write("changed.yaml", f"{base}\n{change}")) == changed


@pytest.mark.parametrize(
    ("observe", "change", "usual", "changed"),
    [
        (first_voter, "proposer: free", "Bob", "Ann"),
        (may_abstain, "abstain: false", True, False),
        (after_a_failed_vote, "failure: pass", "MR 1", "SR 2"),
        (may_propose_past_a_full_city, "reach: both", True, False),
    ],
)
def test_another_reading_of_hostile_mergers(write, observe, change, usual, changed):
    assert observe(VOTE) == usual
    assert observe("+" + write("own.yaml", f"merger_decision: {{kind: vote, {change}}}")) == changed


def test_readings_are_marked_as_assumed_and_stated_rules_are_not():
    rules = load(f"lost-atlas+bank-break{VOTE}").rules
    assumed = {key for key, rule in rules.items() if rule.assumptions}
    assert {"merger_round", "merger_decision", "bank_breaks_at", "corporations"} <= assumed
    assert assumed.isdisjoint({"certificate_limit", "dividend_move", "sale_price_drop"})
