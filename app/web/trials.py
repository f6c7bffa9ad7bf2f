"""A playtest that runs while pages show how far it has got."""

import contextvars
import threading
from typing import Any

from rules18xx.compiler.problems import InputError, Problem
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.operations.playtest import playtest
from rules18xx.playtesting.run import EnoughError


class Trial:
    """Once it is no longer running it has `problems`, or a `report` of the games that are `done`.

    `settings` are further arguments of `playtest`.
    """

    def __init__(
        self, ruleset: Ruleset, against: Ruleset | None, games: int, **settings: Any
    ) -> None:
        self.ruleset, self.against, self.games = ruleset, against, games
        self._settings = settings
        self.done = 0
        self.is_stopping = False
        self.report: str | None = None
        self.problems: tuple[Problem, ...] = ()
        # The request's context comes along, and with it the fence round the folder.
        run = contextvars.copy_context().run
        self._thread = threading.Thread(target=run, args=[self._run], daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def _run(self) -> None:
        try:
            result = playtest(
                self.ruleset, self.against, games=self.games, progress=self._hear, **self._settings
            )
            self.report = result.to_html()
        except InputError as error:
            self.problems = error.problems

    def _hear(self, done: int) -> None:
        self.done = done
        if self.is_stopping and done:
            raise EnoughError
