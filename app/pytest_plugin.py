"""A pytest plugin that collects `*.test.yaml`. Every pytest run loads it, so it imports late."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from rules18xx.compiler.problems import InputError
    from rules18xx.compiler.text.documents import Document
    from rules18xx.operations.scenarios import Runner

_GIVEN = ("game", "round", "position", "corporations")


def pytest_collect_file(parent: pytest.Collector, file_path: Path) -> pytest.Collector | None:
    is_named = file_path.name.lower().endswith((".test.yaml", ".test.yml"))
    if is_named and file_path.is_file() and _holds_scenarios(file_path):
        return ScenarioFile.from_parent(parent, path=file_path)
    return None


def _holds_scenarios(path: Path) -> bool:
    """Other tools name their files this way too, and some use `given`, `when` and `then`."""
    from rules18xx.compiler.problems import InputError
    from rules18xx.compiler.text.documents import read_batch
    from rules18xx.compiler.text.files import read_text

    try:
        return any(_is_scenario(getattr(each, "data", None)) for each in read_batch(path))
    except InputError:
        # A slip of syntax in one of ours must fail, and not vanish from the run.
        with suppress(InputError):
            keys = re.findall(r"(?m)^(?:- |  )?(\w+) *:", read_text(path))
            return _is_scenario(dict.fromkeys(keys))
        return False


def _is_scenario(data: object) -> bool:
    """It names a ruleset, or is given something that only a game of ours has."""
    from rules18xx.compiler.text.nodes import fold

    fields = {fold(key): value for key, value in data.items()} if isinstance(data, dict) else {}
    if "ruleset" in fields:
        return not fields.keys().isdisjoint(("given", "when", "then"))
    given = fields.get("given")
    return isinstance(given, dict) and any(fold(key) in _GIVEN for key in given)


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from rules18xx.compiler.cases.scenarios.reading import scenario_name
        from rules18xx.compiler.problems import printable
        from rules18xx.operations.scenarios import Runner, find_scenarios

        runner = Runner()
        for document in find_scenarios(self.path):
            name = printable(scenario_name(document))
            yield ScenarioItem.from_parent(self, name=name, runner=runner, document=document)


class ScenarioItem(pytest.Item):
    def __init__(self, *, runner: "Runner", document: "Document | InputError", **rest: Any) -> None:
        super().__init__(**rest)
        self._runner, self._document = runner, document

    def runtest(self) -> None:
        from rules18xx.compiler.problems import printable

        result = self._runner.run(self._document)
        if not result.ok:
            pytest.fail(printable(result.explain()), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        row = 0 if isinstance(self._document, Exception) else self._document.root.mark.line - 1
        return self.path, row, self.name
