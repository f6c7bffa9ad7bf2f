"""The works that some rulesets cite."""

from collections.abc import Sequence

from rules18xx.compiler.ruleset.origins import known_works
from rules18xx.compiler.ruleset.ruleset import Ruleset


def cited_works(rulesets: Sequence[Ruleset]) -> list[dict[str, str]]:
    """The works that the rulesets cite, each with its `credit` and perhaps a `url`."""
    names = {
        origin.work: None
        for ruleset in rulesets
        for rule in ruleset.rules.values()
        for origin in (rule.origin, *rule.parts.values(), *(r.origin for r in rule.readings))
        if origin.work
    }
    return [known_works().get(name, {"credit": name}) for name in names]
