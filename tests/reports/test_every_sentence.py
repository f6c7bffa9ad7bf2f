"""Every sentence that the catalogue can produce reads as a player would say it."""

from contextlib import suppress
from functools import cache

import pytest
from plain_words import fault, mark_unworded

import rules18xx
from rules18xx.compiler.catalogue.catalogue import Catalogue
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.resolve.load import Resolver
from rules18xx.compiler.resolve.title_reader import Library
from rules18xx.compiler.schema.forms import load_schema, schema_files
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.reports.compare.brief import make_brief
from rules18xx.reports.compare.comparison import compare_rules
from rules18xx.reports.rules.answers import answers, told
from rules18xx.reports.rules.differences import aligned
from rules18xx.reports.rules.tables import rule_table
from rules18xx.reports.sheet.sheet import make_sheet

ADVICE = """
A choice (`const`) needs a `description`, and any other value an `x-sentence` with {value} in it.
A mapping of names needs an `x-entry`, or entries that have sentences; a name that is not a
player's word needs `x-words`. A note needs rewording where it stands.
See "Schema annotations" in docs/architecture.md."""


@cache
def catalogue():
    """Every title, and each mode and option on the first title that takes it."""
    library = Library(Catalogue(), False)
    rulesets, seen = [], set()
    for entry in library.catalogue.titles():
        resolver = Resolver(entry.id, library=library)
        rulesets.append(resolver.resolve())
        for id_, choice in (resolver.title.modes | resolver.offered()).items():
            if (place := (choice.mark.source.file, choice.mark.line)) not in seen:
                with suppress(InputError):
                    rulesets.append(resolver.resolve(None, [*choice.requires("options"), id_]))
                    seen.add(place)
    return rulesets


def texts(key, ruleset):
    """All that a report can say of one rule: whole, each part by itself, and as a table."""
    (answer,) = answers(key, [ruleset])
    yield from (answer.text, *answer.notes)
    if table := rule_table(ruleset.rules[key]):
        yield from (*table.headings, *(cell.text for row in table.rows for cell in row))
    for value in ruleset.rules[key].values:
        if isinstance(value, dict):
            for name, part in aligned(vocabulary()[key].schema, value).items():
                fields = part if isinstance(part, dict) and table else ()
                yield from (told(key, value, [(name, field)]) for field in fields)
                yield told(key, value, [(name,)])


def schema_file(key):
    return next(file for file in schema_files("rules") if key in load_schema(file)["properties"])


def test_every_rule_of_every_title_mode_and_option_reads_plainly(monkeypatch):
    mark_unworded(monkeypatch)
    faults, read = {}, set()
    for ruleset in catalogue():
        for key, rule in ruleset.rules.items():
            origins = [rule.origin, *rule.parts.values(), *(r.origin for r in rule.readings)]
            if (said := repr((key, rule.meaning, [o.note for o in origins]))) not in read:
                read.add(said)
                if found := next(filter(None, map(fault, texts(key, ruleset))), None):
                    place = f"{ruleset.spec}, {rule.origin.file}:{rule.origin.line}"
                    entry = f"{key} in schemas/{schema_file(key)}"
                    faults.setdefault((key, found[:45]), f"{entry} has {found} (for {place})")
    assert len(read) > 1000
    if faults:
        pytest.fail("\n".join([*faults.values(), ADVICE]), pytrace=False)


def test_reports_briefs_and_sheets_add_nothing_that_is_not_plain(monkeypatch, sample):
    mark_unworded(monkeypatch)
    for ruleset in sample(catalogue(), 12):
        comparison = compare_rules([rules18xx.load("1830"), ruleset], witnesses=False)
        for page in (comparison, make_brief(comparison), make_sheet(ruleset)):
            text = page.to_text().replace(ruleset.label, "the title")
            assert not fault(text), (ruleset.spec, type(page).__name__)


def test_clashes_of_options_are_told_in_the_games_words():
    text = " ".join(rules18xx.options("lost-atlas").to_text().split())
    assert not fault(text)
    assert 'different answers to "How does a sale move the share price?"' in text
    assert "randomized-minors the mode short" in text


@pytest.mark.parametrize(
    "text",
    ["It has a par_1 zone.", "Written as ${}.", "reach (town (counts any))", "It costs .", "⟦x⟧."],
)
def test_each_kind_of_fault_is_found(text):
    assert fault(text)
