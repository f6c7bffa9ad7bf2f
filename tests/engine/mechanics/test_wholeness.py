"""Every mechanic is whole. Each failure says what is missing, and where it goes."""

import re
import sys
from collections import Counter
from pathlib import Path

import pytest
from witness_coverage import keys_read

from rules18xx.compiler.build import registry
from rules18xx.compiler.build.game import try_game
from rules18xx.compiler.build.routes import ROUTE_KEYS
from rules18xx.compiler.cases.scenarios.neutral import neutral_game, settings
from rules18xx.compiler.schema.forms import alternatives, load_schema
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.bots.habits import all_habits
from rules18xx.engine.game.actions import ACTIONS, EndGame, Pass
from rules18xx.engine.game.state import Note
from rules18xx.replaying.parts import all_parts
from rules18xx.reports.witnesses.registry import all_probes

ROOT = Path(__file__).parents[3]
PLAYED = {
    name
    for path in ROOT.glob("tests/scenarios/**/*.test.yaml")
    for name in re.findall(r"action: (\w+)", path.read_text("utf-8"))
}
STEPS = registry.steps.all()  # This imports every mechanic, and so every action.
# Actions that no quick bot takes, each with the reason. docs/playtest.md names them.
LEFT_TO_PEOPLE = {
    "consent": "it is a favour to a rival, given out of turn, and play never waits for it",
    "sell_for_half_share": "a plain sale always raises at least as much",
}


@pytest.mark.parametrize("name", sorted(ACTIONS))
class TestAnAction:
    def test_has_a_bot_habit(self, name):
        known = {Pass, EndGame, *(kind for habit in all_habits() for kind in habit.kinds)}
        has_habit = ACTIONS[name] in known
        assert has_habit != (name in LEFT_TO_PEOPLE), f"give {name} a @habit in engine/bots/"

    def test_has_a_log_reader(self, name):
        parts = all_parts()
        known = {*parts.unlogged, *(kind for reader in parts.readers for kind in reader.yields)}
        advice = "a reader in app/replaying/readers/, or declare it not_on_the_site"
        assert ACTIONS[name] in known, f"give {name} {advice}"

    def test_has_a_scenario(self, name):
        assert name in PLAYED, f"play {name} in a scenario of tests/scenarios/"

    def test_can_be_written_in_a_scenario(self, name):
        move = load_schema("scenario.schema.json")["properties"]["when"]["items"]["oneOf"][0]
        missing = set(ACTIONS[name].__match_args__) - move["properties"].keys()
        assert not missing, f"add {missing} to `when` in schemas/scenario.schema.json"


def test_each_effect_has_both_a_schema_and_a_builder():
    forms = alternatives(load_schema("rules/powers.json#/$defs/effect"))
    written = {kind["const"] for form in forms for kind in alternatives(form["properties"]["kind"])}
    assert written == set(registry.effect.all()), "see schemas/rules/powers.json and @effect"


def test_each_builder_is_registered_for_a_rule_that_exists():
    keys = {*registry.mechanic.all(), *registry.title_powers.all()}
    keys |= {kind.runs for kind in STEPS.values() if kind.runs}
    # This form of `acquisition` has a name of its own, since it must answer after `homes`.
    keys.remove("minor_exchange")
    assert keys <= vocabulary().keys(), "give each a schema in schemas/rules/"


def test_each_mechanic_has_a_builder_of_its_name():
    def names(pattern):
        return {path.stem for path in ROOT.glob(pattern) if not path.name.startswith("__")}

    missing = names("engine/mechanics/*/*") - names("compiler/build/mechanics/*")
    assert not missing, "add each to compiler/build/mechanics/"


def test_no_two_notes_have_one_name():
    modules = [each for name, each in sys.modules.items() if name.startswith("rules18xx.engine")]
    notes = {id(v): v for each in modules for v in vars(each).values() if isinstance(v, Note)}
    names = Counter((note.scope, note.name) for note in notes.values())
    assert len(names) > 20
    assert [name for name, count in names.items() if count > 1] == []


UNWITNESSED = {
    "It lists the pieces in the box or the rounds, which a report shows as they are.": """
        players currency tiles certificates rounds events premade_maps custom_map""",
    "It names one title's hexes, tiles, trains or companies, which the neutral game lacks.": """
        bonuses route_bonuses route_places route_restrictions special_trains route_treasury_income
        removals privates_left_out private_blocks_hex rights availability havens
        consent_hexes barred_upgrades terrain_paid_again track_rewards closed_hexes stubs partitions
        extra_upgrades final_tiles upgrade_rule_exceptions paired_tiles exchange_stations homes
        starting_stations reserved_stations car_ownership leadoff_train leadoff_types
        pool_train_faces barred_rotations reserved_shares trading_opens stations_per_hex
        own_home_tile""",
    "A scenario seats the players itself, and cannot expect a ranking.": """
        seating winner_tie bankrupt_rank""",
    "The answer that runs only follows from receivership, which has a probe.": "presidency_in_pool",
}


def test_each_rule_that_a_builder_reads_has_a_witness_probe():
    exempt = {key for keys in UNWITNESSED.values() for key in keys.split()}
    missing = keys_read() - {*all_probes(), *ROUTE_KEYS, "operating_order", *exempt}
    assert not missing, "give each a probe in reports/witnesses/probes/, or a reason in UNWITNESSED"
    assert exempt.isdisjoint(all_probes()), "a rule with a probe needs no exemption"
    assert exempt | all_probes().keys() <= vocabulary().keys()


def test_the_neutral_game_builds_as_each_probe_needs_it():
    for options in {trying.options for found in all_probes().values() for trying in found}:
        plain, *helped = settings(options)
        assert not try_game(neutral_game(plain, 4), only="players").errors, options
        assert all(neutral_game(each, 4).options for each in helped)
