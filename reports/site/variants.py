"""Each title under one of its modes or options, for the picker."""

from collections.abc import Iterator
from contextlib import suppress

from rules18xx.compiler.problems import InputError
from rules18xx.compiler.resolve.load import Resolver
from rules18xx.compiler.ruleset.ruleset import Ruleset


def variants(ruleset: Ruleset, resolver: Resolver) -> Iterator[tuple[str, str, Ruleset]]:
    """The id, name and rules of each choice that is the title's own, or cites it as its source.

    Any title takes the portable options, which are too many to work out for all.
    """
    title = resolver.title
    choices = title.modes | (resolver.offered() if ruleset.get("rounds") else title.options)
    for id_, option in choices.items():
        cited = {statement.origin.work for statement in option.statements}
        if id_ != ruleset.mode and (not option.head.get("portable") or ruleset.id in cited):
            with suppress(InputError):
                yield id_, option.head.get("name", id_), resolver.attempt(None, [id_])
