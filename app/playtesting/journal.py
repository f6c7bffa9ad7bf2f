"""The finished games of a run, kept in the user's cache until the run is complete."""

import json
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any, NamedTuple

from rules18xx.compiler.text.paths import cache_folder
from rules18xx.engine.bots.difference import Difference
from rules18xx.engine.bots.record import Record
from rules18xx.playtesting.jobs import Played
from rules18xx.playtesting.saves import Receipt


class Finished(NamedTuple):
    """The games of one seed, with a receipt for each if they were saved."""

    games: Sequence[Played]
    receipts: Sequence[Receipt]


class Journal:
    """One line for each seed. A cache that cannot be used costs only the ability to resume.

    Runs that differ only in their number of `games` share a journal, which lasts until the longest
    is complete. `damaged` counts the lines that could not be read.
    """

    def __init__(self, name: str, games: int) -> None:
        self.path = cache_folder() / "playtests" / f"{name}.jsonl"
        self.damaged = 0
        self._games = games

    def read(self, seeds: Sequence[int]) -> Iterator[Finished]:
        """The games of the first so many of these seeds. Repeated lines are skipped."""
        found = 0
        for line in self._lines():
            if line is None:
                self.damaged += 1
            elif found < len(seeds) and line["games"][0]["seed"] == seeds[found]:
                found += 1
                games = [
                    Played(Record(**fields), difference and Difference(*difference))
                    for fields, difference in zip(line["games"], line["differences"], strict=True)
                ]
                yield Finished(games, [Receipt(*each) for each in line["receipts"]])

    def add(self, finished: Finished) -> None:
        line = {
            "run": self._games,
            "games": [asdict(game.record) for game in finished.games],
            "differences": [game.difference for game in finished.games],
            "receipts": finished.receipts,
        }
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("a", encoding="utf-8") as stream:
                # The break comes first, to close a line that an interruption tore.
                stream.write("\n" + json.dumps([_checksum(line), line]))

    def close(self) -> None:
        """Deletes the journal, unless a longer run has games in it."""
        if all(line["run"] <= self._games for line in self._lines() if line):
            with suppress(OSError):
                self.path.unlink()

    def _lines(self) -> Iterator[dict[str, Any] | None]:
        """Each line, or None for one that is not just as it was written."""
        with suppress(OSError), self.path.open(encoding="utf-8", errors="replace") as lines:
            for text in filter(str.strip, lines):
                try:
                    checksum, line = json.loads(text)
                    is_sound = checksum == _checksum(line)
                except (ValueError, TypeError, RecursionError):
                    is_sound = False
                yield line if is_sound else None


def _checksum(line: object) -> int:
    return zlib.crc32(json.dumps(line).encode())
