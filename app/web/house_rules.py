"""Saves a changed rule as a short ruleset that extends another."""

from dataclasses import replace
from typing import Any

import yaml

from rules18xx.compiler.load import load, open_title
from rules18xx.compiler.problems import InputError, Problem, usage_error
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.forms import Schema, child_schema, form_of
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.compiler.text.yaml_writer import as_yaml
from rules18xx.operations.check import check
from rules18xx.web.folder import Folder, file_stem
from rules18xx.web.rule_forms import ABSENT
from rules18xx.writing import draft_in, write_file

_DELETE = {"delete": True}


def split(folder: Folder, spec: str) -> tuple[str, list[str]]:
    """A SPEC's title, and its modes and options."""
    parsed = open_title(folder.spec(spec)).spec
    return folder.shown(parsed.head), [folder.shown(extra) for extra in parsed.extras]


def parent_of(folder: Folder, title: str) -> str | None:
    """The title or file that this one extends."""
    opened = open_title(folder.spec(title))
    parent: str | None = opened.title.head.get("extends")
    if parent and (beside := opened.spec.title.parent / parent).is_file():
        return folder.shown(beside)
    return parent


def is_ours(folder: Folder, title: str) -> bool:
    """Whether this is a house rule that was saved here, and so can take more."""
    return title.endswith(".yaml") and folder.wrote(title)


def current(ruleset: Ruleset, key: str) -> Any:
    """The value that a form starts from."""
    return ruleset.at_some_count().get(key, ABSENT)


def save(folder: Folder, spec: str, players: int | None, key: str, value: Any, name: str) -> str:
    """Writes the change if the rules then stand, and gives the SPEC that has it."""
    title, extras = split(folder, spec)
    if not (stem := file_stem(name)):
        raise usage_error("give the house rule a name")
    file, schema = f"{stem}.yaml", vocabulary()[key].schema
    before = current(folder.ruleset(spec, players), key)
    if patch(schema, before, value) is ABSENT:
        raise usage_error("nothing was changed")
    is_addition = file == title and is_ours(folder, title)
    data = {"id": stem, "extends": title}
    if is_addition:
        data = yaml.safe_load(folder.path(title).read_text(encoding="utf-8"))
        before = current(folder.ruleset("+".join([data["extends"], *extras]), players), key)
    data.pop(key, None)
    if (change := patch(schema, before, value)) is not ABSENT:
        data[key] = change
    _try_out(folder, as_yaml(data), file, extras, players, key, value)
    folder.write(file, as_yaml(data), new=not is_addition)
    return "+".join([file, *extras])


def patch(schema: Schema, old: Any, new: Any) -> Any:
    """The least that a child must write to turn its parent's value into another."""
    if new is ABSENT:
        return ABSENT if old in (ABSENT, None, "") else _DELETE
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return ABSENT if old == new else new
    form = form_of(schema, new) or {}
    if old.get("kind") != new.get("kind") or form_of(schema, old) not in (form, None):
        return {"replace": True, **new}
    parts = {
        key: patch(child_schema(form, key), old.get(key, ABSENT), new.get(key, ABSENT))
        for key in new | old
    }
    return {key: part for key, part in parts.items() if part is not ABSENT} or ABSENT


def _try_out(
    folder: Folder,
    text: str,
    file: str,
    extras: list[str],
    players: int | None,
    key: str,
    value: Any,
) -> None:
    """Raises InputError if the file has a mistake, or if a mode or option undoes its change."""
    draft = draft_in(folder.root).with_suffix(".yaml")
    write_file(draft, text)
    try:
        spec = folder.spec("+".join([draft.name, *extras]))
        errors = [p for p in check(spec, players=players).problems if p.severity == "error"]
        if errors:
            raise InputError(_renamed(problem, str(draft), file) for problem in errors)
        ruleset = load(spec, players)
    finally:
        draft.unlink()
    rule = ruleset.rules.get(key)
    is_kept = current(ruleset, key) == value or not rule or rule.origin.file == str(draft)
    if not is_kept and rule and rule.origin.via in (ruleset.mode, *ruleset.options):
        message = f'"{rule.origin.via}" sets this rule too, and would undo the change'
        raise usage_error(message, "choose another mode, or play without that option")


def _renamed(problem: Problem, old: str, new: str) -> Problem:
    return replace(
        problem,
        file=new if problem.file == old else problem.file,
        message=problem.message.replace(old, new),
        help=problem.help and problem.help.replace(old, new),
    )
