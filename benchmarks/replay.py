"""How fast recorded games replay with every check on.

Usage: python benchmarks/replay.py [FOLDER]

FOLDER holds 18xx.games exports, by default ../shared/data/games. Reading the files and compiling
the rules are start-up, and are not timed. Every pass starts from freshly compiled rules, so nothing
that one game works out about tiles or track helps another. Exits with 1 below the target.
"""

import statistics
import sys
import time
from pathlib import Path

from common import RECORDS

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.text.documents import read_document
from rules18xx.replaying.export import Export, read_export
from rules18xx.replaying.follow import Follower
from rules18xx.replaying.titles import played_ruleset

TARGET = 7_500
PASSES = 5


def replay_seconds(export: Export) -> float:
    rules = build_game(played_ruleset(export))
    start = time.process_time()
    follower = Follower(export, rules)
    for logged in export.actions:
        follower.play(logged)
    return time.process_time() - start


def main() -> int:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else RECORDS / "games"
    paths = [path for path in sorted(folder.rglob("*.json")) if path.name != "index.json"]
    if not paths:
        print(f"no exports in {folder}", file=sys.stderr)
        return 2
    exports = [read_export(read_document(path)) for path in paths]
    actions = sum(len(export.actions) for export in exports)
    rates = [actions / sum(map(replay_seconds, exports)) for _ in range(PASSES)]
    rate = statistics.median(rates)
    print(f"{len(exports)} games, {actions:,} actions, {PASSES} passes")
    print(f"{rate:,.0f} actions per CPU second (median; {min(rates):,.0f} to {max(rates):,.0f})")
    print(f"target {TARGET:,}: {'met' if rate >= TARGET else 'MISSED'}")
    return 0 if rate >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
