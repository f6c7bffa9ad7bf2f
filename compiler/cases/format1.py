"""Saved games of format 1, which are played by the rules that release 1 ran.

Release 1 ignored a rule that sums up another, such as `unlimited_tiles`. Loading a ruleset changes
the fuller rule to agree with it, so a game of release 1 needs that rule back as it was written.
"""

from dataclasses import replace

from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.ruleset.summaries import summaries

IGNORED = "release 1 saved this game and ignored one of its rules, which is ignored here too"


def as_written(ruleset: Ruleset, own: Ruleset) -> Ruleset:
    """`ruleset` without what release 1 ignored of a game's `own`. Its other rules are honoured."""
    written = {
        key: rule
        for key, rule in ruleset.overruled.items()
        if key in own.overruled and ruleset.get(key) == own.get(key)
    }
    return replace(ruleset, rules={**ruleset.rules, **written})


def ignored_keys(stated: Ruleset, played: Ruleset) -> list[str]:
    """The summaries that change another rule in `stated`, and do not in `played`."""
    ignored = []
    for summary in summaries(played):
        key, source = str(summary.path[0]), str(summary.source[0])
        said = stated.get(key)
        if len(summary.path) > 1:
            said = said.get(summary.path[1]) if isinstance(said, dict) else None
        if stated.get(source) != played.get(source) and said not in (None, *summary.fits):
            ignored.append(key)
    return list(dict.fromkeys(ignored))
