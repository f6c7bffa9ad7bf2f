"""Starts a title or an option, with its tests and the schemas that an editor needs."""

import json
import os
import re
from pathlib import Path
from typing import Any

from rules18xx.compiler.load import open_title
from rules18xx.compiler.problems import Problem, UnreadableError, quoted, usage_error
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.editor import ruleset_schema, scenario_schema
from rules18xx.compiler.text.nodes import name_key
from rules18xx.compiler.text.paths import seen_from
from rules18xx.engine.frozen import frozen
from rules18xx.folders import add_files
from rules18xx.operations import starter
from rules18xx.operations.scenarios import run_scenarios

RULESET_SCHEMA, SCENARIO_SCHEMA = "ruleset.schema.json", "scenario.schema.json"


@frozen
class NewResult:
    """`spec` names the new ruleset. `files` leaves out any schema that was already there."""

    spec: str
    ruleset: str
    tests: str
    files: tuple[str, ...]

    def to_json(self) -> dict[str, object]:
        plain = {key: getattr(self, key) for key in ("spec", "ruleset", "tests")}
        return {**plain, "files": list(self.files)}


def new(
    name: str | os.PathLike[str], extends: str | os.PathLike[str], *, option: bool = False
) -> NewResult:
    """Writes NAME.yaml and NAME.test.yaml, which may lie in a folder. It never overwrites.

    With `option`, the file is an option for `extends` rather than a title that starts from it.
    """
    resolver = open_title(extends)
    parent = resolver.resolve()
    folder, id_ = _place(os.fspath(name), parent)
    file, tests = folder / f"{id_}.yaml", folder / f"{id_}.test.yaml"
    for path in (file, tests):
        if os.path.lexists(path):
            message, advice = "this file exists already", "choose another name, or remove it"
            raise UnreadableError(Problem("error", "exists", message, str(path), help=advice))

    title = seen_from(folder, resolver.spec.title) if resolver.spec.by_path else parent.id
    head: dict[str, Any] = {"titles": [parent.id]} if option else {"extends": title}
    extras = [e if isinstance(e, str) else seen_from(folder, e) for e in resolver.spec.extras]
    fixed = starter.chosen_rules(resolver, parent) if extras and not option else {}
    spec = "+".join([title, *extras, file.name]) if option else file.name
    scenarios = [
        {"name": scenario["name"], "ruleset": spec} | scenario
        for scenario in starter.first_scenarios(parent)
        if run_scenarios(scenario, title=parent).passed
    ]
    texts = {
        file: starter.ruleset_text(id_, parent, head, fixed, RULESET_SCHEMA),
        tests: starter.tests_text(scenarios, SCENARIO_SCHEMA),
    }
    for schema_name, build in (
        (RULESET_SCHEMA, ruleset_schema),
        (SCENARIO_SCHEMA, scenario_schema),
    ):
        if not os.path.lexists(folder / schema_name):
            texts[folder / schema_name] = json.dumps(build(), separators=(",", ":")) + "\n"
    add_files(folder, {path.name: text for path, text in texts.items()})
    own = f"{parent.spec}+{file}" if option else str(file)
    return NewResult(own, str(file), str(tests), tuple(map(str, texts)))


def _place(name: str, parent: Ruleset) -> tuple[Path, str]:
    folder, file = os.path.split(name)
    id_ = re.sub(r"(?i)\.ya?ml$", "", file)
    if "\0" in folder or not re.fullmatch(r"\w([\w -]{0,78}\w)?", id_):
        message = f"{quoted(id_)} cannot name a ruleset"
        advice = "use letters, digits and hyphens, such as quick-1889"
        raise usage_error(message, advice)
    if name_key(id_) == name_key(parent.id):
        message = f"{quoted(id_)} is the name of the title that it would build on"
        raise usage_error(message, "choose another name")
    return Path(folder), id_
