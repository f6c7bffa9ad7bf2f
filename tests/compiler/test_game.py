"""Whether a ruleset can be played is derived from what it holds."""

from importlib.resources import files

import pytest

from rules18xx.compiler.build.game import build_game, obstacles
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.resolve.load import load


@pytest.mark.parametrize("spec", ["1889", "1889+beginner-game", "1830", "18chesapeake"])
def test_the_classic_titles_are_playable(spec):
    assert obstacles(load(spec)) == []


def test_a_catalogue_title_names_what_it_lacks():
    ruleset = load("1829")
    assert any('"corporations" is not known' in found.message for found in obstacles(ruleset))


def test_18chesapeake_is_a_short_difference_from_1830():
    text = files("rules18xx.rulesets").joinpath("titles/18chesapeake.yaml").read_text("utf-8")
    assert 'extends: "1830"' in text
    assert len(text.splitlines()) < 60
    assert len(load("18chesapeake").get("map")["hexes"]) < len(load("1830").get("map")["hexes"])


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("presidency_in_pool: allowed", 'cannot run "presidency_in_pool"'),
        ("rounds: {stock: {steps: [trade_share]}}", 'did you mean "trade_shares"'),
        ("rounds: {stock: {steps: [track]}}", "the step track belongs in"),
        ("sequence: {cycle: [stok]}", 'there is no round "stok"'),
        ('trains: {"2": {rusts_on: "9"}}', 'there is no train "9"'),
        ("corporations: {AR: {home: Z9}}", 'there is no hex "Z9"'),
        ("corporations: {AR: {home: B5}}", "B5 has no such city"),
        ("privates: {DR: {powers: {exchange: {do: {corporation: XX}}}}}", 'no corporation "XX"'),
        ("events: {x: {when: [always], do: {kind: close_privates}}}", "does nothing with"),
        ("town_upgrades: {replace: true, single: town}", '"town_upgrades.double" is not known'),
        ("certificates: {major: {share: 15}}", "whole numbers of shares"),
    ],
)
def test_a_game_that_cannot_be_built_points_at_the_line(write, rules, words):
    path = write("mine.yaml", f'id: mine\nextends: "1889"\n{rules}\n')
    with pytest.raises(InputError) as caught:
        build_game(load(path, 3))
    assert words in str(caught.value)
    assert (caught.value.problems[0].file, caught.value.problems[0].line) == (path, 3)
