"""The shape of the package, beyond the contracts that import-linter holds it to."""

from importlib.resources import files
from pathlib import Path

import grimp
import networkx
import pytest

PARTS = ("compiler", "engine", "reports")


@pytest.fixture(scope="module")
def graph():
    """Every import that can run, those inside functions too."""
    return grimp.build_graph("rules18xx", exclude_type_checking_imports=True, cache_dir=None)


def test_no_circle_of_imports_at_run_time(graph):
    imports = networkx.DiGraph(
        (module, imported)
        for module in graph.modules
        for imported in graph.find_modules_directly_imported_by(module)
    )
    groups = networkx.strongly_connected_components(imports)
    circles = [networkx.find_cycle(imports.subgraph(group)) for group in groups if len(group) > 1]
    assert circles == []


@pytest.mark.parametrize("part", PARTS)
def test_no_module_is_hidden_from_the_contracts(graph, part):
    """A folder without an __init__.py still imports, but nothing in it would be checked."""
    folder = Path(str(files(f"rules18xx.{part}")))
    steps = (path.relative_to(folder).with_suffix("").parts for path in folder.rglob("*.py"))
    modules = {".".join(("rules18xx", part, *each)).removesuffix(".__init__") for each in steps}
    assert modules - graph.modules == set()
