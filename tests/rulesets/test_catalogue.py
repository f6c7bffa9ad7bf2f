"""The catalogue as a whole: every title loads, names are unambiguous, figures match the source."""

import json
import re
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import product

import pytest
import yaml
from recorded import SHARED, needs_records, records

from rules18xx.compiler.catalogue.catalogue import Catalogue
from rules18xx.compiler.resolve.load import Resolver, load
from rules18xx.compiler.resolve.merge_rule import fold_rules
from rules18xx.compiler.resolve.title_reader import Library

FILES = sorted(
    (
        path
        for path in (files("rules18xx.rulesets") / "titles").iterdir()
        if path.name.endswith(".yaml")
    ),
    key=lambda path: path.name,
)
IDS = [path.name.removesuffix(".yaml") for path in FILES]
NO_LIMIT = 99  # 18xx.games writes "no limit" as this number or a larger one.
STAND_IN = 20  # It stocks this many cards, or more, of some trains that the rules leave unlimited.
# It counts the 2-trains that minors start with, and we count those that the bank sells.
MINORS_TRAINS = {
    "1846": 2,
    "1846-2p": 2,
    "18losangeles": 2,
    "18losangeles-2": 2,
    "18mex": 3,
    "18eu": 15,
}
# It changes this figure as the game is set up, so its table of titles does not show it.
CASH_SET_IN_PLAY = {("1871", 3): 580}

loaded = cache(load)


def site_titles():
    path = SHARED / "data" / "components" / "titles.json"
    rows = json.loads(path.read_text(encoding="utf-8")) if path.exists() else []
    return {row["title"]: row for row in rows if row["maturity"] != "prealpha"}


SITE = site_titles()


def ours(site_title, players=None):
    return loaded("1862EA" if site_title == "1862" else site_title, players)


def for_players(value, players):
    return value[str(players)] if isinstance(value, dict) else value


def as_list(value):
    return [value] if isinstance(value, str) else list(value or [])


def word_runs(text, length=9):
    words = re.findall(r"[a-z0-9]+", text.lower())
    return {tuple(words[at : at + length]) for at in range(len(words) - length + 1)}


def test_the_catalogue_is_large():
    assert len(IDS) >= 175


@pytest.mark.parametrize("title", IDS)
def test_title_loads_under_its_file_name(title):
    assert loaded(title).id == title


def test_each_of_our_options_leaves_each_of_our_titles_valid():
    """Loading relies on this, and so does not validate them."""
    library, problems, laid = Library(Catalogue()), [], 0
    for entry in library.catalogue.titles():
        resolver = Resolver(entry.path, library=library)
        modes = [mode.statements for mode in resolver.title.modes.values()] or [()]
        for mode, option in product(modes, resolver.offered().values()):
            keys = {statement.key for statement in option.statements}
            said = [*resolver.title.statements, *mode, *option.statements]
            said = library.expanded([statement for statement in said if statement.key in keys])
            doubted = [replace(statement, trusted=False) for statement in said]
            laid += bool(fold_rules(doubted, None, problems, range(1, 13)))
    assert laid > len(IDS)
    assert problems == []


def test_no_spelling_names_two_titles():
    owners = {}
    for path in FILES:
        head = yaml.load(path.read_text(encoding="utf-8").partition("\n\n")[0], yaml.BaseLoader)
        for spelling in [head["id"], head["name"], *head.get("aliases", [])]:
            owners.setdefault(re.sub(r"[^a-z0-9+]", "", spelling.lower()), set()).add(head["id"])
    assert {spelling: ids for spelling, ids in owners.items() if len(ids) > 1} == {}


@pytest.mark.parametrize(
    ("spelling", "title"),
    [
        ("1830 v1", "1830"),
        ("1830 v2", "1830-v2"),
        ("1822+", "1822plus"),
        ("1862", "1862"),
        ("1862EA", "1862ea"),
        ("1862 v2: Railways of the Eastern Counties", "1862ea-v2"),
        ("Shikoku 1889", "1889"),
        ("harzbahn 1873", "1873"),
        ("1827 Jr.", "1827jr"),
        ("18??", "18qq"),
    ],
)
def test_spelling_finds_its_title(spelling, title):
    assert loaded(spelling).id == title


@pytest.mark.parametrize("title", IDS)
def test_trains_and_phases_refer_to_each_other(title):
    trains, phases = loaded(title).get("trains") or {}, loaded(title).get("phases") or {}
    named = [name for phase in phases.values() for name in as_list(phase.get("starts_on"))]
    for train in trains.values():
        for field in ("rusts_on", "obsolete_on", "same_card_as", "trade_in"):
            named += as_list(train.get(field))
        assert train.get("available_from_phase") in {None, *phases}
    assert set(named) <= set(trains)


def test_train_counts_follow_the_number_of_players():
    counts = [load("18GB", players).get("trains")["2+1"]["count"] for players in range(2, 7)]
    assert counts == [4, 5, 7, 9, 10]


@pytest.mark.parametrize(
    ("title", "players", "train", "count"),
    [("1846", 3, "4", 4), ("1846", 5, "5", 5), ("1849", 3, "6H", 3), ("18USA", 5, "2+", 5)],
)
def test_a_table_from_the_site_keeps_the_printed_counts_for_other_numbers(
    title, players, train, count
):
    assert loaded(title, players).get("trains")[train]["count"] == count


