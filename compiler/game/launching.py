"""Builds the steps of games whose corporations are auctioned, and later merge."""

from rules18xx.compiler.ruleset import Ruleset
from rules18xx.engine.game import rounds
from rules18xx.engine.game.headquarters import Headquarters, HeadquartersRules
from rules18xx.engine.game.mergers import MergerRules
from rules18xx.engine.game.steps.launch import LaunchRules
from rules18xx.engine.game.steps.mergers import (
    ProposeToPresident,
    ProposeToShareholders,
    VoteRules,
)
from rules18xx.engine.game.steps.treasury import IssueOrRedeem


def launch_rules(ruleset: Ruleset) -> LaunchRules:
    rule = ruleset.need("launch_auction")
    at_limit = rule["at_limit"] == "allowed"
    return LaunchRules(rule["company"], rule["min_bid"], rule["step"], rule["columns"], at_limit)


def issue_step(ruleset: Ruleset) -> rounds.Step | None:
    return IssueOrRedeem() if ruleset.need("company_sales") == "one_share" else None


def _headquarters_rules(ruleset: Ruleset) -> HeadquartersRules | None:
    rule = ruleset.get("headquarters", "none")
    if rule == "none":
        return None
    return HeadquartersRules(ruleset.need("merger_round")["into"], **rule)


def headquarters_step(ruleset: Ruleset) -> rounds.Step | None:
    """None where there are no headquarters, so that an option need not restate the rounds."""
    rules = _headquarters_rules(ruleset)
    return rules and Headquarters(rules)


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
        return ProposeToPresident(rules, decision["retry"])
    vote = VoteRules(
        proposer_says_yes=decision["proposer"] == "in_favour",
        may_abstain=decision["abstain"],
        pool_rounds=decision["pool_compares"] == "rounded",
        both_must_reach=decision["reach"] == "both",
        failure_is_pass=decision["failure"] == "pass",
    )
    return ProposeToShareholders(rules, vote)


def merger_turns(ruleset: Ruleset) -> rounds.Turns:
    """Players propose where shares vote, and corporations where presidents consent."""
    if ruleset.need("merger_decision")["kind"] == "vote":
        return rounds.PlayersUntilAllPass(moves_priority=False)
    return rounds.CorporationsInOrder(operates=False)
