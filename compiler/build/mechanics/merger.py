"""Builds merger rounds."""

from rules18xx.compiler.build.registry import step, turns
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import CorporationsInOrder, PlayersUntilAllPass, Step, Turns
from rules18xx.engine.mechanics.companies.merger.consent import ProposeToPresident
from rules18xx.engine.mechanics.companies.merger.terms import MergerRules
from rules18xx.engine.mechanics.companies.merger.vote import ProposeToShareholders, VoteRules


@turns("merging")
def merger_turns(terms: Terms) -> Turns:
    """Players propose where shares vote, and corporations where presidents consent."""
    if terms.word("merger_decision.kind", "consent", "vote") == "vote":
        return PlayersUntilAllPass(moves_priority=False)
    return CorporationsInOrder(operates=False)


@step("merger", (("merging", "steps"),), runs="merger_round")
def merger(terms: Terms) -> Step:
    """Mergers are proposed, and decided by consent or by vote."""
    rules, decision = _merger_rules(terms), terms.at("merger_decision")
    if decision.word("kind", "consent", "vote") == "consent":
        return ProposeToPresident(rules, decision.flag("retry"), decision.flag("ask_passed"))
    return ProposeToShareholders(rules, _vote_rules(decision))


def _merger_rules(terms: Terms) -> MergerRules:
    rule, kinds = terms.at("merger_round"), terms.ruleset.get("certificates", {})
    if terms.ruleset.get("mergers") == "none":
        terms.warn('"mergers: none" has no effect, since "merger_round" is played', "mergers")
    terms.says("mergers.when", "merger_round")
    terms.says("mergers.connected", True)
    merging, into = rule.name("merging"), rule.name("into")
    if merging in kinds and into in kinds:
        old, new = kinds[merging], kinds[into]
        if old["share"] != 2 * new["share"] or old["president"] < 2 * new["president"]:
            message = "a merger is share for share, so the new company needs twice as many shares"
            rule.mistake(message, "into")
    return MergerRules(
        merging=merging,
        into=into,
        capped=rule.flag("price_cap"),
        inherits_turns=rule.flag("sell_at_once"),
        excess_trains=rule.word("excess_trains", "pool", "removed"),
        president_tie=rule.word("president_tie", "other_president", "clockwise", "priority"),
    )


def _vote_rules(vote: Terms) -> VoteRules:
    return VoteRules(
        proposer_says_yes=not vote.says("proposer", "free"),
        may_abstain=vote.flag("abstain"),
        may_split=vote.flag("split"),
        presidency_is_one_vote=vote.says("president_votes", "one"),
        from_priority=vote.says("first_voter", "priority"),
        one_president_decides=vote.says("one_president", "decides"),
        pool_rounds=not vote.says("pool_compares", "mean"),
        both_must_reach=vote.says("reach", "both"),
        failure=vote.word("failure", "action", "pass", "free"),
        proposer_chooses=vote.says("chooser", "proposer"),
    )
