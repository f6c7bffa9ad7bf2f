"""Times this checkout beside release 1, in one run.

Usage: python benchmarks/against_release.py [--runs N] [WORD...]

Only the rows whose names hold a WORD are run. The two releases take turns, so that a busy moment
slows both alike, and each figure is a median in CPU time. Exits with 1 if a row is over its limit.
Needs git, the recorded games, and Unix.
"""

import argparse
import compileall
import math
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

RELEASE = "9cedac5"
CHECKOUT = Path(__file__).resolve().parents[1]
SUBPACKAGES = ("engine", "compiler", "reports", "rulesets", "schemas")

Measure = Callable[[Path], float]
"""CPU seconds for one unit of work, by the package in this folder."""


def command(*arguments: str) -> Measure:
    """A whole process, start-up included."""

    def measure(home: Path) -> float:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        python(home, "-m", "rules18xx", *arguments)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    return measure


def workload(*arguments: str) -> Measure:
    """A function of workloads.py, which times itself."""

    def measure(home: Path) -> float:
        printed = python(home, str(CHECKOUT / "benchmarks" / "workloads.py"), *arguments)
        seconds, units = map(float, printed.split())
        return seconds / units if units else math.nan

    return measure


class Row(NamedTuple):
    """`most` is the limit on the ratio, if any. `then` is what release 1 does, if other work."""

    name: str
    unit: str
    most: float | None
    now: Measure
    then: Measure | None = None


OLDER_GAMES = workload("replay", "older")
OLD_GAMES = workload("bots", "1889")
ROWS = (
    Row("replay, the 17 older games", "action", 1.1, OLDER_GAMES),
    Row("replay, with reading and compiling", "action", 1.1, workload("replay", "older", "all")),
    # A rate of 80% is 1.25 times as long for each action.
    Row(
        "replay, 37 of 1830's and 1846's kin",
        "action",
        1.25,
        workload("replay", "cousins"),
        OLDER_GAMES,
    ),
    Row(
        "replay, 43 with loans and mergers",
        "action",
        1.25,
        workload("replay", "modern"),
        OLDER_GAMES,
    ),
    Row("route search, the recorded positions", "position", 1.1, workload("routes")),
    Row("show 1889", "run", 1.5, command("show", "1889")),
    Row("show a mix of options", "run", 1.5, command("show", "lost-atlas+bank-break")),
    Row("compare 1830 1889", "run", 1.5, command("compare", "1830", "1889", "-o", "a.html")),
    Row("compare 1846 1867", "run", 1.5, command("compare", "1846", "1867", "-o", "a.html")),
    Row("bots, quick games of 1889", "game", 0.5, workload("bots", "1889")),
    Row("bots, the slowest title beside 1889", "game", 10, workload("slowest"), then=OLD_GAMES),
    *(
        Row(f"bots, one strong in {title}", "game", 30, workload("strong", title), then=OLD_GAMES)
        for title in ("1889", "1830", "1846")
    ),
)


def python(home: Path, *arguments: str) -> str:
    environment = os.environ | {"PYTHONPATH": str(home), "XDG_CACHE_HOME": str(home / "cache")}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=home, env=environment, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{' '.join(arguments)} failed in {home.name}:\n{done.stderr}")
    return done.stdout


def installed(source: Path, home: Path) -> Path:
    """Lays a tree out as pip would, with its bytecode compiled."""
    package = shutil.copytree(source / "app", home / "rules18xx")
    for name in SUBPACKAGES:
        shutil.copytree(source / name, package / name)
    compileall.compile_dir(package, quiet=1, force=True)
    return home


def extracted(commit: str, folder: Path) -> Path:
    archive = folder.with_suffix(".zip")
    subprocess.run(["git", "archive", "-o", archive, commit], cwd=CHECKOUT, check=True)
    shutil.unpack_archive(archive, folder)
    return folder


def main() -> int:
    parser = argparse.ArgumentParser(description="Times this checkout beside release 1.")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("words", nargs="*", default=[""])
    asked, missed = parser.parse_args(), False
    with tempfile.TemporaryDirectory() as scratch:
        old = installed(extracted(RELEASE, Path(scratch, "source")), Path(scratch, "release"))
        new = installed(CHECKOUT, Path(scratch, "checkout"))
        print(f"{'CPU milliseconds for each':48} {'release 1':>9} {'checkout':>9} {'ratio':>6}")
        for row in (row for row in ROWS if any(word in row.name for word in asked.words)):
            turns = [((row.then or row.now)(old), row.now(new)) for _ in range(asked.runs)]
            then, now = (1000 * median(side) for side in zip(*turns, strict=True))
            over = row.most is not None and now / then > row.most
            verdict = f"at most {row.most}: {'MISSED' if over else 'met'}" if row.most else ""
            label = f"{row.name} ({row.unit})"
            print(f"{label:48} {then:9.3f} {now:9.3f} {now / then:6.2f}  {verdict}", flush=True)
            missed |= over
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
