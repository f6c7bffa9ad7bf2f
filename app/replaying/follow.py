"""Plays an export through the engine, as leniently as the site reloads a game."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from rules18xx.compiler.cases.saved_games import respelt_action
from rules18xx.compiler.ruleset.id_case import names_in_game
from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, Pass, RunRoutes
from rules18xx.engine.game.play import apply, may_pass, new_game
from rules18xx.engine.game.rounds import ACTED, PASSES
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.replaying.export import Export, Logged
from rules18xx.replaying.site import Site, waiting_step

_MOST_UNLOGGED_PASSES = 12
# A game in which the site skips everybody for ever must not hold up the replay.
_MOST_SKIPS = 10_000


@frozen
class Breach:
    """An action of the log that breaks a rule; or, as action 0, a rule that is set aside."""

    action: int
    rule: str
    reason: str

    def __str__(self) -> str:
        where = f"action {self.action}" if self.action else "set-up"
        return f"{where}: {self.reason} (rule: {self.rule})"


class Move(NamedTuple):
    """An action as the engine took it, where play then stood, and the rules set aside for it."""

    action: Action
    place: tuple[object, ...]
    waived: frozenset[str] = frozenset()


def place_of(state: State) -> tuple[object, ...]:
    """What tells one decision from those just before and after it."""
    cursor = state.cursor
    turn = (cursor.label, cursor.actor, PASSES.get(state), ACTED.get(state))
    return (*turn, state.to_act, waiting_step(state))


class Follower:
    """A game that follows an export, one logged action at a time.

    Unless `strict`, what the site lets through is played and listed in `breaches`. A `variant` is
    a ruleset other than the one played: it computes its own revenue, and may ask for passes that
    the log lacks. `on_run` is told of each run of trains, with the state before it. `moves` lists
    all that the engine was given, if `recording`.
    `dropped` lists the logged passes that the engine did not ask for, and `paid_as_stored` the ids
    of the runs whose revenue was not worked out from the track.
    """

    def __init__(
        self,
        export: Export,
        rules: GameRules,
        *,
        strict: bool = False,
        variant: bool = False,
        log: bool = False,
        recording: bool = False,
    ) -> None:
        self.moves: list[Move] = []
        self._recording = recording
        self.site = Site(export, rules, variant)
        self.names = self.site.names
        self.breaches: list[Breach] = []
        self.dropped: list[Logged] = []
        self.paid_as_stored: list[int] = []
        self.on_run: Callable[[State, int, RunRoutes], None] | None = None
        self._saved = export.saved
        self._strict, self._variant = strict or bool(export.saved), variant
        draws, rules = self.site.draws, self.site.rules
        if export.saved:
            draws |= export.saved.draws
        self.state = new_game(rules, list(self.names.values()), export.seed, draws=draws, log=log)
        self.state.draws = draws
        self._spelling = names_in_game(rules, self.names.values()) if export.saved else None
        self._skip()

    def play(self, logged: Logged) -> None:
        """Plays one action and its automatic ones. Raises RuleError at one that cannot stand."""
        if self._saved and self._spelling:
            action = respelt_action(self._saved.actions[logged.id - 1], self._spelling)
            for rule in self._saved.waived.get(logged.id, ()):
                self.site.waived[logged.id] = frozenset(self._saved.waived[logged.id])
                self.breaches.append(Breach(logged.id, rule, "the saved game sets a rule aside"))
            late = action.by != self.state.to_act and action.by == self.site.last_actor
            if late and isinstance(action, Pass):
                self._warn_of_pass(logged.id, action.by)
            else:
                self._follow(logged.id, action)
            return
        for message in self.site.chat_before(logged):
            self._read(message)
        self._read(logged)
        for automatic in logged.parts("auto_actions"):
            self._read(automatic)

    def _read(self, logged: Logged) -> None:
        site = self.site
        if logged.kind == "pass" and (habit := site.extra_pass(self.state, logged)):
            self.dropped.append(logged)
            if habit.warns:
                self._warn_of_pass(logged.id, site.actor(self.state, logged))
        elif site.hears(logged) or not logged.is_remark:
            for action in site.read(self.state, logged):
                self._follow(logged.id, action)
            while site.warnings:
                self._breach(*site.warnings.pop(0))
            self._skip()

    def _warn_of_pass(self, id_: int, by: str) -> None:
        if not self._variant:
            self._breach(id_, RuleError("turn", f"{by} passes with nothing to decide"))

    def _skip(self) -> None:
        """Passes on the steps that the site is known to skip."""
        left = 0 if self._saved else _MOST_SKIPS
        while left and self.site.skips(self.state, surely=True) and self._pass(self.state):
            left -= 1

    def _follow(self, id_: int, action: Action) -> None:
        try:
            self._attempt(id_, action)
        except RuleError as refusal:
            if refusal.rule != "turn":
                raise
            self._catch_up(id_, action, refusal)
        self.site.last_actor = action.by

    def _catch_up(self, id_: int, action: Action, refusal: RuleError) -> None:
        """Passes on steps that the site may have skipped without a word, until the action fits."""
        before, recorded = self.state.copy(), len(self.moves)
        for _ in range(_MOST_UNLOGGED_PASSES):
            if not self.pass_unlogged(self.state):
                break
            try:
                self._attempt(id_, action)
            except RuleError as again:
                if again.rule != "turn":
                    refusal = again
                    break
            else:
                return
        self.state = before
        del self.moves[recorded:]
        raise refusal

    def pass_unlogged(self, state: State) -> bool:
        """Passes on the waiting step if the log may lack that pass, and says whether it did."""
        may_lack = self._variant or (
            not self._saved
            and (self.site.skips(state, surely=False) or self.site.skips(state, surely=True))
        )
        return may_lack and self._pass(state)

    def _pass(self, state: State) -> bool:
        """Passes for whoever is to act, if the rules allow it."""
        if state.to_act is None or not may_pass(state):
            return False
        if self._recording and state is self.state:
            self.moves.append(Move(Pass(state.to_act), place_of(state)))
        apply(state, Pass(state.to_act))
        return True

    def _attempt(self, id_: int, action: Action) -> None:
        waive = self.site.waived.pop(id_, frozenset())
        before = self.state.copy() if self.on_run and isinstance(action, RunRoutes) else None
        if isinstance(action, RunRoutes) and not self._saved:
            if not action.routes:
                # The oldest logs give a revenue, but not track enough to check it.
                waive = frozenset({"routes", "best_revenue_required"})
            elif self._variant:
                action = replace(action, revenue=None)
        place = place_of(self.state) if self._recording else ()
        while True:
            try:
                apply(self.state, action, waive)
            except RuleError as refusal:
                rule = refusal.rule
                if rule not in waive and self.site.lets_through(rule, self.state, action):
                    waive |= {rule}
                elif _has_stored_revenue(action) and rule not in ("turn", "game_over"):
                    assert isinstance(action, RunRoutes)
                    action, waive = replace(action, routes=()), waive | {"routes"}
                else:
                    raise
                self._breach(id_, refusal)
            else:
                break
        if self._recording:
            self.moves.append(Move(action, place, waive))
        if isinstance(action, RunRoutes):
            if action.revenue and "routes" in waive:
                self.paid_as_stored.append(id_)
            if self.on_run and before:
                self.on_run(before, id_, action)

    def _breach(self, id_: int, refusal: RuleError) -> None:
        if self._strict:
            raise refusal
        self.breaches.append(Breach(id_, refusal.rule, refusal.reason))


def _has_stored_revenue(action: Action) -> bool:
    """Whether the site would pay this run without looking at its routes."""
    return isinstance(action, RunRoutes) and bool(action.routes) and action.revenue is not None
