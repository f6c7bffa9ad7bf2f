"""The server keeps to this computer, its own pages, its folder and its own files."""

import json
import subprocess
import sys
from contextlib import contextmanager

import pytest
from command_line import run
from served import put_game

import rules18xx
from rules18xx.web.folder import MANIFEST
from rules18xx.web.server import MOST_BYTES, create_app, listening

MARKUP = "<img src=x onerror=alert(1)>"
SECRET = "extends: 1889\nname: Hushed\nhushed_key: 1\n"
NEW_GAME = {"spec": "1889", "player": ["Ann", "Ben"], "seat": ["person", "person"]}
PASS = json.dumps({"action": "pass", "by": "Ann"})
SIXTY = {"form:[]": "0", "was:[]": "0", "text:[]": "60", "save": ""}


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_it_listens_only_on_this_computer(folder):
    server = listening(create_app(folder), 0)
    assert server.socket.getsockname()[0] == "127.0.0.1"
    server.task_dispatcher.shutdown()
    server.close()


def test_a_port_in_use_and_a_missing_folder_are_explained(folder, address):
    port = address.rpartition(":")[2]
    assert "cannot listen on port" in run("serve", folder, "--port", port, "--no-browser").stderr
    assert "no such folder" in run("serve", folder / "absent", "--no-browser").stderr


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "table.example"},
        {"Host": "127.0.0.1.example"},
        {"Origin": "http://table.example"},
        {"Origin": "http://127.0.0.1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
        {"Sec_Fetch_Site": "same-site"},
    ],
    ids=str,
)
def test_another_host_or_origin_is_refused(visitor, folder, headers):
    assert visitor.get("/stamp", **headers).status == 403
    assert visitor.post("/games", NEW_GAME, **headers).status == 403
    assert files(folder) == {}


def test_a_change_needs_its_own_origin(visitor):
    assert visitor.post("/games", NEW_GAME, Origin=None).status == 403
    assert visitor.post("/games", NEW_GAME).status == 303


@pytest.mark.parametrize(
    "spec",
    [
        "../secret.yaml",
        "{outside}/secret.yaml",
        "link.yaml",
        "linked/secret.yaml",
        "1889+../secret.yaml",
        "child.yaml",
        "including.yaml",
        "../bare",
    ],
)
def test_no_ruleset_is_read_from_outside(visitor, folder, write, spec):
    write("secret.yaml", SECRET), write("bare", SECRET)
    write("club/child.yaml", "extends: ../secret.yaml\n")
    write("club/including.yaml", "extends: 1889\ninclude: [link.yaml]\n")
    (folder / "link.yaml").symlink_to(folder.parent / "secret.yaml")
    (folder / "linked").symlink_to(folder.parent)
    spec = spec.format(outside=folder.parent).replace("../bare", str(folder.parent / "bare"))
    answer = visitor.get(f"/rules?spec={spec.replace('+', '%2B')}")
    assert "outside the folder" in answer.text
    assert "hushed" not in answer.text.lower()


def test_no_game_is_read_from_outside(visitor, folder, write):
    write("secret.yaml", SECRET)
    write("game.json", '{"ruleset": "1889", "players": ["Hushed", "Ben"], "actions": []}')
    write("club/own.json", '{"ruleset": "../secret.yaml", "players": ["A", "B"], "actions": []}')
    (folder / "link.json").symlink_to(folder.parent / "game.json")
    for path in ("/game/../game.json", "/game/link.json", "/file/link.json", "/game/own.json"):
        answer = visitor.get(path)
        assert (answer.status, "outside the folder" in answer.text) == (400, True)
        assert "hushed" not in answer.text.lower()


def test_nothing_is_written_outside(visitor, folder, tmp_path):
    (folder / "1889-game-1.json").symlink_to(tmp_path / "game.json")
    (folder / "mine.yaml").symlink_to(tmp_path / "mine.yaml")
    assert visitor.post("/games", NEW_GAME).location == "/game/1889-game-2.json"
    rule = "/rule/float_percent?spec=1889"
    assert "outside the folder" in visitor.post(rule, SIXTY | {"name": "mine"}).text
    assert "spec=up.yaml" in visitor.post(rule, SIXTY | {"name": "../up"}).location
    (folder / MANIFEST).unlink()
    (folder / MANIFEST).symlink_to(tmp_path / "manifest.json")
    assert "is a link" in visitor.post("/games", NEW_GAME).text
    assert [path.name for path in tmp_path.iterdir()] == ["club"]


