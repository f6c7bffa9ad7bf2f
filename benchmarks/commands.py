"""How long commands take as whole processes, and how `show` scales with the catalogue.

Usage: python benchmarks/commands.py

Each figure is the median of several runs, after one that is not counted. The commands run from a
copy of the package, compiled as pip would leave it, whose catalogue can be made ten times as large.
Exits with 1 if the CPU time of any misses its target; wall time depends on what else is running.
"""

import compileall
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.resources import files
from pathlib import Path

RUNS = 15
SCALE = 10
AS_FAST = 1.25
"""The most that `show` may slow down with ten times the titles, allowing for noise."""

SUBPACKAGES = ("engine", "compiler", "reports", "rulesets", "schemas")


def copy_package(folder: Path) -> Path:
    package = shutil.copytree(str(files("rules18xx")), folder / "rules18xx")
    for name in SUBPACKAGES:
        shutil.copytree(str(files(f"rules18xx.{name}")), package / name, dirs_exist_ok=True)
    compileall.compile_dir(package, quiet=1)
    return folder


def multiply_titles(source: Path, target: Path) -> None:
    """Writes nine copies of each title, under new ids and names."""
    target.mkdir(exist_ok=True)
    for path in sorted(source.glob("*.yaml")):
        body = re.sub(r"(?m)^(id|name|aliases):.*\n( .*\n)*", "", path.read_text(encoding="utf-8"))
        for number in range(1, SCALE):
            id_ = f"{path.stem}-copy-{number}"
            head = f"id: {id_}\nname: {path.stem} Copy {number}\n"
            (target / f"{id_}.yaml").write_text(head + body, encoding="utf-8")


def run(home: Path, arguments: list[str]) -> tuple[float, float]:
    """CPU and wall seconds. Windows does not report a child's CPU time, so wall time stands in."""
    command = [sys.executable, "-m", "rules18xx", *arguments]
    environment = os.environ | {"XDG_CACHE_HOME": str(home / "cache")}
    before, start = os.times(), time.perf_counter()
    subprocess.run(command, cwd=home, env=environment, check=True, capture_output=True)
    wall, after = time.perf_counter() - start, os.times()
    return sum(after[2:4]) - sum(before[2:4]) or wall, wall


def medians(cases: dict[str, tuple[Path, list[str]]], runs: int) -> dict[str, tuple[float, ...]]:
    """The cases take turns, so that a busy moment slows them all alike."""
    rounds = [{name: run(*case) for name, case in cases.items()} for _ in range(runs + 1)][1:]
    return {
        name: tuple(statistics.median(each[name][part] for each in rounds) for part in (0, 1))
        for name in cases
    }


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        plain, large = (copy_package(Path(scratch, name)) for name in ("plain", "large"))
        titles = "rules18xx/rulesets/titles"
        multiply_titles(plain / titles, large / titles)
        multiply_titles(plain / titles, plain / "own")
        print(f"{len(list((plain / titles).glob('*.yaml')))} titles; {SCALE} times is marked x10")
        # A file stands where this copy's cache would be, so no index of the folder can be kept.
        uncached = copy_package(Path(scratch, "uncached"))
        (uncached / "cache").touch()
        own = ["--rulesets", str(plain / "own")]
        mix = "lost-atlas+bank-break+hostile-mergers"
        quick = {
            "show 1889": (plain, ["show", "1889"]),
            "show 1889, x10 packaged": (large, ["show", "1889"]),
            "show 1889, x10 in --rulesets": (plain, ["show", "1889", *own]),
            "show 1889, that folder with no index": (uncached, ["show", "1889", *own]),
            "show by alias, x10 packaged": (large, ["show", "Shikoku 1889"]),
            f"show {mix}": (plain, ["show", mix]),
            "compare 1830 1889 -o .html": (plain, ["compare", "1830", "1889", "-o", "a.html"]),
            "compare 1846 1867 -o .html": (plain, ["compare", "1846", "1867", "-o", "a.html"]),
        }
        times = medians(quick, RUNS) | medians({"site": (plain, ["site", "-o", "site"])}, 1)
    missed = 0
    for name, (cpu, wall) in times.items():
        target = {"show": 0.5, "compare": 1.0, "site": 60.0}[name.split()[0]]
        if "x10" in name:
            target = min(target, AS_FAST * times["show 1889"][0])
        missed += cpu >= target
        verdict = "MISSED" if cpu >= target else "met"
        print(f"{name:44} CPU {cpu:5.2f} s  wall {wall:5.2f} s  under {target:5.2f} s: {verdict}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
