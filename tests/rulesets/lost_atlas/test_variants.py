"""Every rule of the variants, beside the nearest case that must not trigger it.

The map variants are in tests/engine/mapping, and each mode's set-up is in test_base_game.
"""

import pytest
from atlas_table import LINE, MAJOR, Table, X, Y, Z, neighbours, new_major, rules_of, site

from rules18xx.engine.game import actions as a
from rules18xx.engine.game import flow, play, shares
from rules18xx.engine.game.ending import BANK_BROKEN
from rules18xx.engine.mechanics.companies.headquarters import PlaceHeadquarters
from rules18xx.engine.mechanics.companies.merger.terms import ProposeMerger, Vote
from rules18xx.engine.mechanics.stock.charter_auction import BidToLaunch
from rules18xx.engine.mechanics.stock.issuing import IssueShare

HOSTILE, HQ, BANK = "+hostile-mergers", "+headquarters", "+bank-break"


class TestMicro:
    @pytest.mark.parametrize(("mode", "left"), [("micro", 5), ("short", 0)])
    def test_no_train_is_exported(self, mode, left):
        t = Table(f"+{mode}").company(MAJOR, 100, trains="2").open("operating").until(round_="SR 2")
        assert t.state.depot["2"] == left

    @pytest.mark.parametrize(("mode", "forced"), [("micro", False), ("short", True)])
    def test_the_4_train_rusts_the_2s_and_is_the_last(self, mode, forced):
        t = Table(f"+{mode}", phase="3").company(MAJOR, 100, cash=300, trains="3")
        t.company(X, 90, trains="2", Bob=2).state.depot |= {"3": 0, "4": 1}
        t.open("operating").until("trains").do(a.BuyTrain(MAJOR, "4", 300))
        assert (t[X].trains, t[MAJOR].trains) == ((), ("3", "4"))
        t.until("track", by=X).idle()
        assert (t.step == "trains") == forced

    @pytest.mark.parametrize(("players", "columns"), [(3, [3, 3]), (2, [2, 2])])
    def test_the_minors_on_the_map_lie_in_two_columns(self, players, columns):
        state = play.new_game(rules_of("+micro", players), seed=1)
        queues = flow.open_moves(state)[-1].launch.queues(state)
        assert list(map(len, queues)) == columns
        assert {name for queue in queues for name in queue} - {Z} == set(state.layout.reserved)


class TestCutThroat:
    @pytest.mark.parametrize(
        ("option", "earns", "price"),
        [
            ("", 20, 110),
            ("+no-local-routes", 0, 110),
            ("+drop-per-share", 20, 100),
            ("+cut-throat", 0, 100),
        ],
    )
    def test_each_option_alone_and_both(self, option, earns, price):
        t = Table(option, phase="3", **LINE).lay("57", "C3")
        t.company(MAJOR, 120, "C3", trains="3", Ann=4).open("stock")
        t.do(a.SellShares("Ann", MAJOR, 20))
        assert (t.earnings(MAJOR), t[MAJOR].price) == (earns, price)

    def test_a_company_that_is_cut_off_must_still_own_a_train(self):
        t = Table("+no-local-routes", **LINE).company(X, 60, "C3", cash=100).open("operating")
        t.until("trains").refuses(a.Pass(X), "must buy one")

    @pytest.mark.parametrize(("beyond", "earns"), [("city", 40), ("blank", 0)])
    def test_a_city_that_overnight_skips_is_not_a_second_stop(self, write, beyond, earns):
        skips = "corporations: {Overnight: {powers: {overnight: {do: {may_end: false}}}}}"
        t = Table("+no-local-routes+" + write("skips.yaml", skips), **(LINE | {"C7": beyond}))
        t.lay("57", "C3", "C5").lay("57" if beyond == "city" else "9", "C7").company(Y, 60, "C5")
        assert t.company("Overnight", 60, "C3", trains="2").earnings("Overnight") == earns

    def test_an_issue_is_still_one_step(self):
        t = Table("+drop-per-share").company(X, 90).open("operating").do(IssueShare(X))
        assert t[X].price == 80

    @pytest.mark.parametrize(("option", "survives"), [("", True), ("+drop-per-share", False)])
    def test_a_seller_is_paid_before_the_drop_dissolves_the_company(self, option, survives):
        t = Table(option).company(MAJOR, 20, Ann=5).cash(Ann=0).open("stock")
        t.do(a.SellShares("Ann", MAJOR, 30))
        assert (t["Ann"].cash, MAJOR in t.state.corporations) == (60, survives)


