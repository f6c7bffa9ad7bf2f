"""A title in the user's folder is found by any of its names, however the file spells them."""

import pytest

from rules18xx.compiler.catalogue.catalogue import Catalogue


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (b"id: mine\n", "MINE"),
        (b"extends: 1830\n", "file"),
        (b"\xef\xbb\xbfname: My Game\r\nextends: 1830\r\n", "my-game"),
        (b'"Name": "1830: Mine, Too" # a comment\n', "1830 mine too"),
        (b"id: a\naliases:\n\n# old names\n- First\n- Second One\nsummary: x\n", "second one"),
        (b"id: a\naliases: [First,\n  Second]\n", "second"),
        (b"id: a\naliases: [First,\nSecond]\n", "second"),
        (b"id: a\nname: >-\n  Folded\n  Name\n", "folded name"),
        (b"id: a\nsummary: &s Borrowed\nname: *s\n", "borrowed"),
        (b'id: a\nname: "Caf\\u00e9"\n', "cafe"),
        ("id: a\nname: Zürich\n".encode("cp1252"), "zurich"),
        ("id: a\nname: Zürich\n".encode("utf-16"), "zurich"),
        (b"  id: a\n  name: Indented\n", "indented"),
        (b'{"id": "a", "name": "Jason"}', "jason"),
        (b"id: 1830\n", "1830"),
    ],
)
def test_a_name_is_found(tmp_path, monkeypatch, data, name):
    (tmp_path / "file.yaml").write_bytes(data)
    monkeypatch.setenv("RULES18XX_RULESETS", str(tmp_path))
    assert Catalogue().title(name) == tmp_path / "file.yaml"


def test_each_of_our_titles_is_found_by_every_name():
    ours = Catalogue()
    lost = [name for e in ours.titles() for name in e.names if ours.title(name) != e.path]
    assert lost == []
