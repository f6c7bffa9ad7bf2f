"""Follows docs/tutorial.md in an empty folder, taking its files and commands from the page."""

import io
import re
import shlex
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from pytest import raises

import rules18xx
from rules18xx.cli import build_app

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples" / "tutorial"
BLOCKS = re.compile(r"(?ms)(?:`([\w.-]+)`:\n\n)?^```(\w+)\n(.*?)^```$")


def follow(command, shown):
    """Runs a command. Its output must be as shown, where a line of dots is any lines."""
    program, *arguments = shlex.split(command)
    assert program == "rules18xx"
    # One stream for both, so that they mingle as they do in a terminal.
    with redirect_stdout(out := io.StringIO()), redirect_stderr(out), raises(SystemExit) as exit_:
        build_app()(arguments)
    lines = shown.splitlines() or ["..."]
    pattern = "".join("(?:.*\n)*" if line == "..." else re.escape(line) + "\n" for line in lines)
    assert re.fullmatch(pattern, out.getvalue()), f"{command}\n{out.getvalue()}"
    assert exit_.value.code == bool(re.search("Not OK|FAIL", shown)), command
    return arguments[0]


def test_the_tutorial_works_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))
    commands, written = set(), set()
    for name, language, text in BLOCKS.findall((ROOT / "docs/tutorial.md").read_text("utf-8")):
        if language == "yaml":
            Path(name).write_text(text, "utf-8")
            written.add(name)
            continue
        assert language == "console"
        for step in re.split(r"(?m)^\$ ", text)[1:]:
            commands.add(follow(*step.split("\n", 1)))

    assert commands >= {"new", "check", "test", "compare", "playtest"}
    assert {name: Path(name).read_text("utf-8") for name in written} == {
        path.name: path.read_text("utf-8") for path in EXAMPLES.iterdir()
    }
    assert "Norwick" in Path("ferry.svg").read_text("utf-8")
    assert "18Isle" in Path("report.html").read_text("utf-8")
    assert "The bank breaks" in Path("playtest.html").read_text("utf-8")
    assert rules18xx.check(".").problems == ()