def three_minors(extras=HOSTILE):
    """X, Y and Z in a row; Cy holds a share of X, and Bob has the priority."""
    t = neighbours(extras, x={"Ann": 2, "Cy": 1}).lay("57", "C7").company(Z, 60, "C7", Ann=2)
    t.state.priority = "Bob"
    return t.open("merger")


class TestHostileMergers:
    def test_players_act_from_the_priority_rather_than_companies(self):
        assert (three_minors().state.to_act, three_minors("").state.to_act) == ("Bob", X)

    def test_the_round_ends_when_all_pass_in_a_row_and_the_priority_stays(self):
        t = three_minors().do(a.Pass("Bob"), ProposeMerger("Cy", X, Y))
        t.do(Vote("Ann", "no"), Vote("Bob", "no"), a.Pass("Ann"))
        assert (t.round, t.state.to_act) == ("MR 1", "Bob")
        t.do(a.Pass("Bob"))
        assert (t.round, t.state.priority) == ("SR 2", "Bob")

    def test_a_proposer_needs_one_share_of_either(self):
        t = three_minors().do(a.Pass("Bob")).refuses(ProposeMerger("Cy", Y, Z), "holds no share")
        assert t.do(ProposeMerger("Cy", Y, X)).step == "merger_vote"

    def test_the_two_must_be_connected_minors(self):
        t = three_minors().company(MAJOR, 100, "C9").do(a.Pass("Bob"))
        t.refuses(ProposeMerger("Cy", X, Z), "no route")
        t.refuses(ProposeMerger("Cy", X, MAJOR), "not a started minor")

    @pytest.mark.parametrize(
        ("x", "y", "ann", "count"),
        [
            ({"Ann": 2}, {"Bob": 3}, "no", "passes, 3 to 2"),
            ({"Ann": 2}, {"Bob": 2}, "no", "fails, 2 to 2"),
            ({"Ann": 3}, {"Bob": 2}, None, "passes, 2 to 0"),
            ({"Ann": 2}, {"Bob": 2, "Ann": 1}, "no", "fails, 2 to 3"),
            ({"Ann": 2}, {"Bob": 2, "pool": 1}, "no", "passes, 3 to 2"),
            ({"Ann": 2, "pool": 1}, {"Bob": 3}, "no", "fails, 3 to 3"),
        ],
        ids=["majority", "tie", "abstention", "both minors count", "pool rises", "pool falls"],
    )
    def test_each_share_is_a_vote_but_the_treasurys(self, x, y, ann, count):
        t = neighbours(HOSTILE, x=x, y=y).open("merger")
        t.do(a.Pass("Ann"), ProposeMerger("Bob", X, Y))
        t.do(Vote("Ann", ann) if ann else a.Pass("Ann"))
        assert t.said(count)
        assert (t.step == "merge") == ("passes" in count)

    @pytest.mark.parametrize(("price", "count"), [(80, "2 to 2"), (90, "3 to 2")])
    def test_a_pool_share_whose_price_stays_abstains(self, price, count):
        t = neighbours(HOSTILE, (price, 70), y={"Bob": 2, "pool": 1})
        t.open("merger").do(a.Pass("Ann"), ProposeMerger("Bob", X, Y), Vote("Ann", "no"))
        assert t.said(count)

    def test_without_the_option_a_president_can_always_refuse(self):
        t = neighbours(x={"Ann": 3}, y={"Bob": 2, "Ann": 2}).open("merger")
        assert t.do(ProposeMerger(X, X, Y), Vote(Y, "no")).round == "SR 2"

    def test_a_vote_is_held_even_with_one_president(self):
        t = neighbours(HOSTILE, y={"Ann": 2, "Bob": 1}).open("merger")
        assert t.do(ProposeMerger("Ann", X, Y)).legal(Vote)[0].by == "Bob"

    def test_a_passed_merger_happens_before_the_next_turn(self):
        t = three_minors().do(ProposeMerger("Bob", Y, Z), Vote("Ann", "yes"))
        t.do(a.TakeCharter("Bob", MAJOR))
        assert {Y, Z}.isdisjoint(t.state.corporations)
        assert t[MAJOR].price == 60

    def test_a_failed_pair_is_barred_for_this_round_only(self):
        t = three_minors().do(ProposeMerger("Bob", X, Y), Vote("Cy", "no"), Vote("Ann", "no"))
        t.refuses(ProposeMerger("Ann", Y, X), "refused in this round")
        assert t.legal(ProposeMerger) == [ProposeMerger("Ann", Y, Z)]
        assert ProposeMerger("Bob", X, Y) in t.open("merger").legal()


