"""Builds the steps of games whose corporations are auctioned, and later merge."""

from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.game import rounds
from rules18xx.engine.mechanics.companies.headquarters import (
    HeadquartersIncome,
    HeadquartersRules,
    StationOrHeadquarters,
)
from rules18xx.engine.mechanics.companies.merger import MergerRules
from rules18xx.engine.mechanics.companies.merger_vote import (
    ProposeToPresident,
    ProposeToShareholders,
    VoteRules,
)
from rules18xx.engine.mechanics.operating.leadoff import LeadoffTrain
from rules18xx.engine.mechanics.operating.stations import PlaceStations
from rules18xx.engine.mechanics.stock.charter_auction import LaunchRules
from rules18xx.engine.mechanics.stock.issuing import IssueOrRedeem


def launch_rules(ruleset: Ruleset) -> LaunchRules:
    rule = ruleset.need("launch_auction")
    return LaunchRules(
        kind=rule["company"],
        min_bid=rule["min_bid"],
        step=rule["step"],
        columns=rule["columns"],
        bids_at_limit=rule["at_limit"] == "allowed",
        credits_winner=rule["counts_for"] == "winner",
    )


def leadoff_step(ruleset: Ruleset) -> rounds.Step:
    at_once = ruleset.get("leadoff_phase") != "next_turn"
    return LeadoffTrain(tuple(ruleset.need("leadoff_train")), at_once)


def issue_step(ruleset: Ruleset) -> rounds.Step | None:
    return IssueOrRedeem() if ruleset.need("company_sales") == "one_share" else None


def _headquarters_rules(ruleset: Ruleset) -> HeadquartersRules | None:
    rule = ruleset.get("headquarters", "none")
    if rule == "none":
        return None
    ahead = rule["zoning_ahead"]
    fields = rule | {"zoning_ahead": None if ahead == "any" else ahead}
    return HeadquartersRules(ruleset.need("merger_round")["into"], **fields)


def headquarters_step(ruleset: Ruleset) -> rounds.Step | None:
    """None where there are no headquarters, so that an option need not restate the rounds."""
    rules = _headquarters_rules(ruleset)
    return None if rules is None else HeadquartersIncome(rules)


def with_headquarters(ruleset: Ruleset, step: PlaceStations) -> rounds.Step:
    """The station step, which also places headquarters where there are any."""
    rules = _headquarters_rules(ruleset)
    return step if rules is None else StationOrHeadquarters(step, rules)


def merger_step(ruleset: Ruleset) -> rounds.Step:
    terms, decision = ruleset.need("merger_round"), ruleset.need("merger_decision")
    rules = MergerRules(
        merging=terms["merging"],
        into=terms["into"],
        capped=terms["price_cap"],
        inherits_turns=terms["sell_at_once"],
        excess_trains=terms["excess_trains"],
        headquarters=_headquarters_rules(ruleset),
    )
    if decision["kind"] == "consent":
        return ProposeToPresident(rules, decision["retry"], decision["ask_passed"])
    vote = VoteRules(
        proposer_says_yes=decision["proposer"] == "in_favour",
        may_abstain=decision["abstain"],
        may_split=decision["split"],
        presidency_is_one_vote=decision["president_votes"] == "one",
        from_priority=decision["first_voter"] == "priority",
        one_president_decides=decision["one_president"] == "decides",
        pool_rounds=decision["pool_compares"] == "rounded",
        both_must_reach=decision["reach"] == "both",
        failure=decision["failure"],
        proposer_chooses=decision["chooser"] == "proposer",
    )
    return ProposeToShareholders(rules, vote)


def merger_turns(ruleset: Ruleset) -> rounds.Turns:
    """Players propose where shares vote, and corporations where presidents consent."""
    if ruleset.need("merger_decision")["kind"] == "vote":
        return rounds.PlayersUntilAllPass(moves_priority=False)
    return rounds.CorporationsInOrder(operates=False)
