"""Makes the rules of a game say what is played, so that reports see all that the engine does."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules18xx.compiler.catalogue.catalogue import is_built_in
from rules18xx.compiler.ruleset.ordinary import NOTHING, Path, with_ordinary_values
from rules18xx.compiler.ruleset.origins import Origin
from rules18xx.compiler.ruleset.ruleset import Rule, Ruleset
from rules18xx.compiler.ruleset.summaries import Summary, summaries
from rules18xx.compiler.schema.coercion import coerce
from rules18xx.compiler.schema.forms import as_written
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.compiler.text.nodes import locate


def is_game(ruleset: Ruleset) -> bool:
    """Whether it is meant to be played, which only a title with rounds can be."""
    return "rounds" in ruleset.rules and ruleset.rules["rounds"].has_value


def as_played(ruleset: Ruleset) -> Ruleset:
    """A game, with its summaries made to agree and the ordinary value wherever it is silent.

    A title that is only catalogued is left as it is, since its silence is no answer.
    """
    if not is_game(ruleset):
        return ruleset
    for summary in list(summaries(ruleset.at_some_count())):
        ruleset = _agreeing(ruleset, summary)
    ruleset = _with_a_top(ruleset)
    return replace(ruleset, rules=with_ordinary_values(ruleset.rules, ruleset.file))


def _with_a_top(ruleset: Ruleset) -> Ruleset:
    """Where a top price ends the game and the market marks none, it is the highest."""
    market = ruleset.get("market") or {}
    rows, zones = market.get("rows", ()), market.get("zones", {})
    if ruleset.get("top_of_market", "nothing") == "nothing" or "ends_game" in zones:
        return ruleset
    top = max((price or 0 for row in rows for price in row), default=None)
    spans = [[r, c, c] for r, row in enumerate(rows) for c, price in enumerate(row) if price == top]
    if not spans:
        return ruleset
    marked = market | {"zones": zones | {"ends_game": spans}}
    why = 'The highest price, since "top_of_market" needs one.'
    return _changed(ruleset, ("market", "zones", "ends_game"), lambda _: marked, why)


def _agreeing(ruleset: Ruleset, summary: Summary) -> Ruleset:
    """What a user wrote prevails over what a built-in title says; else the fuller rule does."""
    key, source, answer = str(summary.path[0]), str(summary.source[0]), summary.fits[0]
    said = _said(ruleset.at_some_count(), summary.path)
    state, lacks = ruleset.state(key), answer is False or answer in NOTHING
    unsaid = said is None and lacks and (state == "not_applicable" or len(summary.path) > 1)
    if said in summary.fits or state == "described" or unsaid:
        return ruleset
    own, own_source = _is_own(ruleset, summary.path), _is_own(ruleset, summary.source)
    prevails = said is not None and own and (not own_source or said in summary.firm)
    if prevails and summary.makes(said, ruleset.at_some_count().get(source)) is not None:
        why = f'Changed to agree with "{key}".'
        return _changed(ruleset, summary.source, lambda value: summary.makes(said, value), why)
    if said is not None and (own or not own_source):
        name, shown = ".".join(map(str, summary.path)), _shown(answer)
        notice = ruleset.problem(
            key,
            *summary.path[1:],
            message=f'"{name}: {_shown(said)}" has no effect, since by "{source}" it is {shown}',
            code="no-effect",
            help=f'"{source}" is what is played, so change that',
            severity="warning",
        )
        ruleset = replace(ruleset, notices=(*ruleset.notices, notice))

    def corrected(value: Any) -> Any:
        if len(summary.path) == 1:
            return answer
        plain = coerce({}, vocabulary()[key].schema)
        fields = (value if isinstance(value, dict) else plain) | {summary.path[1]: answer}
        return "none" if fields == plain else fields

    return _changed(ruleset, summary.path, corrected, f'Worked out from "{source}".')


def _said(ruleset: Ruleset, path: Path) -> Any:
    """A rule of `none` gives each of its fields the default."""
    value = ruleset.get(str(path[0]))
    if value is None or len(path) == 1:
        return value
    fields = value if isinstance(value, dict) else coerce({}, vocabulary()[str(path[0])].schema)
    return fields.get(path[1])


def _is_own(ruleset: Ruleset, path: Path) -> bool:
    """Whether a user's file wrote this part, or took it from another title with `like`."""
    if (rule := ruleset.rules.get(str(path[0]))) is None:
        return False
    if rule.written is None or len(path) == 1:
        return not is_built_in(rule.origin.file)
    file = locate(rule.written, path[1:]).source.file
    is_borrowed = rule.origin.via is not None and not is_built_in(rule.origin.file)
    return not is_built_in(file) or (is_borrowed and file not in ruleset.parents)


def _changed(ruleset: Ruleset, path: Path, change: Callable[[Any], Any], why: str) -> Ruleset:
    key, origin = str(path[0]), Origin(ruleset.file, 1, "The game's other rules", note=why)
    old = ruleset.rules.get(key)
    if old is None or not old.has_value:
        return replace(
            ruleset, rules={**ruleset.rules, key: Rule(key, "known", change(None), origin)}
        )
    new = replace(
        old,
        value=None if old.value is None else change(old.value),
        by_players={count: each and change(each) for count, each in old.by_players.items()},
    )
    if isinstance(old.value, dict) and isinstance(new.value, dict):
        new = replace(new, parts={**old.parts, path[1:]: origin})
    else:
        new = replace(new, state="known", origin=origin, readings=(), parts={})
    return replace(
        ruleset, rules={**ruleset.rules, key: new}, overruled={key: old, **ruleset.overruled}
    )


def _shown(value: Any) -> str:
    return f"[{', '.join(value)}]" if isinstance(value, list) else as_written(value)
