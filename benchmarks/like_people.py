"""Sets games of quick bots beside the finished games that people recorded on 18xx.games.

Usage: python benchmarks/like_people.py [--tuning] [--seeds N] [FAMILY...]

The games that a rule ended are sorted by file name and dealt alternately into two halves. The
first may be looked at while tuning (`--tuning`); the second is kept aside, and is the default.
For each game, bots play N of the same title, options and number of players. Figures are medians,
with the people's range; a bots' median outside it is marked with a star.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from statistics import median

from common import RECORDS

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.text.documents import read_document
from rules18xx.engine.bots.match import moves
from rules18xx.engine.bots.record import MOST_ACTIONS
from rules18xx.engine.game.actions import Action, Dividend, SellShares
from rules18xx.engine.game.ending import BANKRUPT
from rules18xx.engine.game.play import new_game, result
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.replaying.export import read_export
from rules18xx.replaying.follow import Follower
from rules18xx.replaying.titles import played_ruleset

FAMILIES = {
    "1830": ("1830", "1836Jr30", "1882", "1888", "1889", "18Chesapeake", "18NL"),
    "18AL": ("18AL", "18GA", "18MEX", "18TN", "18Texas"),
    "1846": ("1846", "18LosAngeles"),
    "1817": ("1817",),
    "1822": ("1822",),
    "1856": ("1850", "1856", "1870"),
    "1867": ("1861", "1867", "18EU"),
}
"""Each with the beginnings of its titles' folder names."""
MEASURES = ("Operating rounds", "Total worth", "Withheld, %", "Sales", "Dumps")
Figures = tuple[int, ...]
"""The measures of one game, and then 1 if somebody went bankrupt."""


class Tally:
    """Counts chosen dividends, blocks sold in stock rounds, and those that gave up a presidency."""

    def __init__(self) -> None:
        self._counts = Counter[str]()
        self._presidents: dict[str, str | None] = {}
        self._in_stock_round = False

    def see(self, state: State, action: Action) -> None:
        """Takes an action that has just been played."""
        before = self._presidents
        self._presidents = {name: each.president for name, each in state.corporations.items()}
        if isinstance(action, Dividend):
            self._counts.update(["dividend", action.kind])
        elif isinstance(action, SellShares) and self._in_stock_round:
            after = self._presidents.get(action.corporation, action.by)
            self._counts["sale"] += 1
            self._counts["dump"] += before.get(action.corporation) == action.by != after
        self._in_stock_round = state.cursor.round.stock

    def figures(self, state: State) -> Figures:
        counts, worth = self._counts, sum(result(state).values())
        withheld = round(100 * counts["withhold"] / max(1, counts["dividend"]))
        failed = int(bool(BANKRUPT.get(state)))
        return state.operating_rounds, worth, withheld, counts["sale"], counts["dump"], failed


class Counting(Follower):
    """Follows a recorded game, and tallies it."""

    tally: Tally

    def _attempt(self, id_: int, action: Action) -> None:
        super()._attempt(id_, action)
        self.tally.see(self.state, action)


def half(tuning: bool) -> list[Path]:
    finished = sorted(
        RECORDS / folder / entry["file"]
        for folder in ("games", "more-games")
        for entry in json.loads((RECORDS / folder / "index.json").read_bytes())
        if entry["end_reason"] not in (None, "manually_ended")
    )
    return finished[0 if tuning else 1 :: 2]


def by_people(path: Path) -> tuple[GameRules, Figures]:
    export = read_export(read_document(path))
    rules = build_game(played_ruleset(export))
    follower = Counting(export, rules)
    follower.tally = Tally()
    for logged in export.actions:
        follower.play(logged)
    return rules, follower.tally.figures(follower.state)


def by_bots(rules: GameRules, seed: int) -> Figures:
    state, tally = new_game(rules, seed=seed), Tally()
    for action in islice(moves(state, seed), MOST_ACTIONS):
        tally.see(state, action)
    return tally.figures(state)


def rows(family: str, people: Sequence[Figures], bots: Sequence[Figures]) -> Iterator[list[str]]:
    *theirs, their_failures = zip(*people, strict=True)
    *ours, our_failures = zip(*bots, strict=True)
    ranges = [f"{median(each):,.0f} ({min(each):,}-{max(each):,})" for each in theirs]
    yield [f"{family}, people", str(len(people)), *ranges, str(sum(their_failures))]
    medians = [
        f"{median(each):,.0f}{'' if min(known) <= median(each) <= max(known) else ' *'}"
        for each, known in zip(ours, theirs, strict=True)
    ]
    yield [f"{family}, bots", str(len(bots)), *medians, str(sum(our_failures))]


def main() -> None:
    parser = argparse.ArgumentParser(description="Sets bot games beside recorded ones.")
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("families", nargs="*", default=list(FAMILIES))
    asked = parser.parse_args()
    print(f"| Family | Games | {' | '.join(MEASURES)} | With a bankruptcy |")
    for family in asked.families:
        games = defaultdict[str, list[Figures]](list)
        for path in (p for p in half(asked.tuning) if p.parent.name.startswith(FAMILIES[family])):
            try:
                rules, figures = by_people(path)
            except InputError:
                print(f"left out, as it cannot be played: {path.parent.name}/{path.name}")
                continue
            games["people"].append(figures)
            first = len(games["bots"]) + (0 if asked.tuning else 1000)
            games["bots"] += (by_bots(rules, first + n) for n in range(asked.seeds))
        for row in rows(family, games["people"], games["bots"]) if games else ():
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