class TestHeadquarters:
    def test_it_can_replace_a_minors_station_in_the_merger(self):
        t = new_major().refuses(site("tax_break", "C7"), "no station")
        t.refuses(site("gold"), "the effect is one of").do(site("tax_break"))
        assert (t[MAJOR].cash, t[MAJOR].stations) == (80, (60, 60))
        assert len(t.state.layout.stations(MAJOR)) == 2
        new_major("").refuses(site("tax_break"), "cannot place headquarters")

    def test_it_can_wait_and_be_the_station_of_a_later_turn(self):
        t = new_major().do(a.Pass(MAJOR)).lay("57", "C7").cash(**{MAJOR: 130}).until("track")
        t.refuses(site("tax_break", "C7"), "to decide on track").until("station")
        t.refuses(site("tax_break", "C9"), "no track").do(site("tax_break", "C7"))
        assert (t[MAJOR].cash, t[MAJOR].stations, t.step) == (130 - 60 + 80, (60,), "routes")
        assert [entry.round for entry in t.until(round_="SR 3").said("receives 10 from")] == [
            "OR 2.2"
        ]

    def test_placed_later_it_needs_a_station_and_its_cost(self):
        def table(cash, *stations):
            t = new_major().do(a.Pass(MAJOR)).lay("57", "C7").cash(**{MAJOR: cash})
            t[MAJOR].stations = stations
            return t.until("track").idle()

        assert [t.step for t in (table(60, 60), table(59, 60), table(60))] == [
            "station",
            "routes",
            "routes",
        ]

    def test_a_major_has_one_and_a_minor_none(self):
        t = new_major().do(site("tax_break")).lay("57", "C7").until("station")
        t.refuses(site("tax_break", "C7"), "has placed its headquarters")
        t = Table(HQ, **LINE).lay("57", "C3", "C5").company("Expansive", 60, "C3", cash=40)
        t.open("operating").until("station")
        t.refuses(PlaceHeadquarters("Expansive", "C5", 0, "tax_break"), "only a major")

    @pytest.mark.parametrize(("choice", "cash"), [(site("land_grant"), 10), (a.Pass(MAJOR), 0)])
    def test_it_pays_half_its_city_as_a_turn_begins(self, choice, cash):
        t = new_major().do(choice).until(round_="OR 2.1")
        assert (t[MAJOR].cash, t[MAJOR].price, t.step) == (cash, 80, "issue_or_redeem")

    def test_a_land_grant_is_four_yellow_tiles_by_the_usual_rules(self):
        t = new_major(C11="mountain").cash(**{MAJOR: 40}).do(site("land_grant"))
        t.refuses(a.LayTile(MAJOR, "C9", "57", 0), "no track")
        t.refuses(a.LayTile(MAJOR, "C5", "14", 0), "upgrades none")
        t.do(a.LayTile(MAJOR, "C7", "57", 0), a.LayTile(MAJOR, "C9", "57", 0))
        assert t.do(a.LayTile(MAJOR, "C11", "9", 0)).step == "land_grant"
        assert t.do(a.LayTile(MAJOR, "C13", "8", 1)).step == "trade_shares"
        assert t[MAJOR].cash == 0

    @pytest.mark.parametrize("mode", ["", "+micro"])
    def test_zoning_upgrades_two_different_nearby_tiles_ahead_of_the_phase(self, mode):
        t = new_major(HQ + mode).lay("14", "C5").lay("9", "D6", "D10", "B6")
        t.do(site("commercial_zoning")).refuses(a.LayTile(MAJOR, "D10", "23", 0), "beside it")
        t.refuses(a.LayTile(MAJOR, "C7", "57", 0), "upgrades").do(a.LayTile(MAJOR, "C5", "125", 0))
        t.refuses(a.LayTile(MAJOR, "C5", "51", 0), "different tiles")
        assert t.do(a.LayTile(MAJOR, "D6", "23", 0)).step == "trade_shares"

    def test_an_ordinary_upgrade_needs_its_phase_and_a_route(self):
        t = new_major().lay("14", "C5").lay("9", "D6").do(site("tax_break")).until("track")
        t.refuses(a.LayTile(MAJOR, "C5", "125", 0), "not laid in phase")
        t.refuses(a.LayTile(MAJOR, "D6", "24", 0), "no track")


MAJORS = ("Consortium", "System", "Federation", "Experiment")


def holding(count, extras=BANK, players=5):
    """A stock round in which Ann holds this many certificates, in majors that others run."""
    t = Table(extras, players, "3").cash(Ann=500)
    for name, president in zip(MAJORS, ("Bob", "Cy", "Cy", "Cy"), strict=True):
        t.company(name, 60, trains="3", **{president: 5}, Ann=min(count, 5))
        count -= min(count, 5)
    return t.company(MAJOR, 60, trains="3", Bob=2)


