"""A pytest plugin that collects `*.test.yaml`. Every pytest run loads it, so it imports late."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from rules18xx.compiler.problems import InputError
    from rules18xx.compiler.text.documents import Document
    from rules18xx.operations.scenarios import Runner


def pytest_collect_file(parent: pytest.Collector, file_path: Path) -> pytest.Collector | None:
    # Other tools name their files this way too, and a scenario has one of these keys.
    if file_path.name.lower().endswith((".test.yaml", ".test.yml")) and file_path.is_file():
        text = file_path.read_bytes().replace(b"\0", b"").lower()
        if not text.strip() or any(key in text for key in (b"ruleset", b"given", b"then")):
            return ScenarioFile.from_parent(parent, path=file_path)
    return None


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
