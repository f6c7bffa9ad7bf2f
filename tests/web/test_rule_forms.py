"""Every rule has a form, which gives back what it was given, and saves only what was changed."""

import json

import pytest
import yaml
from werkzeug.datastructures import MultiDict

import rules18xx
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.web.house_rules import current, patch
from rules18xx.web.rule_forms import ABSENT, form_for, value_of


def sent(part):
    """What a browser sends for an untouched form."""
    yield from ((f"{sort}:{part.path}", part.chosen) for sort in ("form", "was"))
    yield f"text:{part.path}", part.text
    for each in part.parts:
        yield from [(f"key:{part.path}", each.key)] * (each.key is not None)
        yield from sent(each)


def filled(spec, key, changes, name="ours"):
    form = MultiDict(sent(form_for(vocabulary()[key].schema, current(rules18xx.load(spec), key))))
    for (sort, *path), value in changes.items():
        form.setlist(f"{sort}:{json.dumps(path)}", value if isinstance(value, list) else [value])
    return form.to_dict(flat=False) | {"name": name, "save": ""}


def test_an_untouched_form_changes_nothing(sample):
    others = sample([title.id for title in rules18xx.titles()], 6)
    for spec in ["1889", "1817", "1822", "lost-atlas", *others]:
        ruleset = rules18xx.load(spec)
        for key, term in vocabulary().items():
            value = current(ruleset, key)
            returned = value_of(term.schema, MultiDict(sent(form_for(term.schema, value))))
            assert patch(term.schema, value, returned) is ABSENT, (spec, key)


def test_every_alternative_of_every_rule_can_be_laid_out():
    for term in vocabulary().values():
        for choice in filter(None, form_for(term.schema, ABSENT).choices):
            value = value_of(term.schema, MultiDict({"form:[]": choice}))
            assert form_for(term.schema, value).chosen == choice, (term.key, value)


@pytest.mark.parametrize(
    ("key", "changes", "written"),
    [
        ("trains", {("text", "6", "count"): "3"}, {"6": {"count": 3}}),
        ("privates", {("key",): ["TR", "MF", "ER", "SMR", "DR", "SIR"]}, {"UTF": {"delete": True}}),
        ("starting_cash", {("text", "4"): "500"}, {"4": 500}),
    ],
)
def test_only_the_change_is_saved(visitor, folder, key, changes, written):
    assert visitor.post(f"/rule/{key}?spec=1889", filled("1889", key, changes)).status == 303
    data = yaml.safe_load((folder / "ours.yaml").read_text())
    assert data == {"id": "ours", "extends": "1889", key: written}


def test_changes_gather_in_one_file(visitor, folder):
    spec = "1889"
    for key, changes in [
        ("trains", {("text", "6", "count"): "3"}),
        ("float_percent", {("text",): "60"}),
        ("trains", {("text", "2", "price"): "90"}),
        ("float_percent", {("text",): "50"}),
    ]:
        form = filled(folder / spec if "." in spec else spec, key, changes)
        assert visitor.post(f"/rule/{key}?spec={spec}", form).status == 303
        spec = "ours.yaml"
    trains = {"2": {"price": 90}, "6": {"count": 3}}
    data = yaml.safe_load((folder / spec).read_text())
    assert data == {"id": "ours", "extends": "1889", "trains": trains}


@pytest.mark.parametrize(
    ("spec", "key", "changes", "message"),
    [
        ("1889", "float_percent", {("text",): "500"}, "at most 100"),
        ("1889", "float_percent", {("text",): "half"}, "ours.yaml, line 3"),
        ("1889", "float_percent", {}, "nothing was changed"),
        ("1889+small-bank", "bank_size", {("text",): "1234"}, "would undo the change"),
    ],
)
def test_a_change_that_cannot_stand_is_not_saved(visitor, folder, spec, key, changes, message):
    path = f"/rule/{key}?spec={spec.replace('+', '%2B')}"
    assert message in visitor.post(path, filled(spec, key, changes)).text
    assert list(folder.iterdir()) == []
