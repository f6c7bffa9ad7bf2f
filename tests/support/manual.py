"""Runs the examples on the manual's pages."""

import io
import re
import shlex
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from pytest import raises

from rules18xx.cli import build_app

ROOT = Path(__file__).resolve().parents[2]
_BLOCKS = re.compile(r"(?ms)(?:`([\w.-]+)`:\n\n)?^```(\w+)\n(.*?)^```$")


def blocks(page):
    """Each fenced block: the file name just before it, if any, its language and its text."""
    return _BLOCKS.findall((ROOT / page).read_text("utf-8"))


def steps(text):
    """Each command of a console block, with the output shown under it."""
    return [step.split("\n", 1) for step in re.split(r"(?m)^\$ ", text)[1:]]


def follow(command, shown):
    """Runs a command. Its output must be as shown, where a line of dots is any lines."""
    program, *arguments = shlex.split(command, comments=True)
    assert program == "rules18xx"
    # One stream for both, so that they mingle as they do in a terminal.
    with redirect_stdout(out := io.StringIO()), redirect_stderr(out), raises(SystemExit) as exit_:
        build_app()(arguments)
    lines = shown.splitlines() or ["..."]
    pattern = "".join("(?:.*\n)*" if line == "..." else re.escape(line) + "\n" for line in lines)
    assert re.fullmatch(pattern, out.getvalue()), f"{command}\n{out.getvalue()}"
    fails = re.search(r"Not OK|FAIL|error\[|rules refuse", shown)
    assert exit_.value.code == bool(fails), f"{command}\n{out.getvalue()}"
    return arguments[0]
