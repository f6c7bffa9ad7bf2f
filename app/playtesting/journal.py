"""The finished games of a run, kept in the user's cache until the run is complete."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict

from rules18xx.compiler.text.paths import cache_folder
from rules18xx.engine.bots.record import Record


class Journal:
    """One line for each seed. A cache that cannot be used costs only the ability to resume."""

    def __init__(self, name: str) -> None:
        self._path = cache_folder() / "playtests" / f"{name}.jsonl"

    def read(self, seeds: Sequence[int]) -> Iterator[list[Record]]:
        """The games of the first so many of these seeds. Torn and repeated lines are skipped."""
        found = 0
        with suppress(OSError), self._path.open(encoding="utf-8", errors="replace") as lines:
            for line in lines:
                try:
                    games = [Record(**fields) for fields in json.loads(line)]
                except (ValueError, TypeError):
                    continue
                if games and found < len(seeds) and games[0].seed == seeds[found]:
                    found += 1
                    yield games

    def add(self, games: Sequence[Record]) -> None:
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a", encoding="utf-8") as stream:
                # The break comes first, to close a line that an interruption tore.
                stream.write("\n" + json.dumps([asdict(game) for game in games]))

    def discard(self) -> None:
        with suppress(OSError):
            self._path.unlink()
