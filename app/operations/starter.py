"""The text of a new title or option, and of its first tests."""

import json
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules18xx.compiler.build.capabilities import can_play
from rules18xx.compiler.build.market import build_market
from rules18xx.compiler.build.terms import Terms
from rules18xx.compiler.resolve.implications import as_meant
from rules18xx.compiler.resolve.load import Resolver
from rules18xx.compiler.resolve.merge_rule import fold_rules
from rules18xx.compiler.ruleset.as_played import as_played
from rules18xx.compiler.ruleset.ruleset import Rule, Ruleset, mean_the_same
from rules18xx.compiler.schema.forms import alternatives
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.compiler.text.yaml_writer import as_yaml

_SUGGESTED = 6
_MOST_CHOICES = 6
_Data = dict[str, Any]

_HOW_TO_PATCH = """\
# Keys and values merge with those inherited, so one train is changed like this:
#   trains: {2: {count: 5}}
# A value can say where it comes from:
#   float_percent: {value: 50, source: Our club, note: Faster starts.}
"""


def ruleset_text(id_: str, parent: Ruleset, head: _Data, fixed: _Data, schema: str) -> str:
    """`head` says what the file builds on, and `fixed` holds any rules that it must state."""
    what = "An option for" if "titles" in head else "A title that starts from"
    lines = [
        f"# yaml-language-server: $schema={schema}",
        _comment(f"{what} {parent.label}. Write only the rules that differ from it."),
        as_yaml({"id": id_, "name": id_, **head, "source": "House rule"}),
    ]
    if fixed:
        lines += [
            _comment(f"The rules that the mode and options of {parent.label} set."),
            as_yaml(fixed),
        ]
    lines.append('# Some rules as they stand. To change one, remove its "# " and edit the value.\n')
    for key in _plain_rules(parent):
        if key not in fixed:
            lines += [
                _comment(vocabulary()[key].question + _choices(key)),
                f"# {_line(parent, key)}\n",
            ]
    return "\n".join([*lines, _HOW_TO_PATCH])


def tests_text(scenarios: list[_Data], schema: str) -> str:
    head = f"# yaml-language-server: $schema={schema}\n"
    head += "# Each scenario is given a state, makes the moves under when, and checks then.\n"
    return head + "---\n".join(map(as_yaml, scenarios))


def chosen_rules(resolver: Resolver, ruleset: Ruleset) -> _Data:
    """The rules that a SPEC's mode and options set, written out, since a file extends a title."""
    said = resolver.library.expanded(resolver.title.statements)
    bare = as_meant(fold_rules(said, None, [], ruleset.player_counts))
    bare = dict(as_played(replace(ruleset, rules=bare)).rules)
    written: _Data = {"modes": {"replace": True}} if resolver.title.modes else {}
    by_players: dict[str, _Data] = {}
    for key in dict.fromkeys([*ruleset.rules, *bare]):
        rule = ruleset.rules.get(key)
        if not mean_the_same(rule, bare.get(key)):
            written[key] = _statement(rule, rule and rule.value)
            for count, value in rule.by_players.items() if rule else ():
                by_players.setdefault(str(count), {})[key] = _statement(rule, value)
    return written | ({"by_players": by_players} if by_players else {})


def first_scenarios(parent: Ruleset) -> Iterator[_Data]:
    """Scenarios that hold in most titles. The first holds in any."""
    keys = _plain_rules(parent)[:2] or ["float_percent"]
    rules = {key: parent.get(key, parent.state(key)) for key in keys}
    yield {"name": "These rules are inherited; change them here too", "then": {"rules": rules}}
    companies = [
        {"id": "Cheap", "price": 70, "row": 0, "column": 3},
        {"id": "Dear", "price": 100, "row": 0, "column": 6},
    ]
    yield {
        "name": "The higher price operates first",
        "given": {"round": {"operating_round": 3, "companies": companies}},
        "then": {"order": ["Dear", "Cheap"]},
    }
    if parent.player_counts and parent.get("market") and can_play(parent):
        yield _sale(parent.player_counts[0], max(build_market(Terms(parent)).pars))


def _sale(players: int, price: int) -> _Data:
    others: _Data = {f"Player {seat}": {} for seat in range(2, players + 1)}
    return {
        "name": "A share sells at its market price",
        "given": {
            "round": {"kind": "stock", "to_act": "Ann"},
            "players": {"Ann": {"cash": 0, "shares": {"Star": 60}}, **others},
            "corporations": {"Star": {"invented": "major", "price": price}},
        },
        "when": [{"player": "Ann", "action": "sell_shares", "corporation": "Star", "percent": 10}],
        "then": {"players": {"Ann": {"cash": price, "shares": {"Star": 50}}}},
    }


def _plain_rules(ruleset: Ruleset) -> list[str]:
    """The weightiest rules whose value is one known word or number, other than "none"."""
    known = (r for r in ruleset.rules.values() if r.state == "known" and not r.by_players)
    known = (r for r in known if r.written is not None)
    keys = [r.key for r in known if isinstance(r.value, str | int) and r.value != "none"]
    return sorted(keys, key=lambda key: -vocabulary()[key].weight)[:_SUGGESTED]


def _choices(key: str) -> str:
    forms = alternatives(vocabulary()[key].schema)
    words = [json.dumps(form["const"]).strip('"') for form in forms if "const" in form]
    return f" One of: {', '.join(words)}." if len(words) == len(forms) <= _MOST_CHOICES else ""


def _line(ruleset: Ruleset, key: str) -> str:
    return as_yaml({key: ruleset.get(key)}).strip()


def _statement(rule: Rule | None, value: Any) -> _Data:
    if rule is None or (value is None and rule.state == "known"):
        return {"delete": True}
    cited = {key: text for key in ("source", "note") if (text := getattr(rule.origin, key))}
    if rule.state == "known":
        assumed = {"basis": "assumed"} if rule.origin.basis == "assumed" else {}
        return {"value": value, "replace": True, **cited, **assumed}
    return {"state": rule.state, **({} if value is None else {"assume": value}), **cited}


def _comment(text: str) -> str:
    printable = "".join(c if c.isprintable() else " " for c in text)
    return textwrap.fill(printable, 98, initial_indent="# ", subsequent_indent="# ")