@pytest.mark.parametrize(("key", "word"), [("phases", "Phase"), ("trains", "Train")])
def test_a_note_on_one_row_of_a_table_names_the_row(key, word):
    """Reports print such a note under the whole table."""
    rules = [loaded(title).rules.get(key) for title in IDS if title != "lost-atlas"]
    parts = [part for rule in rules if rule for part in rule.parts.items()]
    notes = [(path[0], origin.note) for path, origin in parts if origin.note]
    assert notes
    assert [note for row, note in notes if not note.startswith(f"{word} {row}: ")] == []


def test_a_title_with_minors_does_not_say_that_their_rule_does_not_apply():
    def has_minors(title):
        groups = (loaded(title).get("operating_order") or {}).get("groups", [])
        limits = [phase.get("train_limit") for phase in loaded(title).get("phases", {}).values()]
        kinds = [group["kinds"] for group in groups] + [x for x in limits if isinstance(x, dict)]
        return any("minor" in named for named in kinds)

    states = {title: loaded(title).state("minor_must_own_train") for title in IDS}
    assert [t for t in filter(has_minors, IDS) if states[t] == "not_applicable"] == []


@pytest.mark.parametrize(
    ("title", "key", "basis"),
    [
        ("1889", "operating_order", "rest"),
        ("18CLE", "operating_order", "stated"),
        ("18Chesapeake", "double_heading", "rest"),
        ("1822MRS", "bank_break_in_or", "rest"),
        ("1822MRS", "pool_limit", "inherited"),
        ("1822MX", "private_player_trade", "inherited"),
    ],
)
def test_the_basis_is_rest_only_where_the_question_names_no_title(title, key, basis):
    assert loaded(title).rules[key].origin.basis == basis


def test_the_retuned_18west_orders_companies_as_its_option_does():
    order = loaded("18west-v2").get("operating_order")
    assert order["groups"][0]["kinds"] == ["granger"]
    assert order == loaded("18west+v2.3").get("operating_order")


@pytest.mark.parametrize("title", IDS)
def test_the_two_answers_on_buying_privates_agree(title):
    purchases, terms = (loaded(title).get(key) for key in ("company_purchases", "private_buy_in"))
    allowed = None if purchases is None else purchases != "none" and purchases["privates"]
    assert None in (allowed, terms) or allowed == (terms != "never")


@pytest.mark.parametrize(
    ("variant", "original"),
    [("1817NA", "1817"), ("1822NRS", "1822"), ("1858 India", "1858"), ("1880 Romania", "1880")],
)
@pytest.mark.parametrize("key", ["float_percent", "capitalisation", "stock_turn_order"])
def test_general_settings_do_not_set_a_variant_apart(variant, original, key):
    assert loaded(variant).get(key) in (None, loaded(original).get(key))


@needs_records
def test_notes_are_in_our_own_words():
    page = (SHARED / "rules" / "rules-difference-list.html").read_text(encoding="cp1252")
    theirs = word_runs(re.sub(r"<[^>]*>", " ", page))
    rules = [rule for title in IDS for rule in loaded(title).rules.values()]
    notes = {origin.note for rule in rules for origin in (rule.origin, *rule.parts.values())}
    assert len(notes) > 500
    assert [note for note in notes if note and word_runs(note) & theirs] == []


@needs_records
def test_every_recorded_spelling_resolves():
    sources = ["order/rounds.jsonl.gz", "order/disagreements.jsonl", "routes/positions.jsonl.gz"]
    spellings = {record["title"] for source in sources for record in records(source)}
    assert len(spellings) > 40
    assert {loaded(spelling).id for spelling in spellings} <= set(IDS)


@needs_records
def test_site_titles_stay_apart():
    assert len({ours(title).id for title in SITE}) == len(SITE) > 100


@needs_records
@pytest.mark.parametrize("title", SITE)
def test_money_and_market_agree_with_the_site(title):
    site, ruleset = SITE[title], ours(title)
    fewest, most = site["players"]
    assert ruleset.get("players") == {"min": fewest, "max": most}
    assert ruleset.get("market")["rows"] == site["market"]["rows"]
    for players in range(fewest, most + 1):
        cash, limit, bank = (
            for_players(site[key], players)
            for key in ("starting_cash", "certificate_limit", "bank")
        )
        cash = CASH_SET_IN_PLAY.get((ruleset.id, players), cash)
        assert for_players(ruleset.get("starting_cash"), players) == cash
        assert for_players(ruleset.get("certificate_limit"), players) == (
            "none" if limit >= NO_LIMIT else limit
        )
        assert for_players(ruleset.get("bank_size"), players) == (
            "unlimited" if bank == 99999 else bank
        )


@needs_records
@pytest.mark.parametrize("title", [title for title in SITE if SITE[title].get("trains")])
def test_trains_and_phases_agree_with_the_site(title):
    site = SITE[title]
    ruleset = ours(title, site["figures_for_players"])
    for train in site["trains"]:
        held = ruleset.get("trains")[train["name"]]
        assert held["price"] == train["price"]
        if train["name"] == "2" and ruleset.id in MINORS_TRAINS:
            held = {"count": held["count"] + MINORS_TRAINS[ruleset.id]}
        assert held["count"] == train["count"] or (
            held["count"] == "unlimited" and train["count"] >= STAND_IN
        )
    colors = {name: phase["tile_colors"] for name, phase in ruleset.get("phases").items()}
    assert list(colors.items()) == [
        (phase["name"], phase["tile_colors"]) for phase in site["phases"]
    ]
