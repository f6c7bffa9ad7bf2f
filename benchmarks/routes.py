"""Times the route search on the recorded positions, beside other routers.

    pip install routes-18xx==0.9.2
    python benchmarks/routes.py [FOLDER]

FOLDER holds positions.jsonl.gz, stress.jsonl.gz and baseline.csv. Times are CPU seconds from a
board in memory to its best routes. Exits with 1 on a wrong answer or a missed target. Unix only.
"""

import csv
import platform
import resource
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

from common import RECORDS, megabytes
from routes_rival import time_rival

from rules18xx.compiler.cases.positions.reading import prepare, read_position
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.text.documents import read_batch
from rules18xx.engine.routes.best import best_routes


class Timing(NamedTuple):
    id: str
    seconds: float
    right: bool


def time_ours(path: Path, keep: str = "") -> tuple[list[Timing], list[dict[str, Any]]]:
    """A timing for each position, and the data of those whose title is `keep`."""
    timings, kept = [], []
    for document in read_batch(path):
        if isinstance(document, InputError):
            raise document
        run = prepare(read_position(document), None).run
        started = time.process_time()
        best = best_routes(run)
        seconds = time.process_time() - started
        data = document.data
        right = best.optimal and best.revenue == data["expect"]["best"]
        timings.append(Timing(data["id"], seconds, right))
        if data["title"] == keep:
            kept.append(data)
    return timings, kept


def summarise(name: str, timings: list[Timing]) -> None:
    worst = max(timings, key=lambda timing: timing.seconds)
    print(
        f"{name}: {sum(timing.right for timing in timings)} of {len(timings)} right, "
        f"{total(timings):.3f} s in all, worst {worst.seconds:.3f} s ({worst.id})"
    )


def total(timings: list[Timing]) -> float:
    return sum(timing.seconds for timing in timings)


def main(folder: Path) -> int:
    print(f"Python {platform.python_version()} on {platform.platform()}")
    started = time.process_time()
    recorded, shared = time_ours(folder / "positions.jsonl.gz", keep="1889")
    reading = time.process_time() - started - total(recorded)
    summarise("recorded", recorded)
    print(f"  reading and validating them took {reading:.1f} s more")

    theirs = []
    for data in shared:
        revenue, seconds = time_rival(data)
        theirs.append(Timing(data["id"], seconds, revenue == data["expect"]["best"]))
        if not theirs[-1].right:
            print(f"  routes-18xx answers {revenue} for {data['id']}, not {data['expect']['best']}")
    ours = [timing for timing in recorded if timing.id in {rival.id for rival in theirs}]
    summarise("1889, routes-18xx", theirs)
    summarise("1889, rules18xx", ours)

    stress, _ = time_ours(folder / "stress.jsonl.gz")
    summarise("stress", stress)
    with open(folder / "baseline.csv", encoding="utf-8", newline="") as rows:
        baseline = sum(float(row["site_router_cpu_s"]) for row in csv.DictReader(rows))

    slowest, hardest = (max(timing.seconds for timing in group) for group in (recorded, stress))
    beside_rival, beside_site = total(theirs) / total(ours), baseline / total(recorded)
    peak = megabytes(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
    targets = {
        "every answer proved and right": all(timing.right for timing in recorded + stress),
        f"{beside_rival:.0f} times routes-18xx (target 100)": beside_rival >= 100,
        f"{beside_site:.0f} times the {baseline:.0f} s baseline (target 200)": beside_site >= 200,
        f"worst recorded position {slowest:.2f} s (target 0.5)": slowest < 0.5,
        f"worst stress position {hardest:.1f} s (target 10)": hardest < 10,
        f"peak memory {peak:.0f} MB (target 500)": peak < 500,
    }
    for target, met in targets.items():
        print("met   " if met else "MISSED", target)
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if len(sys.argv) > 1 else RECORDS / "routes"))
