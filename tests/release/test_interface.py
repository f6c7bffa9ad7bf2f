"""The public interface, as interface.yaml and added.yaml record it. A release may only add."""

import inspect
import re
import shutil
from pathlib import Path

import pytest
import typer
import yaml
from command_line import run, run_json

import rules18xx
from rules18xx.cli import build_app

HERE = Path(__file__).parent


def with_additions(pinned, added):
    """Mappings gain keys, lists items and signatures last arguments. Nothing can be replaced."""
    if isinstance(pinned, str) and isinstance(added, list):
        assert all("=" in each for each in added), "an added argument needs a default"
        return f"{pinned[:-1]}, {', '.join(added)})"
    if isinstance(pinned, dict) and added:
        return added | {key: with_additions(each, added.get(key)) for key, each in pinned.items()}
    return pinned + added if isinstance(pinned, list) and added else pinned


PINNED = with_additions(
    *(yaml.safe_load((HERE / name).read_text("utf-8")) for name in ("interface.yaml", "added.yaml"))
)
COMMANDS = typer.main.get_command(build_app()).commands


def plain_signature(function):
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return str(signature.replace(parameters=bare, return_annotation=signature.empty))


def assert_shape(data, shape, place="the output"):
    """In a shape, `*` stands for any id, a list for each of its items, and null for any value."""
    if shape is None:
        return
    items = [item for item in (data if isinstance(data, list) else [data]) if item is not None]
    assert items, f"{place} is empty, so this example cannot pin its keys"
    if "*" in shape:
        items = [{"*": list(item.values())} for item in items]
    assert all(set(item) == set(shape) for item in items), (place, items[0])
    for key, inner in shape.items():
        values = [item[key] for item in items]
        flat = [each for v in values for each in (v if isinstance(v, list) else [v])]
        assert_shape(flat, inner, f"{place}.{key}")


def test_the_public_names():
    assert sorted(rules18xx.__all__) == sorted([*PINNED["functions"], *PINNED["classes"]])
    assert dir(rules18xx) == sorted(rules18xx.__all__)


@pytest.mark.parametrize(("name", "signature"), PINNED["functions"].items())
def test_a_function_keeps_its_arguments(name, signature):
    assert plain_signature(getattr(rules18xx, name)) == signature


@pytest.mark.parametrize(("name", "members"), PINNED["classes"].items())
def test_a_class_keeps_its_members(name, members):
    holder = rules18xx.InputError([]) if name == "InputError" else getattr(rules18xx, name)
    assert [member for member in members if not hasattr(holder, member)] == []


def test_the_api_page_promises_the_same():
    page = (HERE.parents[1] / "docs/api.md").read_text("utf-8")
    assert dict(re.findall(r"(?m)^\| `(\w+)(\(.*\))` \|", page)) == PINNED["functions"]
    rows = re.findall(r"(?m)^\| `([A-Z]\w+)` \|(.*)$", page)
    listed = {name: set(re.findall(r"`(\w+)`", cells)) for name, cells in rows}
    pinned = {name: set(members) for name, members in PINNED["classes"].items()}
    assert listed | {"InputError": {"problems"}} == pinned


def test_the_commands_and_their_flags():
    flags = {
        name: sorted(flag for each in command.params for flag in each.opts if flag[0] == "-")
        for name, command in COMMANDS.items()
    }
    common = ["--format", "--rulesets"]
    assert flags == {name: sorted(own + common) for name, own in PINNED["flags"].items()}


def test_every_command_has_its_json_pinned():
    # `serve` never returns, so tests/web reads its address from a process of its own.
    assert {line.split()[0] for line in PINNED["json"]} == set(COMMANDS) - {"serve"}


@pytest.mark.parametrize(("line", "shape"), PINNED["json"].items(), ids=list(PINNED["json"]))
def test_a_command_keeps_its_json_keys(line, shape, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(HERE / "format1", tmp_path / "work"))
    Path("wrong.yaml").write_text("extends: 1830\nbank: 5\n", "utf-8")
    Path("wrong.test.yaml").write_text(
        "name: Wrong\nruleset: 1830\nthen: {rules: {bank_size: 1}}\n", "utf-8"
    )
    assert_shape(run_json(*line.split()), shape)


def test_version_and_completion():
    assert re.fullmatch(r"rules18xx \d+\.\d+\.\d+\n", run("--version").stdout)
    assert "--install-completion" in run("--help").stdout
