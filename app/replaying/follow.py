"""Plays an export through the engine, as leniently as the site reloads a game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

from rules18xx.compiler.cases.saved_games import respelt_action
from rules18xx.compiler.ruleset.id_case import names_in_game
from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, Pass, RunRoutes
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.play import apply, new_game
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State, allowed
from rules18xx.replaying.export import Export, Logged
from rules18xx.replaying.translate import Translator, seat_names, site_draws

# What the site does not check when it reloads a game, or has not always checked.
_UNCHECKED = (
    "tile_lay_reach",
    "upgrade_rule",
    "token_reach",
    "map",
    "routes",
    "power_timing",
    "emergency_sales",
    "forced_train",
)
_MOST_UNLOGGED_PASSES = 12
# The site's actions that show a step to be still open.
_DECISIONS = {
    "station": ("place_token",),
    "routes": ("run_routes",),
    "trains": ("buy_train", "bankrupt"),
}


@frozen
class Breach:
    """An action of the log that breaks a rule."""

    action: int
    rule: str
    reason: str

    def __str__(self) -> str:
        return f"action {self.action}: {self.reason} (rule: {self.rule})"


class Follower:
    """A game that follows an export, one logged action at a time.

    Unless `strict`, what the site lets through is played and listed in `breaches`. A `variant` is
    a ruleset other than the one played: it computes its own revenue, and may ask for passes that
    the log lacks. `on_run` is told of each run of trains, with the state before it.
    """

    def __init__(
        self,
        export: Export,
        rules: GameRules,
        *,
        strict: bool = False,
        variant: bool = False,
        log: bool = False,
    ) -> None:
        self.names = seat_names(export, rules)
        draws = {} if export.saved else site_draws(export, rules)
        self.state = new_game(rules, list(self.names.values()), export.seed, draws=draws, log=log)
        self.breaches: list[Breach] = []
        self.on_run: Callable[[State, int, RunRoutes], None] | None = None
        self._spelling = names_in_game(rules, self.names.values())
        self._translator = Translator(self.names, rules, self._spelling)
        self._next = {before.id: after for before, after in pairwise(export.actions)}
        self._saved = export.saved
        self._strict, self._variant = strict or bool(export.saved), variant
        self._last_actor = ""

    def play(self, logged: Logged) -> None:
        """Plays one action and its automatic ones. Raises RuleError at one that cannot stand."""
        for action in self._actions(logged):
            self._follow(logged.id, action)
            self._last_actor = action.by

    def _actions(self, logged: Logged) -> Iterator[Action]:
        if self._saved is not None:
            yield respelt_action(self._saved.actions[logged.id - 1], self._spelling)
            return
        for each in (logged, *logged.parts("auto_actions")):
            yield from self._translator.translate(self.state, each)

    def _follow(self, id_: int, action: Action) -> None:
        if isinstance(action, Pass) and self._is_surplus(id_, action):
            if not self._variant:
                self._breach(id_, RuleError("turn", f"{action.by} passes with nothing to decide"))
            return
        try:
            self._attempt(id_, action)
        except RuleError as refusal:
            if refusal.rule != "turn":
                raise
            self._catch_up(id_, action, refusal)

    def _is_surplus(self, id_: int, action: Pass) -> bool:
        """Whether a pass answers a question that the site asked and the engine did not."""
        if self.state.to_act != action.by:
            return action.by == self._last_actor
        following = None if self._saved else self._next.get(id_)
        return (
            following is not None
            and following.fields.get("entity") == action.by
            and following.kind in _DECISIONS.get(current_step(self.state).name, ())
        )

    def _catch_up(self, id_: int, action: Action, refusal: RuleError) -> None:
        """Passes on steps that the site skipped without a word, until the action fits."""
        before, self.state = self.state, self.state.copy()
        for _ in range(_MOST_UNLOGGED_PASSES):
            state = self.state
            if state.to_act is None or not self._may_pass_unlogged(state):
                break
            if not allowed(current_step(state).objections_to_pass(state)):
                break
            apply(state, Pass(state.to_act))
            try:
                self._attempt(id_, action)
            except RuleError as again:
                refusal = refusal if again.rule == "turn" else again
                if again.rule != "turn":
                    break
            else:
                return
        self.state = before
        raise refusal

    def _may_pass_unlogged(self, state: State) -> bool:
        # The site may find a city out of reach where a loop of track brings it within ours.
        return self._variant or (not self._saved and current_step(state).name == "station")

    def _attempt(self, id_: int, action: Action) -> None:
        waive: frozenset[str] = frozenset()
        before = self.state.copy() if self.on_run and isinstance(action, RunRoutes) else None
        if isinstance(action, RunRoutes) and not self._saved:
            if not action.routes:
                # The oldest logs give a revenue, but not track enough to check it.
                waive = frozenset({"routes", "best_revenue_required"})
            elif self._variant:
                action = replace(action, revenue=None)
        while True:
            try:
                apply(self.state, action, waive)
            except RuleError as refusal:
                if refusal.rule in _UNCHECKED and refusal.rule not in waive:
                    waive |= {refusal.rule}
                elif _has_stored_revenue(action) and refusal.rule not in ("turn", "game_over"):
                    assert isinstance(action, RunRoutes)
                    action, waive = replace(action, routes=()), waive | {"routes"}
                else:
                    raise
                self._breach(id_, refusal)
            else:
                break
        if self.on_run and before and isinstance(action, RunRoutes):
            self.on_run(before, id_, action)

    def _breach(self, id_: int, refusal: RuleError) -> None:
        if self._strict:
            raise refusal
        self.breaches.append(Breach(id_, refusal.rule, refusal.reason))


def _has_stored_revenue(action: Action) -> bool:
    """Whether the site would pay this run without looking at its routes."""
    return isinstance(action, RunRoutes) and bool(action.routes) and action.revenue is not None
