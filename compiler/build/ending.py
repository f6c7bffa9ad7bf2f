"""Builds the rules for ending a game and ranking its players."""

from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.ending import EndRules, Timing

TIMINGS: dict[str, Timing] = {
    "now": "now",
    "this_round": "this_round",
    "this_set": "this_set",
    "next_set": "next_set",
}
_SOONER: dict[str, Timing] = {"this_turn": "this_turn", "any_round": "any_round"}
_BETWEEN_SETS: dict[str, Timing] = {"one_round": "this_round", "next_set": "this_set"}


def build_ending(terms: Terms, bank: Terms) -> EndRules:
    """`bank` is the view for the rules that matter only if the bank can run out."""
    floor = bank.choice("bank_breaks_at", {"below_zero": 0, "zero": 1})
    in_merging: Timing | None = None
    if terms.has("bank_break_in_mr"):
        in_merging = terms.choice("bank_break_in_mr", {"now": "now", **_BETWEEN_SETS})
    cycle = terms.ruleset.get("sequence", {}).get("cycle", ())
    follows = terms.has("merger_round") or any(
        isinstance(slot, dict) and "each_followed_by" in slot for slot in cycle
    )
    return EndRules(
        bank_floor=None if terms.says("bank_size", "unlimited") else floor,
        bank_in_operating=terms.choice("bank_break_in_or", {**TIMINGS, "no_effect": None}),
        bank_elsewhere=terms.choice("bank_break_in_sr", {**_BETWEEN_SETS, "no_effect": None}),
        top_of_market=terms.choice("top_of_market", {"nothing": None, **TIMINGS, **_SOONER}),
        precedence=terms.word("end_precedence", "first", "soonest", "last"),
        tie_to_first_president=terms.says("winner_tie", "first_to_operate"),
        bankrupt_last=terms.says("bankrupt_rank", "last"),
        tie_to_priority=terms.says("unbroken_tie", "priority"),
        bank_in_merging=in_merging,
        bank_recovers=bank.flag("bank_recovers"),
        final_merger_round=terms.only_if(follows, "no round follows an operating round").flag(
            "final_merger_round"
        ),
    )
