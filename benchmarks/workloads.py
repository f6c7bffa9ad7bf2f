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

GAMES = {
    "older": ("games", "1830 1889 18Chesapeake"),
    "cousins": (
        "more-games",
        "1836Jr30 18NL 1882 18ChesapeakeOfftheRails 18AL 18GA 18TN 1888 18Texas"
        " 1846 18462pVariant 18LosAngeles2",
    ),
    "modern": (
        "more-games",
        "1867 1861 18EU 18MEX 1870 1850 1856 1817 1817NA 1817WO 1822 1822MRS 1822NRS",
    ),
}
"""Each set of recorded games: its folder, and the titles in it."""


def replay(games: str, timed: str = "play") -> tuple[float, int]:
    """The logged actions of a set of games: the `play` alone, or `all` from file to result."""
    folder, titles = GAMES[games]
    paths = sorted(p for title in titles.split() for p in (RECORDS / folder / title).glob("*.json"))
    if timed == "all":
        rules18xx.titles()  # Imports the builders and parses our rulesets, outside the timing.
    seconds, actions = 0.0, 0
    for path in paths:
        log = json.loads(path.read_bytes())
        if "actions" not in log:
            continue
        start = time.process_time()
        result = rules18xx.replay(path)
        seconds += result.seconds if timed == "play" else time.process_time() - start
        assert result.refused is None, f"{path} does not replay"
        actions += len(log["actions"])
    return seconds, actions


def routes() -> tuple[float, int]:
    """Recorded positions, from a board in memory to its best routes."""
    from rules18xx.engine.routes.best import best_routes

    try:  # Release 1's names come first, since an editable install would lend it today's.
        from rules18xx.compiler.documents import read_batch
        from rules18xx.compiler.positions import prepare, read_position
    except ModuleNotFoundError:
        from rules18xx.compiler.cases.positions.reading import prepare, read_position
        from rules18xx.compiler.text.documents import read_batch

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
    """Whole games, played in this process, after one that pays for the imports."""
    rules18xx.playtest(spec, games=1, seed=999)
    start = time.process_time()
    games = rules18xx.playtest(spec, games=10).games
    return time.process_time() - start, games


def slowest() -> tuple[float, int]:
    """The games of whichever playable title takes longest."""
    return max(_games(title.id) for title in rules18xx.titles().titles if title.playable)


def strong(spec: str) -> tuple[float, int]:
    """Games with one strong bot among quick ones."""
    return _games(spec, ("strong", "quick", "quick", "quick"))


def _games(spec: str, kinds: tuple[str, ...] = ()) -> tuple[float, int]:
    start = time.process_time()
    games = rules18xx.playtest(spec, games=3, bots=kinds or ("quick",)).games
    return time.process_time() - start, games


if __name__ == "__main__":
    known = {each.__name__: each for each in (replay, routes, bots, slowest, strong)}
    workload = known[sys.argv[1]]
    print(*workload(*sys.argv[2:]))
