"""How time and memory grow with ten times a usual log, batch and map.

Usage: python benchmarks/scaling.py [WORD...]    (only the cases whose names hold a WORD)

Each figure is one whole process. Exits with 1 if ten times the input costs over twelve times the
CPU time or the memory, after taking off the cost of starting. Needs `os.wait4`, so not Windows.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path

from common import megabytes

SCALE, MOST_GROWTH = 10, 12
ROUND_LINES, POSITION_LINES, ACTIONS, HEXES = 1000, 200, 600, 200
EXAMPLES = Path(__file__).resolve().parents[1] / "examples"

Make = Callable[[Path, int], list[str]]


def batch(command: str, sample: str, lines: int) -> Make:
    def make(path: Path, scale: int) -> list[str]:
        import yaml

        case = yaml.safe_load((EXAMPLES / sample).read_text(encoding="utf-8"))
        cases = (json.dumps(case | {"id": f"case-{n}"}) for n in range(lines * scale))
        path.write_text("\n".join(cases), encoding="utf-8")
        return [command, str(path), "--format", "json"]

    return make


def saved_game(path: Path, scale: int) -> list[str]:
    """Bots play 1889 with a bank that never breaks."""
    from rules18xx.compiler.build.game import build_game
    from rules18xx.compiler.cases.saved_games import SavedGame
    from rules18xx.compiler.resolve.load import load
    from rules18xx.engine.bots.match import moves
    from rules18xx.engine.game.play import new_game

    (rules := path.with_name("endless.yaml")).write_text("extends: 1889\nbank_size: 1000000000")
    players = ("Ann", "Ben", "Cy", "Di")
    actions = tuple(
        islice(moves(new_game(build_game(load(rules, 4)), players, 1), 1), ACTIONS * scale)
    )
    assert len(actions) == ACTIONS * scale, "the game ended early"
    path.write_text(SavedGame(str(rules), players, 1, actions).to_text(path.parent), "utf-8")
    return ["replay", str(path)]


def site_log(path: Path, scale: int) -> list[str]:
    """Two players outbid each other in 1889, and take back and redo every bid."""
    (rules := path.with_name("rich.yaml")).write_text("extends: 1889\nstarting_cash: 1000000")
    actions: list[dict[str, object]] = []
    for turn in range(ACTIONS * scale):
        who = {"entity": turn % 2, "entity_type": "player"}
        bid = {"type": "bid", "company": "MF", "price": 35 + 5 * turn}
        for fields in (bid, {"type": "undo", "action_id": len(actions)}, {"type": "redo"}):
            actions.append({"id": len(actions) + 1, **who, **fields})
    players = [{"id": 0, "name": "Ann"}, {"id": 1, "name": "Ben"}]
    path.write_text(json.dumps({"title": "Rich", "players": players, "actions": actions}))
    return ["replay", str(path), "--title", str(rules)]


def large_map(path: Path, scale: int) -> list[str]:
    """A child that changes and cites every hex of its parent's map."""
    names = [f"{chr(65 + n % 20)}{n // 20 * 2 + n % 2 + 1}" for n in range(HEXES * scale)]
    parent = {"map": {"layout": "flat", "hexes": {name: {"code": ""} for name in names}}}
    path.with_name("parent.json").write_text(json.dumps(parent))
    hexes = {name.lower(): {"code": "city=revenue:0", "source": "Atlas"} for name in names}
    path.write_text(json.dumps({"extends": "parent.json", "map": {"hexes": hexes}}))
    return ["check", str(path)]


CASES = {
    f"replay, a saved game of {ACTIONS} actions": saved_game,
    f"replay, a log of {ACTIONS} bids, each undone and redone": site_log,
    f"order, {ROUND_LINES} rounds": batch("order", "rounds/three-67s.yaml", ROUND_LINES),
    f"routes, {POSITION_LINES} positions": batch(
        "routes", "positions/shikoku.yaml", POSITION_LINES
    ),
    f"check, a map of {HEXES} hexes": large_map,
}


def cost(arguments: list[str], folder: str) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    command = [sys.executable, "-m", "rules18xx", *arguments]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, arguments
    return usage.ru_utime + usage.ru_stime, megabytes(usage.ru_maxrss)


def main(words: list[str]) -> int:
    start, missed = cost(["--version"], "."), 0
    print(f"starting costs {start[0]:.2f} s and {start[1]:.0f} MB")
    for name in [name for name in CASES if not words or any(word in name for word in words)]:
        with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as helper:
            # A child's peak memory starts from its parent's, so inputs are made elsewhere.
            one, ten = (
                cost(helper.submit(made, name, folder, n).result(), folder) for n in (1, SCALE)
            )
        growth = [
            (large - base) / (small - base)
            for small, large, base in zip(one, ten, start, strict=True)
        ]
        missed += max(growth) > MOST_GROWTH
        time = f"{one[0]:5.2f} s -> {ten[0]:6.2f} s (x{growth[0]:.1f})"
        print(
            f"{name:52} {time}  {one[1]:4.0f} MB -> {ten[1]:4.0f} MB (x{growth[1]:.1f})", flush=True
        )
    return 1 if missed else 0


def made(name: str, folder: str, scale: int) -> list[str]:
    return CASES[name](Path(folder, "input.json"), scale)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