def test_a_file_that_it_did_not_write_is_left_alone(visitor, folder, write):
    write("club/mine.yaml", "extends: 1889\nbank_size: 6000\n")
    write(
        "club/theirs.json",
        '{"format": 2, "ruleset": "1889", "players": ["Ann", "Ben"], "actions": []}',
    )
    before = files(folder)
    for spec in ("1889", "mine.yaml"):
        answer = visitor.post(f"/rule/float_percent?spec={spec}", SIXTY | {"name": "mine"})
        assert "mine.yaml already exists" in answer.text
    stamp = (folder / "theirs.json").stat().st_mtime_ns
    assert (
        visitor.post("/game/theirs.json", {"action": PASS, "version": f"1-{stamp}"}).status == 409
    )
    assert files(folder) == before


def test_its_own_file_is_left_alone_once_edited(visitor, folder):
    path = visitor.post("/games", NEW_GAME).location
    version, file = visitor.version(path), folder / "1889-game-1.json"
    file.write_text(edited := file.read_text().replace("Ben", "Bea"))
    assert visitor.post(path, {"action": PASS, "version": version}).status == 409
    assert file.read_text() == edited


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" " * MOST_BYTES, "the limit is 5 MB"),
        (b"\x89PNG\0\0", "not a text file"),
        (b'{"title": "1889"}', "not a game exported from 18xx.games"),
        (b'{"ruleset": "1835", "players": ["A", "B", "C"], "actions": []}', "1835"),
        (b'{"ruleset": "1889", "players": [', "line 1"),
    ],
    ids=["large", "picture", "no-game", "unplayable", "cut-short"],
)
def test_a_bad_upload_is_explained_and_not_kept(visitor, folder, data, message):
    answer = visitor.upload("game.json", data)
    assert answer.status in (400, 413)
    assert message in answer.text
    assert files(folder) == {}


def test_names_are_shown_as_text(visitor, write):
    rules = {"extends": "1889", "name": MARKUP, "privates": {"TR": {"name": MARKUP}}}
    write("club/<b>.yaml", json.dumps(rules | {"corporations": {"AR": {"name": MARKUP}}}))
    game = visitor.post("/games", NEW_GAME | {"spec": "<b>.yaml", "player": [MARKUP, "Ben"]})
    visitor.play(game.location, action=json.dumps({"action": "pass", "by": MARKUP}))
    pages = [
        "/rules?spec=<b>.yaml",
        "/rule/privates?spec=<b>.yaml",
        "/compare?spec=<b>.yaml&spec=1889",
    ]
    for path in (game.location, f"{game.location}?at=1", *pages):
        text = visitor.get(path).text
        assert "&lt;img" in text
        assert "<img" not in text and "<b>.yaml" not in text


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"player": ["Ann", "Ann"]}, "the name is in use"),
        ({"player": ["Ann", " "]}, "each player needs a name"),
        ({"player": ["Ann"]}, "player"),
        ({"seed": "soon"}, "seed must be a whole number"),
        ({"spec": "nonesuch"}, "no title is named"),
        ({"spec": ""}, "name a title"),
    ],
)
def test_a_bad_new_game_is_explained(visitor, folder, form, message):
    answer = visitor.post("/games", NEW_GAME | form)
    assert (answer.status, message in answer.text, files(folder)) == (400, True, {})


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ("[", "not a move"),
        ('{"action": "fly", "by": "Ann"}', "not a move"),
        (
            '{"action": "bid", "by": "Ann", "private": "MF", "price": "lots"}',
            "not a possible value",
        ),
        ('{"action": "pass", "by": "Ben"}', "Ann is to decide"),
    ],
)
def test_a_bad_move_is_explained(visitor, folder, action, message):
    path = visitor.post("/games", NEW_GAME).location
    before = files(folder)
    assert message in visitor.play(path, action=action).text
    assert files(folder) == before


@contextmanager
def own_process(folder):
    """Yields the address of `rules18xx serve`, and then kills it without warning."""
    flags = ["--port", "0", "--no-browser", "--format", "json"]
    command = [sys.executable, "-m", "rules18xx", "serve", str(folder), *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            printed = ""
            while "}" not in printed and process.poll() is None:
                printed += process.stdout.readline()
            yield json.loads(printed)["address"].rstrip("/")
        finally:
            process.kill()


def test_a_game_outlives_a_killed_server(folder, visiting):
    path = put_game(folder, "ours.json", rules18xx.load("1889", 2))
    with own_process(folder) as address:
        assert visiting(address).play(path, action=PASS).status == 303
        before = visiting(address).get(path).text
    with own_process(folder) as address:
        assert visiting(address).get(path).text == before
        assert visiting(address).play(path, action=PASS.replace("Ann", "Ben")).status == 303
    assert rules18xx.replay(folder / "ours.json").actions == 2
