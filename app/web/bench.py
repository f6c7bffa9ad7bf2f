"""What one server holds, and what its pages share."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from flask import current_app, redirect, request, url_for
from werkzeug.wrappers import Response

from rules18xx.compiler.problems import quoted, usage_error
from rules18xx.operations.titles import ListedTitle, titles
from rules18xx.web.folder import Folder
from rules18xx.web.table import Table
from rules18xx.web.trials import Trial

_MOST_OPEN_TABLES = 6


class Bench:
    """Games are only remembered: their files are the record."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.trials: list[Trial] = []
        self._tables: dict[str, Table] = {}
        self._lock = threading.Lock()

    def specs(self, playable: bool = False) -> dict[str, str]:
        """The user's rulesets and then the catalogue's, each with what it is called."""
        own = {stamp.name: stamp.name for stamp in self.folder.files("ruleset")}
        return own | {each.id: each.name for each in catalogue() if each.playable or not playable}

    @contextmanager
    def table(self, name: str) -> Iterator[Table]:
        """A game as its file now has it, for this request alone."""
        with self._lock:
            table = self._tables.pop(name, None)
            if table is None or not table.is_current:
                table = Table(self.folder, name)
            self._tables[name] = table
            if len(self._tables) > _MOST_OPEN_TABLES:
                del self._tables[next(iter(self._tables))]
            yield table


@cache
def catalogue() -> tuple[ListedTitle, ...]:
    """Every title. Finding which can be played takes a few seconds, so it is done once."""
    return titles().titles


def bench() -> Bench:
    found: Bench = current_app.extensions["bench"]
    return found


def go_to(page: str, **query: object) -> Response:
    return redirect(url_for(page, **query), 303)  # type: ignore[arg-type]


def number(name: str, least: int, most: int) -> int | None:
    """A whole number from the request, if one was given."""
    if not (text := request.values.get(name, "").strip()):
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 20 and least <= int(text) <= most):
        wanted = f"a whole number from {least:,} to {most:,}"
        raise usage_error(f"{name} must be {wanted}, not {quoted(text)}")
    return int(text)
