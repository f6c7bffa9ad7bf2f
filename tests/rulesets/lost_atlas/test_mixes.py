"""Every mix of mode, options and player count; and the options on other titles."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from atlas_table import MODES, OPTIONS, is_legal
from boards import city, plain, position, row, run_of
from command_line import run, run_json

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.resolve.load import Resolver, load
from rules18xx.engine.game import actions as a
from rules18xx.engine.game import play, trains
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.routes.best import best_routes


def values(ruleset):
    return {key: (rule.state, rule.value) for key, rule in ruleset.rules.items()}


@pytest.mark.parametrize(("mode", "players"), MODES)
def test_every_legal_mix_compiles_to_the_same_rules_in_any_order(mode, players, sample):
    resolver, rng = Resolver("lost-atlas"), Random(players)
    mixes = (mix for size in range(len(OPTIONS) + 1) for mix in combinations(OPTIONS, size))
    for options in sample((mix for mix in mixes if is_legal(mode, mix)), 30):
        extras = [mode, *options]
        ruleset = resolver.resolve(players, extras)
        shuffled = resolver.resolve(players, rng.sample(extras, len(extras)))
        assert values(ruleset) == values(shuffled)
        assert build_game(ruleset).players == players


@pytest.mark.parametrize("mode", ["long", "short", "micro"])
def test_every_other_pair_is_refused(mode):
    resolver = Resolver("lost-atlas")
    for options in combinations(OPTIONS, 2):
        if not is_legal(mode, options):
            with pytest.raises(InputError, match="conflicts with"):
                resolver.resolve(3, [mode, *options])


def test_contradictory_options_are_refused_by_name_though_each_alone_is_accepted():
    for option in ("bank-break", "randomized-minors"):
        assert build_game(load(f"lost-atlas+{option}", 4)).players == 4
    with pytest.raises(InputError, match="bank-break conflicts with randomized-minors"):
        load("lost-atlas+randomized-minors+bank-break", 4)


@pytest.mark.parametrize(("mode", "players"), [("long", 2), ("short", 5), ("micro", 4)])
def test_a_mode_refuses_other_player_counts(mode, players):
    with pytest.raises(InputError, match=f"players, not {players}"):
        load(f"lost-atlas+{mode}", players)


@pytest.mark.parametrize(
    ("option", "rules"),
    [
        ("no-local-routes", {"route_min_stops"}),
        ("drop-per-share", {"sale_price_drop"}),
        ("cut-throat", {"route_min_stops", "sale_price_drop"}),
        ("different-destinations", {"destination_revenue"}),
        ("randomized-minors", {"map_building"}),
        ("hostile-mergers", {"merger_decision"}),
        ("headquarters", {"headquarters"}),
        ("bank-break", {"bank_size", "certificate_limit", "bankruptcy", "sequence"}),
        ("custom-map", {"map_source"}),
        ("printed-piles", {"map_building"}),
        ("short", {"trains", "sequence", "map_building"}),
        ("landmarks", {"expansion"}),
        ("solo", {"players", "train_export"}),
        ("micro", {"trains", "train_export", "starting_cash"}),
    ],
)
def test_compare_shows_what_each_option_changes(option, rules):
    report = run_json("compare", "lost-atlas", f"lost-atlas+{option}")
    assert rules <= {difference["rule"] for difference in report["differences"]}


@pytest.mark.parametrize(
    ("option", "players", "words"),
    [
        ("landmarks", 3, "Missing: the effects of 8"),
        ("landmarks+micro", 2, "and 1 in Micro"),
        ("solo", 1, "Missing: how its deck"),
    ],
)
def test_what_is_only_described_says_what_is_missing(option, players, words):
    ruleset = load(f"lost-atlas+{option}", players)
    with pytest.raises(InputError, match=words):
        build_game(ruleset)


def test_the_stated_effects_of_landmarks_on_other_variants_are_recorded():
    report = " ".join(run("compare", "lost-atlas", "lost-atlas+landmarks").stdout.split())
    assert "A Micro Game takes 1 landmark project and no Metropolitan" in report
    assert "bank break takes a larger stack of events" in report


@pytest.mark.parametrize("title", ["1889", "1830"])
def test_portable_options_on_other_titles(title):
    assert "has no effect" in load(f"{title}+drop-per-share").notices[0].message
    with pytest.raises(InputError, match=f'companies merge.", which does not arise in {title}'):
        load(f"{title}+hostile-mergers")
    rules = build_game(load(f"{title}+drop-per-block+local-routes+small-bank", 4))
    assert (rules.shares.drop.per, rules.running.rules.route_min_stops) == ("block", 1)
    assert (rules.bank, build_game(load(f"{title}+large-bank", 4)).bank) == (5000, 20000)


@pytest.mark.parametrize(("option", "exported"), [("+train-export", ("2",)), ("", ())])
def test_train_export_on_1889(option, exported):
    state = play.new_game(build_game(load("1889" + option, 4)))
    while state.cycle < 2:
        legal = play.legal_actions(state)
        play.apply(state, next((bid for bid in legal if isinstance(bid, a.Bid)), legal[-1]))
    assert state.scrapped == exported


@pytest.mark.parametrize(("variant", "earns"), [(True, 320), (False, 400)])
def test_a_variant_reaches_every_rule_that_uses_the_part_it_replaces(write, variant, earns):
    """8-trains replace diesels in what is exported, starts the phase, rusts others and runs."""
    eights = """
        trains:
          D: {delete: true}
          "4": {rusts_on: "8"}
          "8": {price: 1000, count: unlimited, reach: 8}
        phases: {D: {starts_on: "8"}}
    """
    spec = "1830+train-export" + ("+" + write("eights.yaml", eights) if variant else "")
    state = play.set_up(build_game(load(spec, 4)))
    company = next(iter(state.corporations.values()))
    company.trains = ("4",)
    state.depot |= dict.fromkeys("23456", 0)
    fire(state, Event("cycle_ends"))
    assert (company.trains, state.phase.id) == ((), "D")
    company.trains = (trains.next_train(state),)
    line = run_of(position(row(city(40, "X"), *[city(40)] * 9), [plain(2)]))
    fleet = state.rules.running.run(state, company).trains
    assert best_routes(replace(line, trains=fleet)).revenue == earns


def test_a_variant_that_leaves_a_rule_using_the_old_part_is_refused(write):
    careless = write("careless.yaml", 'trains: {D: {delete: true}, "8": {price: 1000, count: 9}}')
    with pytest.raises(InputError, match='there is no train "D"'):
        build_game(load(f"1830+{careless}", 4))
