"""Turns any game, up to any moment, into a saved game from which play can go on."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.cases.saved_games import SavedGame, fingerprint
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.errors import RuleError
from rules18xx.engine.game.actions import Action, DiscardTrain, Pass, RunRoutes
from rules18xx.engine.game.play import apply, may_pass, new_game, result
from rules18xx.engine.game.state import State
from rules18xx.replaying.export import Export
from rules18xx.replaying.follow import Follower, Move, place_of
from rules18xx.replaying.site import waiting_step
from rules18xx.replaying.titles import rules_for

_MOST_ADDED_PASSES = 12


class Saving(NamedTuple):
    """A saved game and where it ends. `caveat` says why that is not just the moment asked for.

    It `stops_early` where the rules refuse an action.
    """

    game: SavedGame
    state: State
    caveat: str | None
    stops_early: bool


def as_saved_game(export: Export, ruleset: Ruleset, count: int, *, variant: bool) -> Saving:
    """The first `count` actions, or as many as the rules allow, as plain actions under `ruleset`.

    `variant` is whether that differs from the ruleset played. The site's habits are left behind:
    passes that only it asks for are dropped, and its draws and lapses are written down.
    """
    follower = Follower(export, rules_for(export, ruleset), variant=variant, recording=True)
    caveat = None
    for logged in export.actions[:count]:
        try:
            follower.play(logged)
        except RuleError as refusal:
            caveat = f"these rules refuse action {logged.id}, so the game stops there: {refusal}"
            break
    players, draws = tuple(follower.names.values()), dict(follower.site.draws)
    copy = _Copy(new_game(build_game(ruleset), players, export.seed, draws=draws))
    moves = deque(follower.moves)
    try:
        while moves:
            copy.play(_take_next(moves, copy.state))
    except RuleError as refusal:
        where = copy.state.cursor.label
        caveat = f"the record departs from the rules in {where}, so the game stops there: {refusal}"
        stops_early = True
    else:
        stops_early = caveat is not None
        same_place = place_of(copy.state) == place_of(follower.state)
        if same_place and _money(copy.state) != _money(follower.state):
            caveat = caveat or "some cash differs from the record, which departs from the rules"
    game = SavedGame(ruleset.spec, players, export.seed, tuple(copy.actions))
    game = replace(game, fingerprint=fingerprint(ruleset), draws=draws, waived=copy.waived)
    return Saving(game, copy.state, caveat, stops_early)


class _Copy:
    """The same game under the plain rules."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.actions: list[Action] = []
        self.waived: dict[int, Sequence[str]] = {}

    def play(self, move: Move) -> None:
        action = move.action
        if isinstance(action, Pass) and move.place != place_of(self.state):
            return
        if isinstance(action, RunRoutes) and "routes" not in move.waived:
            action = replace(action, revenue=None)
        passes: list[Action] = []
        state = self.state
        while True:
            try:
                apply(state, action, move.waived)
                break
            except RuleError as refusal:
                is_early = refusal.rule == "turn" and len(passes) < _MOST_ADDED_PASSES
                if not (is_early and state.to_act and may_pass(state)):
                    raise
                passes.append(Pass(state.to_act))
                state = state.copy()
                apply(state, passes[-1])
        self.state = state
        self.actions += [*passes, action]
        if move.waived:
            self.waived[len(self.actions)] = sorted(move.waived)


def _take_next(moves: deque[Move], state: State) -> Move:
    """The site may put a buyer's interest and loans before the discards that its train caused."""
    if waiting_step(state) == "discard":
        for at, move in enumerate(moves):
            if isinstance(move.action, DiscardTrain):
                del moves[at]
                return move
            if move.place[-1] not in ("loans", "cash_crisis"):
                break
    return moves.popleft()


def _money(state: State) -> list[int]:
    """Everybody's cash; once the game is over, only the players' scores matter."""
    if state.end:
        return list(result(state).values())
    return [each.cash for each in (*state.players.values(), *state.corporations.values())]
