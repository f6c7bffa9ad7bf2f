"""Which of the catalogue's shared rules run on 1889. Run it for a listing by key.

python tests/support/house_rules.py [KEY ...]
"""

import json
import sys
import tempfile
from collections import defaultdict
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from rules18xx.compiler.checks.meaning import meaning_problems
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.resolve.all_titles import Shelf
from rules18xx.compiler.resolve.load import Resolver
from rules18xx.compiler.ruleset.ordinary import ordinary
from rules18xx.compiler.schema.forms import child_schema, form_of
from rules18xx.compiler.schema.vocabulary import vocabulary

BASE, PLAYERS = "1889", 4
# The pieces in the box and the lists of rounds, besides the keys of the topic "components".
COMPONENTS = {"trains", "phases", "certificates", "rounds", "sequence"}
# Warnings that a game may be a poor one, though the rule is played as written.
ADVICE = {"no-end", "dear-private"}


class Shared(NamedTuple):
    key: str
    value: str
    titles: tuple[str, ...]

    def __str__(self):
        return f"{self.key}: {self.value}"


def is_counted(key):
    return key not in COMPONENTS and vocabulary()[key].topic != "components"


def _plain(value, schema):
    """A value without the fields that are at their defaults, which say nothing."""
    if not isinstance(value, dict) or not (form := form_of(schema, value)):
        return value
    fields = {name: (part, child_schema(form, name)) for name, part in value.items()}
    return {n: _plain(v, field) for n, (v, field) in fields.items() if v != ordinary(field, {})}


@cache
def shared_values():
    """Each value that two or more titles state, commonest first."""
    titles = defaultdict(list)
    for ruleset in Shelf().load_all():
        for key, rule in ruleset.rules.items():
            if is_counted(key) and rule.has_value and rule.mark is not None:
                schema = vocabulary()[key].schema
                value = {n: _plain(v, schema) for n, v in rule.by_players.items()}
                text = json.dumps(value or _plain(rule.value, schema), sort_keys=True)
                # It is borrowed from a title that adds no condition in words, if there is one.
                titles[key, text].append((bool(rule.condition), ruleset.id))
    found = [
        Shared(key, value, tuple(id_ for _, id_ in sorted(ids)))
        for (key, value), ids in titles.items()
        if len(ids) > 1
    ]
    return sorted(found, key=lambda each: (-len(each.titles), each.key, each.value))


@cache
def _folder():
    return tempfile.TemporaryDirectory()


@cache
def title_with(rules):
    """The file of a title that is 1889 with these lines."""
    handle, path = tempfile.mkstemp(".yaml", "house-", _folder().name)
    with open(handle, "w", encoding="utf-8") as file:
        file.write(f'extends: "{BASE}"\n{rules}\n')
    return path


@cache
def _library():
    return Resolver(BASE).library


@cache
def on_1889(shared):
    """1889 with this value, for the number of players nearest to four that it then allows."""
    try:
        path = title_with(f'{shared.key}: {{like: "{shared.titles[0]}"}}')
        resolver = Resolver(path, library=_library())
        return resolver.resolve(_players(resolver.resolve(), shared.key))
    except InputError:
        # A library remembers its mistakes.
        _library.cache_clear()
        raise


def _players(ruleset, key):
    table = ruleset.get(key)
    is_table = isinstance(table, dict) and table and all(map(str.isdigit, table))
    counts = [n for n in ruleset.player_counts if not is_table or str(n) in table]
    return min(counts or ruleset.player_counts, key=lambda n: abs(n - PLAYERS))


@cache
def lacks(shared):
    """The errors and warnings that `check` gives for this value on 1889; none if it runs."""
    try:
        ruleset = on_1889(shared)
        problems = [*ruleset.notices, *meaning_problems(ruleset, upgrades=lambda _: ())]
    except InputError as error:
        problems = error.problems
    return tuple(
        each.message
        for each in problems
        if each.severity == "error" or (each.severity == "warning" and each.code not in ADVICE)
    )


WORKED = defaultdict(list)


def worked(*keys):
    """Registers a function that yields the scenarios of one value, worked from what it says.

    It is given the value and the ruleset, and yields nothing for a value that it does not know.
    """

    def register(function):
        for key in keys:
            WORKED[key].append(function)
        return function

    return register


def scenarios(shared):
    """The scenarios of a value that runs, from the modules `tests/house_rules/worked_*.py`."""
    _import_worked()
    ruleset = on_1889(shared)
    return [each for work in WORKED[shared.key] for each in work(ruleset.get(shared.key), ruleset)]


@cache
def _import_worked():
    folder = Path(__file__).parents[1] / "house_rules"
    sys.path.append(str(folder))
    for path in sorted(folder.glob("worked_*.py")):
        import_module(path.stem)


def main(keys):
    values = [each for each in shared_values() if not keys or each.key in keys]
    for each in sorted(values, key=lambda each: each.key):
        if why := lacks(each):
            print(f"{each} ({len(each.titles)} titles, as {each.titles[0]})\n    {why[0]}")
        elif not scenarios(each):
            print(f"{each} ({len(each.titles)} titles, as {each.titles[0]})\n    no scenario")
    running = [each for each in values if not lacks(each)]
    shown = [each for each in running if scenarios(each)]
    for what, some in (("run", running), ("run and have a scenario", shown)):
        print(f"{len(some)} of {len(values)} {what} ({len(some) / len(values):.1%})")


if __name__ == "__main__":
    import_module("house_rules").main(sys.argv[1:])
