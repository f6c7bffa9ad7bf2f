"""The playtest command and operation, from the controls to a cluster."""

import json
import socket
import sys
from pathlib import Path

import pytest
from browser import opened
from command_line import run, run_json
from playtests import QUICK, interrupted

from rules18xx.compiler.problems import InputError
from rules18xx.operations.playtest import playtest
from rules18xx.playtesting import jobs, pools

pytestmark = pytest.mark.usefixtures("journals")


def test_a_ruleset_against_its_copy_shows_no_effect(write):
    copy = write("copy.yaml", 'id: copy\nextends: "1889"\n')
    done = run("playtest", copy, "--against", "1889", "--games", 2, "--workers", 1)
    assert done.exit_code == 0
    assert "no detectable effect: every pair of games came out the same" in done.stdout
    assert "Bots are not people" in done.stdout


def test_half_the_bank_makes_1889_clearly_shorter(write):
    half = write("half.yaml", 'id: half\nextends: "1889"\nbank_size: 3500\n')
    data = run_json("playtest", half, "--against", "1889", "--games", 12, "--workers", 1)
    assert data["games"] == sum(data["endings"].values()) == sum(data["base"]["endings"].values())
    assert "operating_rounds" in data["effects"]
    assert data["measures"]["operating_rounds"]["effect"]["high"] < 0


def test_the_number_of_workers_changes_nothing():
    one, two = (run_json("playtest", QUICK, "--games", 5, "--workers", n) for n in (1, 2))
    assert one == two
    assert one != run_json("playtest", QUICK, "--games", 5, "--workers", 1, "--seed", 2)


def test_an_interrupted_run_resumes_even_from_a_torn_journal(journals):
    whole = run_json("playtest", QUICK, "--games", 5, "--workers", 1)
    assert not journals()
    interrupted(3, QUICK, games=5)
    (journal,) = journals()
    journal.write_bytes(journal.read_bytes()[:-20])
    done = run("playtest", QUICK, "--games", 5, "--workers", 1, "--format", "json")
    assert "resuming: 2 of 5" in done.stderr
    assert json.loads(done.stdout) == whole
    assert not journals()


def test_an_edited_ruleset_does_not_resume_from_the_old_games(write):
    text = "id: mine\nextends: lost-atlas\nholding_limit: {}\n"
    interrupted(1, write("mine.yaml", text.format(60)) + "+micro", games=2)
    heard = []
    playtest(write("mine.yaml", text.format(80)) + "+micro", games=2, progress=heard.append)
    assert heard == [0, 1, 2]


def test_a_cache_that_cannot_be_written_does_not_stop_a_run(write, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", write("a-file", "in the way"))
    assert playtest(QUICK, games=1).games == 1


def test_any_game_of_a_run_can_be_saved_and_replayed(write, tmp_path, monkeypatch):
    write("mine.yaml", "id: mine\nextends: lost-atlas\n")
    monkeypatch.chdir(tmp_path)
    playtest("mine.yaml+micro", games=2, seed=7, save="all")
    one = run_json("playtest", "mine.yaml+micro", "--games", 1, "--seed", 1000007, "--save", "one")
    assert Path("one/game-1000007.json").read_bytes() == Path("all/game-1000007.json").read_bytes()
    monkeypatch.chdir(tmp_path / "one")
    replayed = run_json("replay", "game-1000007.json")
    assert {replayed["end"]: 1} == one["endings"]
    assert sum(replayed["result"].values()) == one["measures"]["worth"]["value"]["mean"]


def test_an_illegal_action_in_a_saved_game_is_refused_at_its_line(tmp_path):
    playtest(QUICK, games=1, save=tmp_path)
    path = tmp_path / "game-1.json"
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace("Player 1", "Nobody", 1), encoding="utf-8")
    done = run("replay", path)
    assert done.exit_code == 1
    assert "game-1.json:2" in done.stderr


@pytest.mark.parametrize("width", [390, 1200])
def test_the_page_stands_alone_and_keeps_names_as_text(write, tmp_path, width):
    name = "<script>alert(1)</script>"
    mine = write("mine.yaml", f"id: mine\nname: {name}\nextends: lost-atlas\n") + "+micro"
    page_file = tmp_path / "report.html"
    run("playtest", mine, "--against", QUICK, "--games", 2, "--workers", 1, "-o", page_file)
    with opened(page_file.as_uri(), width) as (page, faults):
        assert name in page.inner_text("h1")
        assert "no detectable effect" in page.inner_text(".verdict")
        assert page.locator("svg[role=img]").count() == 2
        assert not page.locator("script").count()
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert not faults


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["1829"], 1, '"map" is not known in 1829'),
        (["1889", "--against", "1829"], 1, "1829 cannot be played"),
        (["1889", "--players", 9], 1, "9"),
        (["1889", "--games", 0], 2, "--games"),
        (["1889", "--games", 10**21], 2, "at most 1,000,000,000 games"),
        (["1889", "--bots", "strnog"], 2, 'did you mean "strong"'),
        (["1889", "--bots", "strong,quick"], 2, "2 bots are named for 4 players"),
        (["1889", "--at", 5], 2, "--at needs --from"),
        (["1889", "--sweep", "bank_size"], 2, "KEY=V1,V2"),
        (["1889", "--sweep", "bank_sise=1,2"], 2, 'did you mean "bank_size"'),
        (["1889", "--sweep", "bank_size=5,000"], 2, "not 7,000"),
        (["1889", "--sweep", "bank_size=5000,$5000"], 2, "given twice"),
        (["1889", "--sweep", "float_percent=50,500"], 1, "with float_percent=500"),
        (["1889", "-o", "report.pdf"], 2, ".html"),
        (["no-such-title"], 2, "no title is named"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(arguments, status, words):
    done = run("playtest", *arguments)
    assert done.exit_code == status
    assert words in done.stderr


def test_the_player_count_defaults_to_the_nearest_to_four():
    assert playtest(QUICK, games=1).players == 3


def test_a_local_cluster_gives_the_same_results(monkeypatch):
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, **options) as cluster:
        address = cluster.scheduler_address
        spread = run_json("playtest", QUICK, "--games", 4, "--scheduler", address)
        with monkeypatch.context() as patch:
            patch.setattr(jobs, "release_digest", lambda: "another")
            with pytest.raises(InputError, match="lacks this release"):
                playtest(QUICK, games=1, scheduler=address)
    assert spread == run_json("playtest", QUICK, "--games", 4, "--workers", 1)


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(pools, "_PATIENCE", 0.3)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        done = run("playtest", QUICK, "--scheduler", f"127.0.0.1:{silent.getsockname()[1]}")
    assert done.exit_code == 2
    assert "no Dask scheduler answers" in done.stderr


def test_a_cluster_without_the_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "pip install distributed" in run("playtest", QUICK, "--scheduler", "unused").stderr


def test_an_option_that_changes_nothing_is_named():
    notes = run_json("playtest", "1889+drop-per-share", "--games", 1)["notes"]
    assert any("drop-per-share" in note and "no effect" in note for note in notes)
