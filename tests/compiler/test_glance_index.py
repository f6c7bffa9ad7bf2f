"""A large folder is read once, and its index never hides a change."""

import os
import time

import pytest

from rules18xx.compiler.catalogue import glance_index, glances
from rules18xx.compiler.catalogue.catalogue import Catalogue

COUNT = glance_index.FEWEST_FILES


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "own"
    folder.mkdir()
    for number in range(COUNT):
        (folder / f"t{number}.yaml").write_text(f"name: Title {number}\n")
    monkeypatch.setenv("RULES18XX_RULESETS", str(folder))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return folder


@pytest.fixture
def later(monkeypatch):
    now = time.time_ns
    monkeypatch.setattr(time, "time_ns", lambda: now() + 60 * 10**9)


@pytest.fixture
def read(monkeypatch):
    paths, glance = [], glances.glance
    monkeypatch.setattr(glances, "glance", lambda path: paths.append(path) or glance(path))
    return paths


def test_only_changed_files_are_read_again(folder, later, read):
    assert Catalogue().title("title 7") == folder / "t7.yaml"
    read.clear()
    (folder / "t7.yaml").write_text("name: Renamed Title\n")
    (folder / "t8.yaml").rename(folder / "moved.yaml")
    assert Catalogue().title("renamed title") == folder / "t7.yaml"
    assert Catalogue().title("title 8") == folder / "moved.yaml"
    assert Catalogue().title("title 9") == folder / "t9.yaml"
    assert Catalogue().title("title 7") is None
    assert read == [str(folder / "moved.yaml"), str(folder / "t7.yaml")]


def test_a_replacement_with_the_same_size_and_date_is_seen(folder, later):
    Catalogue().title("title 7")
    old, new = folder / "t7.yaml", folder / "draft"
    new.write_text("name: Other 7\n")
    os.utime(new, ns=(old.stat().st_atime_ns, old.stat().st_mtime_ns))
    new.replace(old)
    assert Catalogue().title("other 7") == old


def test_a_file_that_may_still_be_changing_is_not_remembered(folder, read, monkeypatch):
    written = (folder / "t0.yaml").stat().st_mtime_ns
    monkeypatch.setattr(time, "time_ns", lambda: written)
    for _ in range(2):
        Catalogue().title("title 7")
    assert len(read) == 2 * COUNT


@pytest.mark.parametrize("damage", [lambda data: data[:999], lambda _: b"[1]", lambda _: b"\xff"])
def test_a_damaged_index_is_made_again(folder, later, tmp_path, damage):
    Catalogue().title("title 7")
    (index,) = (tmp_path / "cache").rglob("*.json")
    whole = index.read_bytes()
    index.write_bytes(damage(whole))
    assert Catalogue().title("title 7") == folder / "t7.yaml"
    assert index.read_bytes() == whole


def test_titles_are_found_where_no_index_can_be_kept(folder, later, tmp_path):
    (tmp_path / "cache").write_text("a file in the way")
    assert Catalogue().title("title 7") == folder / "t7.yaml"


def test_a_small_folder_leaves_nothing_in_the_cache(folder, later, tmp_path):
    (folder / "t0.yaml").unlink()
    assert Catalogue().title("title 7") == folder / "t7.yaml"
    assert not (tmp_path / "cache").exists()
