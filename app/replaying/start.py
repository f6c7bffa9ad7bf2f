"""The moment of a saved or recorded game from which bots play on."""

from contextlib import suppress
from dataclasses import replace

from rules18xx.compiler.cases.saved_games import SavedGame
from rules18xx.compiler.problems import InputError, Problem
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.replaying.divergence import differing_keys
from rules18xx.replaying.export import Export
from rules18xx.replaying.saving import Saving, as_saved_game
from rules18xx.replaying.titles import played_ruleset


class Start:
    """The first `count` actions of a game. `notes` tell where a record departs from the rules."""

    def __init__(self, export: Export, count: int) -> None:
        self._export, self._count = export, count
        if count == len(export.actions) and self._is_stopped():
            self._count -= 1
        self._own: Ruleset | None = None
        with suppress(InputError):
            self._own = played_ruleset(export)
        self._round = ""
        self.notes: list[str] = []

    def __str__(self) -> str:
        last = self._export.actions[self._count - 1].id if self._count else 0
        return f"{self._export.id}, after action {last}, in {self._round}"

    def under(self, ruleset: Ruleset) -> SavedGame:
        """The game so far by these rules. Raises InputError if they cannot reach the moment."""
        variant = self._own is None or bool(differing_keys(self._own, ruleset))
        saving = as_saved_game(self._export, ruleset, self._count, variant=variant)
        self._check(saving, ruleset)
        self._round = self._round or saving.state.cursor.label
        if saving.caveat:
            self.notes.append(f"Under {ruleset.label}, {saving.caveat}.")
        return replace(saving.game, bots={})

    def _is_stopped(self) -> bool:
        """Whether the players ended it by agreement, which leaves a game to play."""
        export = self._export
        if export.saved:
            return any(action.name == "end_game" for action in export.saved.actions[-1:])
        return any(logged.kind == "end_game" for logged in export.actions[-1:])

    def _check(self, saving: Saving, ruleset: Ruleset) -> None:
        if saving.stops_early:
            message = f"this moment cannot be reached under {ruleset.label}: {saving.caveat}"
        elif saving.state.end:
            message = f"the game is over by then under {ruleset.label}, so nothing is left to play"
        else:
            return
        advice = "give an earlier action with --at; `rules18xx replay GAME --log` numbers them"
        if saving.stops_early and self._own and self._own.id != ruleset.id:
            advice = f"this is a game of {self._own.label}: play it under those rules, or {advice}"
        file = self._export.document.file
        raise InputError(Problem("error", "no-start", message, file, help=advice))
