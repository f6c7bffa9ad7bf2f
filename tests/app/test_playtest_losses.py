"""Whatever goes wrong in a playtest, the games that were played are kept and the user is told."""

import json
import logging
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from command_line import run
from playtests import QUICK, interrupted

from rules18xx.compiler.problems import InputError
from rules18xx.operations.playtest import playtest
from rules18xx.playtesting import pools
from rules18xx.reports.playtests.results import PlaytestResult

pytestmark = pytest.mark.usefixtures("journals")


def already_played(**options):
    heard = []

    def stop(done):
        heard.append(done)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        playtest(QUICK, progress=stop, **options)
    return heard[0]


@pytest.mark.parametrize(
    ("flag", "name"),
    [("-o", "file/a.html"), ("-o", "file/a.csv"), ("-o", "folder.html"), ("--save", "file")],
)
def test_a_place_that_cannot_be_written_is_refused_before_any_game(
    write, tmp_path, journals, flag, name
):
    write("file", "in the way")
    (tmp_path / "folder.html").mkdir()
    done = run("playtest", QUICK, "--games", 1000, flag, tmp_path / name)
    assert (done.exit_code, journals()) == (2, [])
    assert "cannot write" in done.stderr


def test_a_page_that_fails_at_the_end_leaves_the_printed_result(tmp_path, monkeypatch):
    page = tmp_path / "report.html"
    monkeypatch.setattr(PlaytestResult, "to_html", lambda _: page.mkdir() or "")
    done = run("playtest", QUICK, "--games", 1, "-o", page, "--format", "json")
    assert (done.exit_code, json.loads(done.stdout)["games"]) == (2, 1)
    assert "cannot write" in done.stderr


def test_a_shorter_run_leaves_the_games_of_a_longer_one(journals):
    interrupted(2, QUICK, games=4)
    assert [playtest(QUICK, games=games).games for games in (1, 3)] == [1, 3]
    assert already_played(games=4) == 3
    playtest(QUICK, games=4)
    assert not journals()


def test_a_journal_line_of_the_wrong_type_is_told_of_and_played_again(journals, tmp_path):
    whole = playtest(QUICK, games=2, csv=tmp_path / "whole.csv")
    interrupted(2, QUICK, games=2, csv=tmp_path / "resumed.csv")
    assert not (tmp_path / "resumed.csv").exists()
    (journal,) = journals()
    before, _, after = journal.read_text("utf-8").rpartition('"cycles": ')
    journal.write_text(f'7\n{{"a": 1, "b": 2}}\nnull{before}"cycles": "x", "y": {after}', "utf-8")
    resumed = playtest(QUICK, games=2, csv=tmp_path / "resumed.csv")
    assert resumed == whole
    assert "skipped 4 damaged lines" in resumed.notices[0]
    assert (tmp_path / "resumed.csv").read_bytes() == (tmp_path / "whole.csv").read_bytes()


def test_two_runs_that_share_a_folder_keep_both_their_games(tmp_path):
    folder = tmp_path / "games"
    playtest(QUICK, games=1, save=folder)
    first = (folder / "game-1.json").read_bytes()
    assert playtest(QUICK, games=1, save=folder).notices == ()
    done = run("playtest", QUICK, "--games", 1, "--players", 2, "--save", folder)
    assert "game-1_2.json" in done.stderr
    assert (folder / "game-1.json").read_bytes() == first
    assert len(json.loads((folder / "game-1_2.json").read_bytes())["players"]) == 2


def test_a_saved_game_that_is_deleted_before_a_resume_is_saved_again(tmp_path):
    interrupted(2, QUICK, games=3, save=tmp_path)
    game = tmp_path / "game-1.json"
    text = game.read_bytes()
    game.unlink()
    result = playtest(QUICK, games=3, save=tmp_path)
    assert (result.games, game.read_bytes()) == (3, text)
    assert "played 1 seed again" in result.notices[0]
    assert len(list(tmp_path.glob("game-*.json"))) == 3


@contextmanager
def dask_process(*arguments, has_package=True):
    hide = "" if has_package else "import sys; sys.modules['rules18xx'] = None; "
    code = f"{hide}from dask.__main__ import main; main()"
    command = [sys.executable, "-c", code, *arguments, "--host", "127.0.0.1", "--no-dashboard"]
    command += ["--dashboard-address", "127.0.0.1:0"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_cluster_that_lacks_the_package_or_loses_its_worker(tmp_path, monkeypatch):
    pytest.importorskip("distributed")
    file = tmp_path / "scheduler.json"
    with dask_process("scheduler", "--port", "0", "--scheduler-file", file, has_package=False):
        deadline = time.monotonic() + 120
        while not (file.exists() and file.read_bytes().endswith(b"}")):
            assert time.monotonic() < deadline
            time.sleep(0.1)
        address = json.loads(file.read_bytes())["address"]
        worker = ("worker", address, "--no-nanny", "--nthreads", "1")
        monkeypatch.setattr(pools, "_PATIENCE", 120)
        with (
            dask_process(*worker, has_package=False),
            pytest.raises(InputError, match="a worker lacks this release"),
        ):
            playtest(QUICK, games=1, scheduler=address)
        with dask_process(*worker) as process:

            def kill_after_two(done):
                if done == 2:
                    process.kill()
                    monkeypatch.setattr(pools, "_PATIENCE", 0.5)

            with pytest.raises(InputError, match="lost all its workers"):
                playtest(QUICK, games=50, scheduler=address, progress=kill_after_two)
    assert already_played(games=50) >= 2


def test_the_tracebacks_that_dask_logs_are_kept_from_the_user():
    logger = logging.getLogger("distributed.client")
    with pools._unlogged():
        assert not logger.isEnabledFor(logging.ERROR)
    assert logger.isEnabledFor(logging.ERROR)
