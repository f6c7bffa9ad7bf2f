"""The folder in which a run saves its games. No file that is there is ever written over."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from rules18xx.compiler.cases.saved_games import SavedGame, fingerprint
from rules18xx.compiler.problems import printable
from rules18xx.engine.words import counted
from rules18xx.playtesting.jobs import Played, Table
from rules18xx.writing import check_writable, unwritable, write_file


class Receipt(NamedTuple):
    """A saved file, and how to know it again."""

    name: str
    checksum: int


class Saves:
    def __init__(self, folder: Path) -> None:
        check_writable(folder / "game.json")
        self.folder = folder
        self._renamed = 0
        self._example = ""

    def keep_games(
        self, names: Sequence[str], tables: Sequence[Table], games: Sequence[Played]
    ) -> list[Receipt]:
        receipts = []
        for name, table, game in zip(names, tables, games, strict=True):
            seed, ruleset = game.record.seed, table.ruleset
            start = table.start or SavedGame(ruleset.spec, table.players, seed, ())
            actions = start.actions + game.actions
            saved = replace(start, actions=actions, fingerprint=fingerprint(ruleset))
            receipts.append(self.keep(f"{name}-{seed}", ".json", saved.to_text(self.folder)))
        return receipts

    def keep(self, stem: str, suffix: str, text: str) -> Receipt:
        """Saves the text under this name, or with a number added if another file has the name."""
        checksum, numbers = zlib.crc32(printable(text).encode()), count(2)
        receipt = Receipt(stem + suffix, checksum)
        while not (self.holds(receipt) or self._written(self.folder / receipt.name, text)):
            receipt = Receipt(f"{stem}_{next(numbers)}{suffix}", checksum)
        if receipt.name != stem + suffix:
            self._renamed += 1
            self._example = self._example or receipt.name
        return receipt

    def holds(self, receipt: Receipt) -> bool:
        path = self.folder / receipt.name
        with suppress(OSError):
            return path.is_file() and zlib.crc32(path.read_bytes()) == receipt.checksum
        return False

    def notices(self) -> Iterator[str]:
        if self._renamed:
            yield (
                f"{self.folder} has other files of the same names, which are kept: this run added "
                f"a number to {counted(self._renamed, 'name')}, as in {self._example}"
            )

    def _written(self, path: Path, text: str) -> bool:
        """The name is claimed first, so that two runs at once cannot both take it."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                return False
        except OSError as error:
            raise unwritable(path, f"cannot write this file: {error.strerror}") from None
        try:
            write_file(path, text)
        except BaseException:
            with suppress(OSError):
                path.unlink()
            raise
        return True
