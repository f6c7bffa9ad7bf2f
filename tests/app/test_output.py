"""Output suits any console and pipe, users' text stays text, and files are written whole."""

import json
import os
import re
import subprocess
import sys
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from command_line import run
from fuzzing import EXAMPLES, ISLE, LOG, ROUND, data_of

from rules18xx.compiler.problems import UnreadableError
from rules18xx.compiler.resolve.load import load
from rules18xx.reports.site.pages import site_files
from rules18xx.writing import write_file

ODD = "Ω<odd a='1'>\"&[red]x[link](y)`*|\x1b[31m\x07{{7*7}}"


def process(*arguments, stdout=subprocess.PIPE, **variables):
    command = [sys.executable, "-m", "rules18xx", *map(str, arguments)]
    return subprocess.run(
        command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | variables
    )


@pytest.mark.parametrize(
    ("variables", "shown"),
    [
        ({"PYTHONIOENCODING": "ascii"}, b"Ete - ?"),
        ({"PYTHONIOENCODING": "cp437"}, "Été - ?".encode("cp437")),
        ({"PYTHONIOENCODING": "", "LC_ALL": "C", "PYTHONUTF8": "0"}, "Été — 四".encode()),
    ],
)
def test_a_console_gets_the_nearest_that_it_can_show(write, variables, shown):
    done = process("show", write("a.yaml", "name: Été — 四"), **variables)
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, shown)


def test_a_closed_pipe_ends_a_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = process("order", ROUND, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_named():
    with open("/dev/full", "w") as full:
        done = process("order", ROUND, stdout=full)
    assert done.returncode == 2
    assert done.stderr.startswith(b"error[unwritable]: cannot write the output")


@pytest.fixture
def odd(write):
    """Files with markup and escapes in every name and note."""
    cited = {"source": ODD, "note": ODD}
    rules = {
        **dict.fromkeys(["id", "name", "summary", "designer", "notice"], ODD),
        "extends": str(ISLE),
        "currency": ODD + "{}",
        "float_percent": {"value": 40, **cited},
        "bank_size": {"value": 2000, **cited},
        "trains": {ODD: {"price": 900, "count": 1, "reach": 6, **cited}},
        "corporations": {ODD: {"name": ODD, "home": "D4", "stations": 2}},
        "privates": {ODD: {"name": ODD, "price": 60, "income": 5}},
        "options": {ODD: {"summary": ODD, "bank_size": 1}, "b": {"bank_size": 2}},
    }
    round_ = json.dumps(data_of(ROUND) | {"name": ODD, "summary": ODD, "market": [[67] * 7] * 7})
    board = json.dumps(data_of(EXAMPLES / "positions/bonuses.yaml") | {"id": ODD})
    inner = json.dumps(ODD)[1:-1]
    texts = {
        "rules": json.dumps(rules),
        "round": round_.replace("PRR", inner),
        "position": re.sub("Red|West|port|2H", lambda _: inner, board),
        "log": json.dumps(LOG).replace("Ann", inner),
        "scenario": json.dumps(
            {"name": ODD, "ruleset": "1830", "then": {"rules": {"currency": ODD}}}
        ),
    }
    return {kind: write(f"{kind}.json", text) for kind, text in texts.items()}


def assert_is_text(page):
    tags = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.extend([tag, *dict(attributes)])
    parser.feed(page)
    assert "odd" not in tags
    assert not re.search("[\x1b\x07]", page)


def test_names_stay_text_in_the_terminal(odd):
    for arguments in [
        ["show", odd["rules"]],
        ["compare", "1830", odd["rules"], "--brief"],
        ["options", odd["rules"]],
        ["order", odd["round"]],
        ["routes", odd["position"]],
        ["replay", odd["log"], "--log"],
        ["test", odd["scenario"]],
        ["check", odd["rules"]],
    ]:
        done = run(*arguments)
        assert "[red]x[link](y)" in done.output, arguments
        assert not re.search("[\x1b\x07]", done.output), arguments


def test_names_stay_text_in_files(odd, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    compare = [
        "compare",
        ISLE,
        odd["rules"],
        "--round",
        odd["round"],
        "--position",
        odd["position"],
    ]
    for name, arguments in {
        "a.html": compare,
        "a.md": compare,
        "b.html": ["compare", ISLE, odd["rules"], "--brief"],
        "c.html": ["options", odd["rules"]],
        "d.html": ["playtest", odd["rules"], "--games", 1, "--workers", 1],
        "a.svg": ["routes", odd["position"]],
    }.items():
        assert run(*arguments, "-o", tmp_path / name).exit_code == 0
        page = (tmp_path / name).read_text(encoding="utf-8")
        assert "&lt;odd" in page
        assert_is_text(page)
    assert "[link](y)" not in (tmp_path / "a.md").read_text(encoding="utf-8")
    ElementTree.parse(tmp_path / "a.svg")


def test_names_stay_text_in_the_site_and_its_file_names(odd):
    files = site_files([load(odd["rules"]), load("1830")])
    assert all(re.fullmatch(r"[a-z0-9_/.-]+", name) for name in files)
    for name in files:
        if name.endswith(".html"):
            assert_is_text(files[name])


def test_a_missing_folder_is_made_and_named(tmp_path):
    done = run("options", "1830", "-o", tmp_path / "new/a.html")
    assert f"in the new folder {tmp_path / 'new'}" in done.stderr


def test_a_place_that_cannot_be_written_is_named(write, tmp_path):
    (tmp_path / "folder.html").mkdir()
    for path, cause in [
        (write("file", "") + "/a.html", "its folder is a file"),
        (tmp_path / "folder.html", "cannot write this file"),
    ]:
        done = run("options", "1830", "-o", path)
        assert done.exit_code == 2
        assert f"{path}: error[unwritable]" in done.stderr
        assert cause in done.stderr


def test_a_failed_write_leaves_the_old_file_and_nothing_else(write, tmp_path, monkeypatch):
    def locked(*_):
        raise PermissionError(13, "Access is denied")

    path = write("a.html", "old")
    monkeypatch.setattr(os, "replace", locked)
    with pytest.raises(UnreadableError, match="open in another program"):
        write_file(path, "new")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
