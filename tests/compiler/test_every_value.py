"""A changed value changes the built rules, or `check` says why not, or the schema excuses it."""

from copy import copy
from dataclasses import replace
from functools import cache

import pytest
from value_changes import changed, changes, is_valid, playable_games

import rules18xx
from rules18xx.compiler.build import game as building
from rules18xx.compiler.build.game import try_game
from rules18xx.compiler.build.ledger import Ledger
from rules18xx.compiler.build.summaries import SUMMARIES, spelt_out
from rules18xx.compiler.checks.idle import idle_changes
from rules18xx.compiler.checks.meaning import partial_problems
from rules18xx.compiler.load import load
from rules18xx.compiler.ruleset.ordinary import completed
from rules18xx.compiler.schema.forms import child_schema, form_of
from rules18xx.compiler.schema.vocabulary import vocabulary

CASES_IN_CI = 250


@cache
def built(game, players):
    return try_game(game.at_count(players)).rules


def schemas_along(key, path, value):
    """The schema and the form of each part on the way to `path`, with that part."""
    schema = vocabulary()[key].schema
    for step in (*path, None):
        form = form_of(schema, value) or {}
        yield schema, form, value
        if step is None or not isinstance(value, dict | list):
            return
        schema = child_schema(form, step)
        value = value.get(step) if isinstance(value, dict) else value[step]


def meaning(key, path, value):
    """The part at `path` as the engine is declared to take it; None if it need not act."""
    along = list(schemas_along(key, path, value))
    if any({"x-table-talk", "x-spare"} & {*schema, *form} for schema, form, _ in along):
        return None
    _, form, part = along[-1]
    return [form.get("x-runs-as", part)]


def is_respelling(old, new):
    """Whether a mapping says at length just what a word did, as `{round: stock}` does."""
    if not isinstance(new, dict) or isinstance(old, dict):
        return False
    plain = old in (None, "none") and all(field in (False, "never") for field in new.values())
    return plain or (old is not None and old in new.values())


def with_part(value, path, part):
    if not path:
        return part
    other = copy(value)
    other[path[0]] = with_part(value[path[0]], path[1:], part)
    return other


def is_ignored(game, key, path, value):
    """One side of a flag that the title leaves out is what its silence means, so one may be."""
    if not changes_nothing(game, key, path, value):
        return False
    old, (new,) = meaning(key, path, Ledger(game).value_of(key)), meaning(key, path, value)
    if old == [None] and isinstance(new, bool):
        opposite = with_part(value, path, not new)
        return is_valid(key, opposite) and changes_nothing(game, key, path, opposite)
    return True


def changes_nothing(game, key, path, value):
    other, played = changed(game, key, value), Ledger(game).value_of(key)
    old, new = meaning(key, path, played), meaning(key, path, value)
    if None in (old, new) or old == new or set(other.notices) - set(game.notices):
        return False
    schema = vocabulary()[key].schema
    if completed(value, schema, []) == played or is_respelling(*old, *new):
        return False
    if schema.get("x-derived") and other.get(key) == value and not other.overruled:
        # A summary in other words, which is just as true of the game.
        return False
    if key in SUMMARIES and new == [True] and path and path[0] in spelt_out(game, key):
        # The game's exact rules already do what this part of the summary says.
        return False
    if other.player_counts != game.player_counts:
        return False
    fewest = game.player_counts[0]
    if try_game(other.at_count(fewest), only=key).rules not in (None, built(game, fewest)):
        return False
    for players in game.player_counts:
        result = try_game(other.at_count(players))
        if result.rules != built(game, players) or result.ledger.warnings:
            return False
        if result.rules and list(result.rules.privates) != list(built(game, players).privates):
            return False
    return partial_problems(other.at_some_count()) == partial_problems(game.at_some_count())


def is_a_fault(game, key, path, value):
    """Validation is slow, so it comes last. An invalid value may do anything."""
    try:
        if not (is_ignored(game, key, path, value) and is_valid(key, value)):
            return False
        # `check` notices any change that does nothing, but can say why only by `x-decided-by`.
        return not any(each.help for each in idle_changes(changed(game, key, value), game, [key]))
    except Exception:
        if is_valid(key, value):
            raise
        return False


def test_no_change_of_one_value_is_ignored_in_silence(sample):
    cases = [(game, *change) for game in playable_games() for change in changes(game)]
    ignored = [
        f"{game.spec}: {'.'.join(map(str, (key, *path)))} = {str(part)[:60]}"
        for game, key, path, part, value in sample(cases, CASES_IN_CI)
        if is_a_fault(game, key, path, value)
    ]
    assert not ignored, "\n".join(ignored)


def test_the_sweep_finds_a_value_that_is_read_and_then_dropped(monkeypatch):
    real = building.build_shares
    monkeypatch.setattr(
        building, "build_shares", lambda *given: replace(real(*given), falling_proceeds=False)
    )
    assert is_ignored(load("1830"), "sale_proceeds", (), "falling")


def test_the_sweep_tries_every_key_that_has_a_choice():
    tried = {key for key, *_ in changes(load("1830"))}
    untried = [term.schema for key, term in vocabulary().items() if key not in tried]
    assert all(len(schema["oneOf"]) == 1 for schema in untried)


@pytest.mark.parametrize(
    ("title", "rules", "decided_by"),
    [
        ("1846", "route_bonuses: none", '"bonuses"'),
        ("1817", "loans: {amount: 200, interest_due: before_trains}", '"rounds"'),
        ("1817", "unsold_private: no_discount", '"opening_auction"'),
    ],
)
def test_check_says_what_overrules_a_change(write, title, rules, decided_by):
    path = write("mine.yaml", f'extends: "{title}"\n{rules}')
    (found,) = [p for p in rules18xx.check(path).problems if p.code == "no-effect"]
    assert (found.file, found.line) == (path, 2)
    assert decided_by in found.help


def test_a_summary_that_follows_the_rule_that_it_sums_up_is_not_idle(write):
    rules = (
        "bonuses: {far: {amount: 50, between: [[B7], [L7]]}}\nroute_bonuses: {between_areas: true}"
    )
    problems = rules18xx.check(write("mine.yaml", f"extends: 1889\n{rules}")).problems
    assert not [p for p in problems if p.severity != "note"]
