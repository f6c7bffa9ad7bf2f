"""The parts that read the site's logs, and the checker that holds them to its traces."""

import copy
from itertools import pairwise

import pytest
from recorded import SHARED, needs_records, records
from traces import check_trace

from rules18xx import load, replay
from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.build.registry import import_mechanics
from rules18xx.compiler.text.documents import data_document, read_document
from rules18xx.engine.game.actions import ACTIONS
from rules18xx.replaying.export import read_export
from rules18xx.replaying.generator import Generator
from rules18xx.replaying.parts import all_parts


def game(actions=(), **settings):
    players = [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Bob"}]
    data = {"id": "hs_abc_17", "title": "1889", "players": players, "actions": list(actions)}
    return data | {"settings": settings}


def test_every_engine_action_has_a_reader_or_is_not_on_the_site():
    import_mechanics()
    parts = all_parts()
    read = {action for reader in parts.readers for action in reader.yields}
    assert [name for name, kind in ACTIONS.items() if kind not in {*read, *parts.unlogged}] == []


def test_no_two_readers_have_the_same_conditions():
    readers = all_parts().readers
    assert len({(r.kind, r.game, r.entity, r.step, r.when) for r in readers}) == len(readers)


def test_the_generator_picks_and_shuffles_as_the_site_does():
    # From seed 1 it gives 1103527590, 377401575, 662824084 and 1147902781.
    generator = Generator(1)
    assert generator.shuffle("abc") == ["b", "c", "a"]
    assert (generator.pick("0123456789"), generator.count) == ("1", 4)


@pytest.mark.parametrize(("seed", "read"), [(-5, -5), ("-5", -5), (5, 5), ("", 17), (None, 17)])
def test_a_seed_keeps_its_sign(seed, read):
    assert read_export(data_document(game(seed=seed), "game")).seed == read


def test_a_negative_seed_deals_as_its_remainder_does():
    def deal(seed):
        four = {"players": [{"name": name} for name in "ABCD"]}
        return replay(game(seed=seed, optional_rules=["beginner_game"]) | four, log=True).log

    assert deal(-5) == deal(2**31 - 5) != deal(5)


def test_an_empty_optional_rule_means_nothing():
    assert replay(game(optional_rules=[""])).title == "1889"


def test_an_optional_rule_may_have_another_name_here(monkeypatch):
    monkeypatch.setitem(all_parts().options, ("1889", "easy"), ("beginner-game",))
    assert replay(game(optional_rules=["easy"])).title == "1889+beginner-game"


def opening():
    """A two-player game of 1889 in which Ann buys the cheapest private, with its trace."""
    bid = {"id": 1, "type": "bid", "entity": 1, "entity_type": "player", "company": "TR"}
    export = read_export(data_document(game([bid | {"price": 20}]), "game"))
    start = {"round": "Auction", "phase": "2", "next_type": "player", "step": "auction"}
    start |= {"next": "Ann", "bank": 7000 - 840, "cash": {"Ann": 420, "Bob": 420}}
    after = start | {"next": "Bob", "bank": 7000 - 820, "cash": {"Ann": 400, "Bob": 420}}
    return export, [
        {"setup": start | {"seat_order": ["Ann", "Bob"]}},
        after | {"action": 1, "privates": {"TR": "Ann"}, "log": ["Ann buys TR"]},
        {"result": {"Ann": 420, "Bob": 420}, "end_reason": "unfinished"},
    ]


@pytest.mark.parametrize(
    ("line", "change", "words"),
    [
        (1, {"privates": {"TR": "Bob"}}, "privates.TR: ours 'Ann', the site's 'Bob'"),
        (1, {"shares": {"IR": {"Bob": 10, "offering": 90}}}, "shares.IR: ours None"),
        (1, {"next": "Ann"}, "next: ours 'Bob', the site's 'Ann'"),
        (1, {"loans": {"IR": 1}}, "loans"),
        (2, {"end_reason": "bank"}, "end_reason: ours 'unfinished', the site's 'bank'"),
    ],
)
def test_the_checker_shows_what_differs_with_both_logs(line, change, words):
    (export, trace), rules = opening(), build_game(load("1889", 2))
    check_trace(export, rules, trace)
    trace[line] |= change
    with pytest.raises(pytest.fail.Exception) as failure:
        check_trace(export, rules, trace)
    for part in (words, "Action 1", '"company": "TR"', "Ann buys TR", "Ann takes TR"):
        assert part in str(failure.value)


@needs_records
def test_the_checker_waits_for_a_pass_that_only_the_site_asks_for():
    data = copy.deepcopy(read_document(SHARED / "data/games/1889/hs_ewezzuqm_1590014011.json").data)
    trace = records("games/1889/hs_ewezzuqm_1590014011.trace.jsonl.gz")
    at = next(
        n
        for n, (before, after) in enumerate(pairwise(trace[:-1]), 1)
        if before["next_type"] == after["next_type"] == "corporation"
        and before["next"] != after["next"]
    )
    export = read_export(data_document(data, "game"))
    rules = build_game(load("1889", len(export.players)))
    # The site is made to wait once more for the corporation whose turn has just ended.
    by, actions = trace[at - 1]["next"], [dict(each.fields) for each in export.actions]
    waits = [*trace[:at], trace[at] | {"next": by}]
    with pytest.raises(pytest.fail.Exception, match="next: ours"):
        check_trace(export, rules, [*waits, *trace[at + 1 :]])
    actions.insert(at + 1, {"id": 999, "type": "pass", "entity": by, "entity_type": "corporation"})
    export = read_export(data_document({**data, "actions": actions}, "game"))
    check_trace(export, rules, [*waits, trace[at] | {"action": 999}, *trace[at + 1 :]])
