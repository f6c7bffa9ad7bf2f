"""The manual's examples run as written, its links lead somewhere, and its reference is current."""

import doctest
import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest
import typer
import yaml
from command_line import run
from manual import ROOT, blocks, follow, steps
from recorded import SHARED

import rules18xx
from rules18xx.cli import build_app

PAGES = ["README.md", *(f"docs/{path.name}" for path in sorted((ROOT / "docs").glob("*.md")))]
COMMANDS = typer.main.get_command(build_app()).commands


def examples(language):
    """The tutorial's build on one another, so it has a test of its own."""
    found = {
        page: [text for _, kind, text in blocks(page) if kind == language]
        for page in PAGES
        if page != "docs/tutorial.md"
    }
    return [pytest.param(texts, id=page) for page, texts in found.items() if texts]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    for folder in ("examples", "tests/scenarios"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))


@pytest.mark.parametrize("texts", examples("console"))
def test_commands(texts, checkout):
    for text in texts:
        assert steps(text), f"no line starts with $ in {text}"
        for name in re.findall(r"replay (\d+\.json)", text):
            recorded = next((SHARED / "data" / "games").glob(f"*/{name}"), None)
            if recorded is None:
                pytest.skip("the recorded data (../shared/data) is not present")
            shutil.copy(recorded, name)
        for step in steps(text):
            # This is slow, and tests/release runs the very same command.
            if step[0] != "rules18xx site -o site":
                follow(*step)


@pytest.mark.parametrize("texts", examples("yaml"))
def test_yaml(texts, checkout, write):
    for text in texts:
        keys = next(yaml.safe_load_all(text)).keys()
        if "then" in keys:
            assert rules18xx.run_scenarios(write("example.yaml", text)).failed == 0, text
        elif "company" in keys:
            assert rules18xx.routes(write("example.yaml", text)).revenue > 0, text
        elif keys & {"bonuses", "claimed"}:
            whole = Path(
                "examples/positions", "bonuses.yaml" if "bonuses" in keys else "shikoku.yaml"
            )
            position = yaml.safe_load(whole.read_text("utf-8")) | yaml.safe_load(text)
            assert rules18xx.routes(position).revenue > 0, text
        else:
            title = (
                "" if keys & {"id", "extends"} else "lost-atlas+" if "titles" in keys else "1889+"
            )
            result = rules18xx.check(title + write("example.yaml", text))
            assert result.ok, (text, result.problems)


@pytest.mark.parametrize("texts", examples("pycon"))
def test_python_sessions(texts, checkout):
    session = doctest.DocTestParser().get_doctest("\n".join(texts), {}, "page", None, 0)
    outcome = doctest.DocTestRunner().run(session)
    assert outcome.attempted and not outcome.failed


@pytest.mark.parametrize("texts", examples("python"))
def test_python_prints_what_its_comments_say(texts, capsys):
    for text in texts:
        exec(text, {})
        assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", text)


@pytest.mark.parametrize("page", PAGES)
def test_links(page):
    for target, anchor in re.findall(
        r"\]\((?!http)([^)#]*)#?([^)]*)\)", (ROOT / page).read_text("utf-8")
    ):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page_and_gives_the_test_command_of_ci():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page for page in PAGES[1:] if f"({page})" not in readme] == []
    command = blocks("README.md")[1][2].split("&&")[-1].strip()
    assert command in (ROOT / ".ci" / "run").read_text("utf-8").splitlines()


@pytest.mark.parametrize("script", ["make_rules.py", "make_mechanics.py"])
def test_a_generated_page_is_current(script):
    made = runpy.run_path(str(ROOT / "docs" / script))
    assert made["PAGE"].read_text("utf-8") == made["page"](), f"run python docs/{script}"


def test_the_worked_example_is_the_mechanic_as_it_is_written():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    quoted = re.findall(r"(?s)\]\(\.\./([\w/.]+)\).*?```(?:json|py)\n(.*?)```", page)
    assert len(quoted) == 3
    for path, text in quoted:
        assert " ".join(text.split()) in " ".join((ROOT / path).read_text("utf-8").split())


@pytest.mark.parametrize("name", COMMANDS)
def test_help_gives_an_example_that_the_command_accepts(name):
    example = re.search(r"(?s)Example: rules18xx (.*?)\n\n", run(name, "--help").stdout)
    first, *arguments = shlex.split(example[1])
    assert first == name
    assert COMMANDS[name].make_context(name, arguments).params
