"""Ids in any letter case and amounts as people write them, in every kind of file."""

import json
import re
from pathlib import Path

import pytest
import yaml
from fuzzing import EXAMPLES, ISLE, LOG, data_of, saved_game, saved_map

import rules18xx
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.resolve.load import load
from rules18xx.engine.track.code import TileCodeError, parse_tile


def values(ruleset):
    return {key: rule.value for key, rule in ruleset.rules.items()}


def recased(data, keep=()):
    """Every key and value with its letter case turned over, but for the fields in `keep`."""
    if isinstance(data, dict):
        return {k.swapcase(): v if k in keep else recased(v, keep) for k, v in data.items()}
    if isinstance(data, list):
        return [recased(item, keep) for item in data]
    return data.swapcase() if isinstance(data, str) else data


@pytest.mark.parametrize("title", ["1830", "1889", "18chesapeake", "lost-atlas"])
def test_a_child_that_restates_its_parent_in_the_other_case_changes_nothing(write, title):
    parent = values(load(title, 4))
    keys = {"trains", "phases", "corporations", "privates", "rounds", "sequence", "events"}
    keys |= {"privates_close", "train_export", "special_tiles", "merger_round", "launch_auction"}
    rules = recased({key: parent[key] for key in keys if parent.get(key)}, keep=("name", "label"))
    child = write("child.json", json.dumps({"extends": title.upper(), **rules}))
    assert values(load(child, 4)) == parent


def test_inherited_references_follow_a_new_spelling(write):
    text = "extends: 1830\ntrains: {replace: true, 4: {rusts_on: D}, d: {price: 1}}"
    ruleset = load(write("a.yaml", text))
    assert ruleset.get("trains")["4"]["rusts_on"] == "d"
    assert ruleset.get("phases")["D"]["starts_on"] == "d"


def test_hexes_and_tile_code_of_an_included_map(write):
    for name in ("isle.yaml", "isle-companies.yaml", "isle-map.yaml"):
        text = (ISLE.parent / name).read_text(encoding="utf-8")
        path = write(name, re.sub(r"\b[A-F][1-7]\b", lambda hex_: hex_[0].lower(), text))
    assert values(load(Path(path).with_name("isle.yaml"))) == values(load(ISLE))


def test_modes_options_and_their_needs(write):
    text = """
        extends: 1830
        modes: {Full: {default: yes}, Quick: {bank_size: 4000}}
        options:
          Late Float: {float_percent: 50}
          sprint: {Requires: {Mode: [QUICK], rules: [Bank Size]}, includes: [late-float]}
        """
    ruleset = load(write("a.yaml", text) + " + SPRINT")
    assert (ruleset.mode, ruleset.get("float_percent")) == ("Quick", 50)


def test_a_saved_map(write):
    typed = recased(saved_map())
    paths = [write(f"{n}.json", json.dumps(data)) for n, data in enumerate([saved_map(), typed])]
    first, second = (rules18xx.make_map(f"lost-atlas+{path}") for path in paths)
    assert second.hexes == first.hexes


@pytest.mark.parametrize("name", ["shikoku", "bonuses", "towns-and-twins"])
def test_a_position(name):
    sample = data_of(EXAMPLES / f"positions/{name}.yaml")
    plain, typed = map(rules18xx.routes, [sample, recased(sample, keep=("company",))])
    assert typed.revenue == plain.revenue > 0
    assert [route.stops for route in typed.routes] == [route.stops for route in plain.routes]
    assert (typed.claimed and typed.claimed.revenue) == (plain.claimed and plain.claimed.revenue)


def test_a_diesel_and_a_group_in_a_position():
    def off(end, group):
        stop = {"kind": "offboard", "revenue": 30, "revenue_by_train": {"D": 90}, "group": group}
        return {"stops": [stop], "track": [[end, "S0"]]}

    hexes = {"a1": off("E4", "Far"), "a3": {"tile": 57, "rotation": 1, "tokens": ["PRR"]}}
    position = {"company": "prr", "trains": ["d"], "layout": "Pointy", "title": "1830"}
    for group, revenue in [("Near", 90 + 20 + 90), ("FAR", 90 + 20)]:
        board = {"hexes": hexes | {"a5": off("e1", group)}}
        assert rules18xx.routes(position | board).revenue == revenue


