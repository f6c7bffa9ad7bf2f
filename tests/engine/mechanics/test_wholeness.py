"""Every mechanic is whole. Each failure says what is missing, and where it goes."""

import re
import sys
from collections import Counter
from pathlib import Path

import pytest

from rules18xx.compiler.build import registry
from rules18xx.compiler.schema.forms import alternatives, load_schema
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.bots.habits import all_habits
from rules18xx.engine.game.actions import ACTIONS, EndGame, Pass
from rules18xx.engine.game.state import Note
from rules18xx.replaying.parts import all_parts

ROOT = Path(__file__).parents[3]
PLAYED = {
    name
    for path in ROOT.glob("tests/scenarios/**/*.test.yaml")
    for name in re.findall(r"action: (\w+)", path.read_text("utf-8"))
}
STEPS = registry.steps.all()  # This imports every mechanic, and so every action.


@pytest.mark.parametrize("name", sorted(ACTIONS))
class TestAnAction:
    def test_has_a_bot_habit(self, name):
        known = {Pass, EndGame, *(kind for habit in all_habits() for kind in habit.kinds)}
        assert ACTIONS[name] in known, f"give {name} a @habit in engine/bots/"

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
