"""Plays the seeds of a run, going on from its journal, and hands each to whoever adds them up."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain

from rules18xx.engine.words import counted
from rules18xx.playtesting.jobs import Played, Table
from rules18xx.playtesting.journal import Finished, Journal
from rules18xx.playtesting.pools import Answers
from rules18xx.playtesting.saves import Receipt, Saves


class EnoughError(Exception):
    """Raised by `progress`, after at least one seed, to end a run with the games that are done."""


@dataclass(slots=True)
class Run:
    """`names` begin the name of each table's saved games."""

    tables: Sequence[Table]
    names: Sequence[str]
    seeds: range
    journal: Journal
    saves: Saves | None
    _missing: list[int] = field(default_factory=list)

    def play(
        self,
        pool: Callable[[Iterable[int]], Answers],
        take: Callable[[Sequence[Played]], None],
        progress: Callable[[int], None],
    ) -> None:
        """Gives `take` the games of each seed, once and in order."""
        done = 0
        for games, receipts in self.journal.read(self.seeds):
            take(games)
            if self.saves and not all(map(self.saves.holds, receipts)):
                self._missing.append(self.seeds[done])
            done += 1
        progress(done)
        if not (self._missing or self.seeds[done:]):
            return
        with closing(pool(chain(self._missing, self.seeds[done:]))) as answers:
            for number, games in enumerate(answers):
                receipts = self._save(games)
                if number >= len(self._missing):
                    self.journal.add(Finished(games, receipts))
                    take(games)
                    done += 1
                    progress(done)

    def notices(self) -> Iterator[str]:
        if damaged := self.journal.damaged:
            lines = counted(damaged, "damaged line")
            yield f"skipped {lines} of {self.journal.path}, and played any lost games again"
        if self._missing:
            seeds = counted(len(self._missing), "seed")
            yield f"played {seeds} again, whose saved games were missing or changed"
        yield from self.saves.notices() if self.saves else ()

    def _save(self, games: Sequence[Played]) -> Sequence[Receipt]:
        return self.saves.keep_games(self.names, self.tables, games) if self.saves else ()