def test_a_saved_game():
    game = saved_game("1889")
    actions = [recased(action) for action in game["actions"]]
    priced = [a | {"PRICE": f"¥{a['PRICE']}"} if "PRICE" in a else a for a in actions]
    typed = {"Format": 2, "Ruleset": "1889", "players": game["players"], "seed": 1}
    typed["actions"] = priced
    assert rules18xx.replay(typed).result == rules18xx.replay(game).result


def test_a_log(write):
    actions = [{key: recased(value) for key, value in each.items()} for each in LOG["actions"]]
    actions[0] |= {"price": "¥20", "entity": 1.0}
    for text in (json.dumps(LOG | {"actions": actions}), yaml.safe_dump(LOG)):
        replayed = rules18xx.replay(write("log.yml", text))
        assert (replayed.actions, replayed.result) == (7, rules18xx.replay(LOG).result)


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("starting_cash: {2: 1,200, 3: $800}", "starting_cash", {"2": 1200, "3": 800}),
        ("bank_size: {2: $1,000,000}", "bank_size", {"2": 1_000_000}),
        ("starting_cash: {2: 400,3: 300}", "starting_cash", {"2": 400, "3": 300}),
        ("token_costs: [0,40,100]", "token_costs", [0, 40, 100]),
        ("token_costs: [100,110,120]", "token_costs", [100, 110, 120]),
        ('token_costs: [0, "1,100"]', "token_costs", [0, 1100]),
        ("bank_size:\u00a08\u202f000\u200b", "bank_size", 8000),
        ("capitalisation: ＦＵＬＬ", "capitalisation", "full"),
    ],
)
def test_amounts_and_stray_characters(write, text, key, value):
    assert load(write("a.yaml", text)).get(key) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("token_costs: [0, 900, 1,100]", "1,100 could be one amount or two"),
        ("token_costs: [900, 12,500]", "12,500 could be one amount or two"),
        ("token_costs: [8,000]", "8,000 could be one amount or two"),
        ("token_costs: [500,10,050]", "10,050 could be one amount or two"),
        ("trains: {D: {count: 1}, d: {count: 2}}", '"d" is given twice, first as "D"'),
        ("ID: b", '"ID" is given twice'),
    ],
)
def test_what_could_be_read_two_ways_is_refused(write, text, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        load(write("a.yaml", f"id: a\n{text}"))
    assert refusal.value.problems[0].line == 2


def test_a_hex_given_twice_in_a_json_position():
    hexes = {"A1": {"tile": 57}, "a1": {"tile": 9}}
    with pytest.raises(InputError, match="given twice"):
        rules18xx.routes({"company": "A", "trains": [], "layout": "flat", "hexes": hexes})


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        (" City = Revenue: $20 ; Path=A:0, B:_0", "city=revenue:20;path=a:0,b:_0"),
        ("upgrade=cost:1,200,terrain:Mountain", "upgrade=cost:1200,terrain:mountain"),
        ("offboard=revenue:Yellow_30 | Grey_50", "offboard=revenue:yellow_30|gray_50"),
        ("border=edge:1,type:Impassable", "border=edge:1,type:impassable"),
    ],
)
def test_tile_code_as_typed(typed, plain):
    assert parse_tile(typed) == parse_tile(plain) != parse_tile("")


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("city=revenue:20,revenue:30", "given twice"),
        ("offboard=revenue:yelow_30", "colour of a value"),
        ("border=edge:1,type:impassible", "type is one of"),
        ("path=a:0,b:1,terminal:no", "terminal"),
        ("icon=image:port,path=a:0,b:1", "not supported|missing"),
        ("city=revenue:20,loc:1 path=a:0", "missing"),
    ],
)
def test_a_slip_in_tile_code_is_not_passed_over(code, cause):
    with pytest.raises(TileCodeError, match=cause):
        parse_tile(code)
