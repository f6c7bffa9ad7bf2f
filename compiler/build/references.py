"""Checks that every name that one rule uses, another defines."""

from collections.abc import Iterator

from rules18xx.compiler.problems import Problem, quoted, suggest
from rules18xx.compiler.ruleset.as_played import is_game
from rules18xx.compiler.ruleset.mentions import STAND_INS, defined_names, defines_names, mentions
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.vocabulary import vocabulary

__all__ = ["is_game", "unknown_names"]

_SORT_WORDS = {"kind": "kind of certificate", "face": "kind of hex", "card": "revenue card"}


def unknown_names(ruleset: Ruleset, only: str | None = None) -> Iterator[Problem]:
    """Names that the rule which should define them lacks, where that rule has a value.

    With `only`, the names that this one rule uses, or could have taken away.
    """
    only = None if only and defines_names(only) else only
    known = defined_names(ruleset.rules)
    if ruleset.get("map_pieces"):
        # A map that is built for each game has no fixed hexes.
        known.setdefault("hex", ())
    for key, rule in ruleset.rules.items():
        if only not in (None, key):
            continue
        schema = vocabulary()[key].schema
        # A title that is only catalogued may answer the list's questions in its own words.
        if not is_game(ruleset) and "x-list" in schema and "x-defines" not in schema:
            continue
        for path, sort, name in mentions(key, rule.value):
            if name in known.get(sort, (name,)) or (sort, name) in STAND_INS:
                continue
            message = f"there is no {_SORT_WORDS.get(sort, sort.replace('_', ' '))} {quoted(name)}"
            yield ruleset.problem(
                key,
                *path[1:],
                message=message,
                code="unknown-name",
                help=suggest(name, known[sort]),
                severity="warning" if sort in schema.get("x-may-lack", ()) else "error",
            )
