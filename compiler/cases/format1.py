"""Saved games of format 1, which are played by the rules that release 1 ran.

Release 1 accepted a few rules that had no effect in play. Its games keep their moves and results
only if those rules have none, so each is given the value that was really played.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.ruleset import Ruleset

IGNORED = "release 1 saved this game and ignored one of its rules, which is ignored here too"


def _company_purchases(value: Any, ruleset: Ruleset) -> Any:
    """Short of `none`, it was `private_buy_in` and `company_sales` that decided."""
    if not isinstance(value, Mapping):
        return value
    buys_privates = isinstance(ruleset.get("private_buy_in"), Mapping)
    redeems = ruleset.get("company_sales") == "one_share"
    own_shares = "operating_round" if redeems else "never"
    return {**value, "privates": buys_privates, "own_shares": own_shares}


def _private_buy_in(value: Any, ruleset: Ruleset) -> Any:
    return "never" if ruleset.get("company_purchases") == "none" else value


def _first_round_sales(value: Any, ruleset: Ruleset) -> Any:
    return "forbidden" if ruleset.get("first_sale") == "second_round" else value


def _bankruptcy(value: Any, ruleset: Ruleset) -> Any:
    return value if ruleset.get("after_bankruptcy") == "companies_close" else "ends_game"


# What was played in place of a key's value. None is for a summary: the components alone decided.
_AS_PLAYED: dict[str, Callable[[Any, Ruleset], Any] | None] = {
    **dict.fromkeys(("closes_on_use", "final_train_available", "limited_items", "unlimited_tiles")),
    "company_purchases": _company_purchases,
    "private_buy_in": _private_buy_in,
    "first_round_sales": _first_round_sales,
    "bankruptcy": _bankruptcy,
}


def as_played(ruleset: Ruleset, own: Ruleset) -> Ruleset:
    """`ruleset` without what release 1 ignored of a game's `own`. Its other rules are honoured."""
    rules = dict(ruleset.rules)
    for key, played in _AS_PLAYED.items():
        if (value := ruleset.get(key)) is None or value != own.get(key):
            continue
        if played is None:
            del rules[key]
        else:
            rules[key] = replace(rules[key], value=played(value, ruleset))
    return replace(ruleset, rules=rules)


def ignored_keys(stated: Ruleset, played: Ruleset) -> list[str]:
    """The rules that would make a difference if `played` had them as they are stated."""
    rules = build_game(played)

    def differs(other: Ruleset) -> bool:
        try:
            return build_game(other) != rules
        except InputError:
            return True

    changed = [key for key in _AS_PLAYED if stated.get(key) != played.get(key)]
    if not changed or not differs(stated):
        return []
    return [key for key in changed if differs(played.borrowing(key, stated))]
