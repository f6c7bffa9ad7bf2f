"""Follows docs/tutorial.md in an empty folder, taking its files and commands from the page."""

from pathlib import Path

from manual import ROOT, blocks, follow, steps

import rules18xx

EXAMPLES = ROOT / "examples" / "tutorial"


def test_the_tutorial_works_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))
    commands, written = set(), set()
    for name, language, text in blocks("docs/tutorial.md"):
        if language == "yaml":
            Path(name).write_text(text, "utf-8")
            written.add(name)
            continue
        assert language == "console"
        commands |= {follow(*step) for step in steps(text)}

    assert commands >= {"new", "check", "test", "compare", "playtest"}
    assert {name: Path(name).read_text("utf-8") for name in written} == {
        path.name: path.read_text("utf-8") for path in EXAMPLES.iterdir()
    }
    assert "Norwick" in Path("ferry.svg").read_text("utf-8")
    assert "18Isle" in Path("report.html").read_text("utf-8")
    assert "The bank breaks" in Path("playtest.html").read_text("utf-8")
    assert rules18xx.check(".").problems == ()
