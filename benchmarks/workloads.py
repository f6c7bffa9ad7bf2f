"""Work for against_release.py to time, under whichever release of rules18xx is importable.

Usage: python benchmarks/workloads.py NAME [ARGUMENT...]

Prints the CPU seconds taken and the amount of work done. A workload that ends in a wrong answer
fails, since giving up early would look fast.
"""

import json
import sys
import time

from common import RECORDS

import rules18xx


def replay(folder: str, timed: str = "play") -> tuple[float, int]:
    """Logged actions of every playable title: the `play` alone, or `all` from file to result."""
    playable = {title.id.lower() for title in rules18xx.titles().titles if title.playable}
    seconds, actions = 0.0, 0
    for path in sorted((RECORDS / folder).rglob("*.json")):
        log = json.loads(path.read_bytes())
        if "actions" not in log or _title_id(log["title"]) not in playable:
            continue
        start = time.process_time()
        result = rules18xx.replay(path)
        seconds += result.seconds if timed == "play" else time.process_time() - start
        assert result.refused is None, f"{path} does not replay"
        actions += len(log["actions"])
    return seconds, actions


def _title_id(name: str) -> str | None:
    try:
        return rules18xx.load(name).id.lower()
    except rules18xx.InputError:
        return None


def routes() -> tuple[float, int]:
    """Recorded positions, from a board in memory to its best routes."""
    from rules18xx.engine.routes.best import best_routes

    try:
        from rules18xx.compiler.cases.positions.reading import prepare, read_position
        from rules18xx.compiler.text.documents import read_batch
    except ModuleNotFoundError:  # Release 1 keeps them elsewhere.
        from rules18xx.compiler.documents import read_batch
        from rules18xx.compiler.positions import prepare, read_position

    seconds, positions = 0.0, 0
    for document in read_batch(RECORDS / "routes" / "positions.jsonl.gz"):
        run = prepare(read_position(document), None).run
        start = time.process_time()
        best = best_routes(run)
        seconds += time.process_time() - start
        assert best.revenue == document.data["expect"]["best"], document.data["id"]
        positions += 1
    return seconds, positions


def bots(spec: str) -> tuple[float, int]:
    """Whole games, played in this process."""
    start = time.process_time()
    games = rules18xx.playtest(spec, games=5).games
    return time.process_time() - start, games


if __name__ == "__main__":
    workload = {"replay": replay, "routes": routes, "bots": bots}[sys.argv[1]]
    print(*workload(*sys.argv[2:]))
