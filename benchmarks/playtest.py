"""Controls for a playtest, and what it costs in workers and memory.

Usage: python benchmarks/playtest.py [controls] [workers] [memory]

With no name it runs all three. `workers` needs two idle cores, and `memory` needs Linux or macOS.
Exits with 1 if a target is missed.
"""

import sys
import tempfile
import time
from pathlib import Path

from common import megabytes

from rules18xx.operations.playtest import playtest


def controls() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        copy, half = Path(folder, "copy.yaml"), Path(folder, "half.yaml")
        copy.write_text('id: copy\nextends: "1889"\n', encoding="utf-8")
        half.write_text('id: half\nextends: "1889"\nbank_size: 3500\n', encoding="utf-8")
        same, shorter = (playtest(path, "1889", games=40) for path in (copy, half))
    length = shorter.measures[0]
    print(f"a copy of 1889: {same.verdict}")
    print(f"half the bank: {shorter.verdict} {length.effect}")
    return not same.effects and length.detected and bool(length.effect and length.effect.mean < 0)


def workers() -> bool:
    rates = []
    for count in (1, 2):
        start = time.perf_counter()
        played = playtest("1889", games=300, workers=count).games
        rates.append(played / (time.perf_counter() - start))
    print(f"games a second, with start-up: {rates[0]:.2f} on one worker, {rates[1]:.2f} on two")
    print(f"two give {rates[1] / rates[0]:.2f} times as many")
    return rates[1] >= 1.7 * rates[0]


def memory() -> bool:
    import resource

    peaks = {}

    def note(done: int) -> None:
        if done in (100, 1000):
            peaks[done] = megabytes(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)

    # A rare game lists very many routes, so each run tries other games.
    seed = int(time.time())
    print(f"1,000 games from seed {seed}", flush=True)
    playtest("1889", games=1000, seed=seed, progress=note)
    print(f"peak memory: {peaks[100]:.1f} MB after 100 games, {peaks[1000]:.1f} MB after 1,000")
    return peaks[1000] <= 1.1 * peaks[100]


def main() -> int:
    # Memory comes first, since the peak of any earlier part would hide its own.
    parts = {part.__name__: part for part in (memory, controls, workers)}
    if unknown := set(sys.argv[1:]) - set(parts):
        print(f"no part is named {', '.join(sorted(unknown))}\n\n{__doc__}", file=sys.stderr)
        return 2
    missed = False
    for name, part in parts.items():
        if name in (sys.argv[1:] or parts):
            met = part()
            print(f"{name}: {'met' if met else 'MISSED'}", flush=True)
            missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
