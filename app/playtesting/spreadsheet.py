"""Every game of a run as a row of a CSV file."""

import csv
import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import IO, cast

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.problems import printable
from rules18xx.playtesting.jobs import Played, Table
from rules18xx.reports.playtests.topics import FIGURES
from rules18xx.writing import check_writable, unwritable, write_stream

_OF_GAME = ("seed", "ruleset", "end", "operating_rounds", "stock_rounds", "last_phase")
_OF_PAIR = ("in_play", "moves_changed")
_OF_SEAT = ("name", "bot", "worth", "revenue", "won")
# A spreadsheet reads the full-width signs as it does the plain ones.
_FORMULA = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


@contextmanager
def spreadsheet(path: str | os.PathLike[str], tables: Sequence[Table]) -> Iterator["Rows"]:
    """Rows wait in a temporary file, and replace `path` only when the run is complete."""
    check_writable(os.fspath(path))
    with tempfile.TemporaryFile("w+", encoding="utf-8", newline="") as draft:
        yield Rows(draft, tables)
        draft.seek(0)
        write_stream(os.fspath(path), cast(IO[bytes], draft.buffer))


class Rows:
    def __init__(self, stream: IO[str], tables: Sequence[Table]) -> None:
        self._stream, self._tables = stream, tables
        self._writer = csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC)
        self._columns = list(dict.fromkeys(_columns(tables)))
        self._write(self._columns)

    def add(self, games: Sequence[Played]) -> None:
        for table, game in zip(self._tables, games, strict=True):
            cells = dict(_cells(table, game))
            self._write([cells.get(column, "") for column in self._columns])

    def _write(self, cells: Sequence[object]) -> None:
        try:
            self._writer.writerow([_as_text(c) if isinstance(c, str) else c for c in cells])
            self._stream.flush()
        except OSError as error:
            raise unwritable(None, f"cannot write a temporary file: {error.strerror}") from None


def _columns(tables: Sequence[Table]) -> Iterator[str]:
    yield from _OF_GAME
    yield from _OF_PAIR if len(tables) > 1 else ()
    for seat in range(max(len(table.bots) for table in tables)):
        yield from (f"seat.{seat + 1}.{key}" for key in _OF_SEAT)
    for rules in (build_game(table.ruleset) for table in tables):
        named = {
            "companies": rules.corporations,
            "privates": rules.privates,
            "trains": rules.trains,
        }
        for sort, labels in FIGURES.items():
            keys = [*(key for key in labels if not key.startswith("owner")), "owner"]
            yield from (f"{sort}.{name}.{key}" for name in named[sort] for key in keys)


def _cells(table: Table, game: Played) -> Iterator[tuple[str, object]]:
    record, difference = game.record, game.difference
    lengths = record.operating_rounds, record.cycles
    whole = record.seed, table.ruleset.label, record.end, *lengths, list(record.phases)[-1]
    yield from zip(_OF_GAME, whole, strict=True)
    paired = int(bool(difference)), int(bool(difference and difference.moves_differ))
    yield from zip(_OF_PAIR, paired, strict=True)
    won = (int(seat in record.winners) for seat in range(len(table.bots)))
    seats = zip(table.players, table.bots, record.worth, record.revenue, won, strict=True)
    for seat, values in enumerate(seats, 1):
        yield from zip((f"seat.{seat}.{key}" for key in _OF_SEAT), values, strict=True)
    for sort, parts in record.parts.items():
        for name, figures in parts.items():
            for key, value in figures.items():
                yield f"{sort}.{name}.{key}", value + 1 if key == "owner" else value


def _as_text(text: str) -> str:
    """On one line, and after an apostrophe if a spreadsheet would take it for a formula."""
    line = " ".join(printable(text).split())
    return f"'{line}" if line.startswith(_FORMULA) else line
