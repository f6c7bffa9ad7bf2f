"""How bot games compare with recorded ones, and what they cost.

Usage: python benchmarks/playtest.py [records] [controls] [speed] [workers] [memory]

With no name it runs all five, which takes about a quarter of an hour. `records` reads the exports
in ../shared/data/games, `workers` needs two idle cores, and `memory` needs Linux or macOS.
Exits with 1 if a target is missed.
"""

import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import median

from common import RECORDS, megabytes

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.resolve.load import load
from rules18xx.compiler.text.documents import read_document
from rules18xx.engine.bots.record import CAP, STUCK, play_recorded
from rules18xx.engine.game.play import new_game, result
from rules18xx.engine.game.state import State
from rules18xx.operations.playtest import playtest
from rules18xx.replaying.export import read_export
from rules18xx.replaying.follow import Follower
from rules18xx.replaying.titles import played_ruleset

EXPORTS = RECORDS / "games"
TITLES = ("1889", "1830", "18Chesapeake")
PLAYERS = (3, 4, 5)


def recorded_games(title: str) -> list[State]:
    """The recorded games that a rule ended."""
    states = []
    for path in sorted((EXPORTS / title).glob("*.json")):
        export = read_export(read_document(path))
        follower = Follower(export, build_game(played_ruleset(export)))
        for logged in export.actions:
            follower.play(logged)
        states.append(follower.state)
    return [state for state in states if state.end not in (None, "manually_ended")]


def spread(values: Sequence[int]) -> str:
    return f"{median(values):,g} ({min(values):,}-{max(values):,})"


def counted(values: Iterable[str]) -> str:
    return ", ".join(f"{value}: {count}" for value, count in Counter(values).most_common())


def print_row(name: str, games: Sequence[State]) -> None:
    cells = (
        name,
        str(len(games)),
        spread([game.operating_rounds for game in games]),
        spread([game.cycle for game in games]),
        counted(game.phase.id for game in games),
        counted(game.end or CAP for game in games),
        spread([sum(result(game).values()) for game in games]),
    )
    print(f"| {' | '.join(cells)} |", flush=True)


def records() -> bool:
    print("| Games | Count | Operating rounds | Stock rounds | Last phase | Ending | Total worth |")
    met = True
    for title in TITLES:
        people = recorded_games(title)
        if not people:
            print(f"no exports in {EXPORTS / title}")
            return False
        rules = [build_game(load(title, players)) for players in PLAYERS]
        bots = [new_game(rules[seed % len(rules)], seed=seed) for seed in range(90)]
        played = [play_recorded(game)[0] for game in bots]
        print_row(f"{title}, people", people)
        print_row(f"{title}, bots", bots)
        lengths = [game.operating_rounds for game in people]
        sound = sum(game.permanent and game.end not in (CAP, STUCK) for game in played)
        print(f"  {sound} of {len(bots)} reach a permanent train and end by a rule")
        met &= min(lengths) <= median(game.operating_rounds for game in bots) <= max(lengths)
        met &= 2 * sound > len(bots)
    return met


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


def speed() -> bool:
    rules, seconds = build_game(load("1889", 4)), []
    for seed in range(50):
        start = time.process_time()
        play_recorded(new_game(rules, seed=seed))
        seconds.append(time.process_time() - start)
    mean = sum(seconds) / len(seconds)
    print(f"CPU seconds for a four-player 1889 game: mean {mean:.2f}, most {max(seconds):.2f}")
    return mean <= 1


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
    parts = {part.__name__: part for part in (memory, records, controls, speed, workers)}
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
