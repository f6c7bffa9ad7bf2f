"""Times the route search with bonuses and special trains, on the last boards of recorded games.

    python benchmarks/late_routes.py [TITLE ...]

The tiles are those laid in the game that laid most. Stations are dealt at random from a seed, and
each fleet is as large as the late game allows. Exits with 1 if an answer is not proved. Unix only.
"""

import gzip
import json
import random
import resource
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from common import RECORDS, megabytes

from rules18xx.compiler.build import places
from rules18xx.compiler.build.boards import build_hex_map, build_supply
from rules18xx.compiler.resolve.load import load
from rules18xx.engine.routes.best import best_routes
from rules18xx.engine.routes.model import Allowance, RouteRules, Run, Train
from rules18xx.engine.track.board import Board
from rules18xx.engine.track.tiles import CITY, KINDS, TOWN

SEEDS = range(4)
STATIONS = 4
SHARE_OF_CITIES_FULL = 0.35


def train(
    name: str, pay: int | None, visit: int | None, skips_towns: bool = False, **more: Any
) -> Train:
    towns = (Allowance((TOWN,), 0),) * skips_towns
    return Train(name, (*towns, Allowance(KINDS, pay, visit)), **places.train_fields(more))


EIGHT = train("8", 8, 8, True, always_counts=["city", "offboard"])
FIVE_FIVE = train("5+5E", 5, None, multiplier=2, always_counts=["offboard"])
AT_STATIONS = {"paid_at": ["station"], "ends": [["station"], ["station"]]}
EXPRESS = train("E", None, None, multiplier=2, track_class="express", **AT_STATIONS)
PULLMAN = Train("P+", car="adds_towns")
MAIL = {"again": ["any"], "looks_at": "ends", "divided_by": 2, "subsidy": True, "once": True}
FLEETS = {
    "1846": [(train("7/8", 7, 8), train("6", 6, 6)), (train("7/8", 7, 8), train("4/6", 4, 6))],
    "1817": [(train("8", 8, 8), train("8", 8, 8)), (train("8", 8, 8), train("7", 7, 7))],
    "1867": [(EIGHT, EIGHT), (EIGHT, FIVE_FIVE)],
    "1861": [(EIGHT, EIGHT), (EIGHT, FIVE_FIVE)],
    "1822": [(train("7", 7, 7), EXPRESS), (train("7", 7, 7), train("6", 6, 6), PULLMAN)],
}
BONUSES: dict[str, dict[str, dict[str, Any]]] = {
    "1846": {
        "east-west": {"between": [["E"], ["C5", "I1"]], "amounts": {"E": 20, "C5": 50, "I1": 20}},
        "mail": {"amount": 10, "per": ["any"], "looks_at": "visited", "once": True},
        "meat": {"amount": 30, "at": ["D6"]},
        "port": {"amount": 40, "at": ["G19"]},
    },
    "1817": {
        "bridges": {"amount": 10, "per": ["H3", "G6", "H9"]},
        "mines": {"amount": 10, "per": ["E18", "F15", "G14", "H13", "I8"], "looks_at": "passed"},
        "modern": {"amount": 20, "per": ["station"], "trains": ["8"]},
    },
    "1867": {
        "capitals": {"amount": 40, "between": [["D2"], ["F16", "L12", "O7"]], "multiplied": True},
        "bridge": {"amount": 10, "at": ["L12"]},
    },
    "1861": {"capitals": {"amount": 40, "between": [["Q3"], ["H8"]], "multiplied": True}},
    "1822": {
        "destination": {
            "between": [["home"], ["destination"]],
            "again": ["destination"],
            "multiplied": True,
            "once": True,
        },
        "mail": MAIL,
    },
}


def lays_of(game: Path) -> dict[str, dict[str, Any]]:
    """The last lay on each hex. The trace names the actions that were not undone."""
    with gzip.open(game.with_suffix(".trace.jsonl.gz"), "rt", encoding="utf-8") as trace:
        kept = {json.loads(line).get("action") for line in trace}
    actions = json.loads(game.read_text(encoding="utf-8"))["actions"]
    return {a["hex"]: a for a in actions if a["type"] == "lay_tile" and a["id"] in kept}


def last_board(title: str) -> Board:
    with TemporaryDirectory() as folder:
        text = files("rules18xx.rulesets").joinpath(f"maps/{title}.yaml").read_text("utf-8")
        (path := Path(folder, "map.yaml")).write_text(f"id: map\n{text}", encoding="utf-8")
        ruleset = load(str(path))
    supply = build_supply(ruleset)
    lays = max(map(lays_of, (RECORDS / "more-games" / title).glob("*.json")), key=len)
    laid = {
        name: supply[lay["tile"].rpartition("-")[0]][0].rotated(lay["rotation"])
        for name, lay in lays.items()
    }
    return Board(build_hex_map(ruleset), laid, colors=("yellow", "green", "brown", "gray"))


def runs(title: str) -> Iterator[Run]:
    board = last_board(title)
    stops = [(n, i, stop) for n, tile in board.laid.items() for i, stop in enumerate(tile.stops)]
    bonuses = tuple(places.bonus(name, written) for name, written in BONUSES[title].items())
    for seed in SEEDS:
        cities = [((name, index), stop.slots) for name, index, stop in stops if stop.kind == CITY]
        random.Random(seed).shuffle(cities)
        full = cities[STATIONS:][: round(len(cities) * SHARE_OF_CITIES_FULL)]
        tokens = {at: ("X",) for at, _ in cities[:STATIONS]} | {at: ("Y",) * n for at, n in full}
        own = {
            name: frozenset({at}) for name, (at, _) in zip(places.OWN_PLACES, cities, strict=False)
        }
        rules = RouteRules(same_hex_twice="forbidden")
        for fleet in FLEETS[title]:
            yield Run(replace(board, tokens=tokens), "X", fleet, rules, bonuses, own)


def main(titles: list[str]) -> int:
    proved = True
    for title in titles:
        answers = []
        for run in runs(title):
            started = time.process_time()
            best = best_routes(run)
            answers.append(f"{best.revenue} in {time.process_time() - started:.2f} s")
            proved &= best.optimal and best.revenue > 0
        print(f"{title}: {', '.join(answers)}", flush=True)
    peak = megabytes(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
    print(f"{'every' if proved else 'NOT every'} answer proved; peak memory {peak:.0f} MB")
    return 0 if proved else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or [*FLEETS]))