def bankrupt(extras):
    t = Table(extras, phase="4", **LINE).company(X, 110, "C3", cash=5, Ann=2, Bob=1)
    t.company(MAJOR, 90, trains="4", Bob=3, Ann=1).cash(Ann=0, Bob=0)
    return t.open("operating").until("trains")


class TestBankBreak:
    @pytest.mark.parametrize(("players", "left"), [(3, 7100), (4, 6900), (5, 6900)])
    def test_starting_cash_comes_out_of_8000(self, players, left):
        assert Table(BANK, players).state.bank.cash == left

    @pytest.mark.parametrize(
        ("extras", "bank", "broken"), [(BANK, 60, True), (BANK, 61, False), ("", 60, False)]
    )
    def test_the_bank_breaks_when_it_is_empty(self, extras, bank, broken):
        t = Table(extras).company(X, 60, Ann=3).cash(bank=bank).open("stock")
        assert BANK_BROKEN.get(t.do(a.SellShares("Ann", X, 20)).state) == broken

    @pytest.mark.parametrize(
        ("round_", "repeat"), [("stock", 1), ("operating", 1), ("operating", 2)]
    )
    def test_the_set_is_finished_with_no_merger_round_or_export(self, round_, repeat):
        t = neighbours(BANK, x={"Ann": 3}).cash(bank=1).open(round_, repeat)
        unsold = t.state.depot["3"]
        t.do(*t.legal(a.SellShares)[:1]).finish()
        assert (t.state.end, t.round, t.state.depot["3"]) == ("bank", "OR 1.2", unsold)

    def test_a_break_in_a_merger_round_gives_one_more_set(self):
        t = new_major(BANK + HQ).cash(bank=80).do(site("tax_break")).finish()
        assert (t.state.end, t.round) == ("bank", "OR 2.2")

    @pytest.mark.parametrize(("extras", "end"), [(BANK, None), ("", "cycles")])
    def test_six_cycles_do_not_end_it(self, extras, end):
        t = neighbours(extras)
        t.state.cycle = 6
        assert t.open("operating").until(round_="SR 7").state.end == end

    @pytest.mark.parametrize(("players", "limit"), [(3, 16), (4, 12), (5, 10)])
    def test_nobody_buys_or_bids_at_the_certificate_limit(self, players, limit):
        buy, bid = a.BuyShare("Ann", MAJOR), BidToLaunch("Ann", 120)
        assert {buy, bid} <= set(holding(limit - 1, BANK, players).open("stock").legal())
        assert {buy, bid} <= set(holding(limit, "", players).open("stock").legal())
        t = holding(limit, BANK, players).open("stock")
        t.refuses(buy, f"limit of {limit}").refuses(bid, f"limit of {limit}")

    @pytest.mark.parametrize(("others", "must_sell"), [(9, True), (8, False)])
    def test_a_merger_can_force_a_player_to_sell_down(self, others, must_sell):
        t = holding(others)
        t.state.layout = neighbours().state.layout
        t.company(X, 100, trains="3", Bob=3).company(Y, 70, trains="3", Ann=2).open("merger")
        t.do(ProposeMerger(X, X, Y), Vote(Y, "yes"), a.TakeCharter("Bob", "International"))
        assert shares.certificates(t.state, "Ann") == others + 2
        assert (a.Pass("Ann") not in t.legal()) == must_sell

    def test_so_can_losing_a_presidency(self):
        t = holding(9).company(X, 60, trains="3", Ann=2, Bob=2).open("stock")
        assert a.Pass("Ann") in t.legal()
        t.do(a.Pass("Ann"), a.BuyShare("Bob", X)).state.priority = "Ann"
        t.open("stock").refuses(a.Pass("Ann"), "sell down")
        assert a.Pass("Ann") in t.do(a.SellShares("Ann", X, 20)).legal()

    def test_a_bankruptcy_always_ends_the_game(self):
        t = bankrupt(BANK).refuses(a.Bankrupt(X, play_on=True), "ends the game")
        assert t.do(a.Bankrupt(X)).state.end == "bankrupt"

    def test_without_it_the_others_may_agree_to_play_on(self):
        assert bankrupt("").do(a.Bankrupt(X)).state.end == "bankrupt"
        t = bankrupt("").do(a.Bankrupt(X, play_on=True))
        assert (t.state.end, t["Ann"].cash, t["Bob"].cash, t[MAJOR].pool) == (None, 0, 100, 1)
        assert X not in t.state.corporations
        assert t.state.layout.tokens == {}
