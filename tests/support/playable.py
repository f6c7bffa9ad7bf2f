"""The playable titles, found rather than listed, so that a new one is tested at once."""

from functools import cache

import rules18xx
from rules18xx.compiler.build.capabilities import can_play
from rules18xx.compiler.resolve.load import Resolver


@cache
def playable_titles():
    return [title.id for title in rules18xx.titles() if title.playable]


@cache
def tables_of(title):
    """Each (SPEC, players): the title at every count, and each mode and own option at one."""
    resolver = Resolver(title)
    counts = {n for mode in resolver.title.modes or [None] for n in _counts(title, mode)}
    found = [(title, count) for count in sorted(counts) if _plays(title, count)]
    for place, extra in enumerate([*resolver.title.modes, *resolver.title.options]):
        spec = f"{title}+{extra}"
        if allowed := [count for count in sorted(counts) if _plays(spec, count)]:
            found.append((spec, allowed[place % len(allowed)]))
    return found


def _counts(title, mode):
    return rules18xx.load(f"{title}+{mode}" if mode else title).player_counts


def _plays(spec, count):
    try:
        return can_play(rules18xx.load(spec, count))
    except rules18xx.InputError:
        return False
