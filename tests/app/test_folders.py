"""A folder is written whole or not at all, and other people's files are left alone."""

import json
import os

import pytest

from rules18xx.compiler.problems import UnreadableError
from rules18xx.folders import MANIFEST, write_folder


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.name != MANIFEST)
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_text(encoding="utf-8")
        for path in paths
    }


def test_writing_again_replaces_our_files_and_keeps_the_rest(write, tmp_path):
    write_folder(tmp_path, {"index.html": "old", "titles/gone.html": "old"})
    write("titles/notes.txt", "mine")
    write_folder(tmp_path, {"index.html": "new"})
    assert contents(tmp_path) == {"index.html": "new", "titles": False, "titles/notes.txt": "mine"}


@pytest.mark.parametrize("obstacle", ["index.html", "titles", "titles/a.html/inside"])
def test_a_users_file_in_the_way_stops_everything(write, tmp_path, obstacle):
    write(obstacle, "mine")
    before = contents(tmp_path)
    with pytest.raises(UnreadableError):
        write_folder(tmp_path, {"first.html": "x", "index.html": "x", "titles/a.html": "x"})
    assert contents(tmp_path) == before


@pytest.mark.parametrize("fresh", [True, False])
@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failure_half_way_leaves_what_was_there(tmp_path, monkeypatch, fresh, failure):
    folder = tmp_path / "deep" / "site"
    if not fresh:
        write_folder(folder, {"a.html": "old", "stale.html": "old"})
    before, move = contents(tmp_path), os.replace

    def failing(source, target):
        if target.name == "c.html":
            raise failure
        move(source, target)

    monkeypatch.setattr(os, "replace", failing)
    with pytest.raises((UnreadableError, KeyboardInterrupt)):
        write_folder(folder, {"a.html": "new", "sub/b.html": "new", "c.html": "new"})
    assert contents(tmp_path) == before


def test_a_damaged_list_of_our_files_removes_nothing_outside_the_folder(write, tmp_path):
    outside = write("outside.txt", "mine")
    write(f"site/{MANIFEST}", json.dumps(["../outside.txt", outside, 7]))
    write_folder(tmp_path / "site", {"index.html": "new"})
    assert contents(tmp_path)["outside.txt"] == "mine"
