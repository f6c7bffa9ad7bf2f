"""Saved games: a ruleset, the players, a seed and every action."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import field, fields, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.build.registry import import_mechanics
from rules18xx.compiler.cases.format1 import as_written
from rules18xx.compiler.catalogue.spec import with_paths
from rules18xx.compiler.load import load
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.id_case import Names, names_in_game
from rules18xx.compiler.ruleset.ordinary import is_ordinary
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.coercion import coerce
from rules18xx.compiler.schema.forms import Schema
from rules18xx.compiler.schema.validation import validated
from rules18xx.compiler.text.documents import Document
from rules18xx.compiler.text.nodes import find_key, fold
from rules18xx.compiler.text.paths import seen_from, tidied
from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import ACTIONS, Action, from_data
from rules18xx.engine.game.play import apply, new_game
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State

FORMAT = 2
CHANGED = "the ruleset has changed since this game was saved"


@frozen
class SavedGame:
    """`ruleset` is a SPEC whose paths start from the working folder. Actions count from 1.

    The fields after `format` are described in game.schema.json.
    """

    ruleset: str
    players: tuple[str, ...]
    seed: int
    actions: tuple[Action, ...]
    format: int = FORMAT
    fingerprint: str = ""
    bots: Mapping[str, str] = field(default_factory=dict)
    draws: Mapping[str, Sequence[str]] = field(default_factory=dict)
    waived: Mapping[int, Sequence[str]] = field(default_factory=dict)

    def to_text(self, folder: str | Path | None = None) -> str:
        """The game as a file in `folder`, one action to a line. With none, paths stay as given."""
        spec = self.ruleset
        if folder is not None:
            spec = with_paths(spec, lambda path: seen_from(folder, path))
        head = {"format": self.format, "ruleset": spec, "players": self.players, "seed": self.seed}
        rare = ("fingerprint", "bots", "draws", "waived")
        head |= {key: value for key in rare if (value := getattr(self, key))}
        lines = ",\n".join(map(_line, self.actions))
        return f'{json.dumps(head)[:-1]}, "actions": [\n{lines}\n]}}\n'

    def predates(self, ruleset: Ruleset) -> bool:
        """Whether its own ruleset is known to have changed since it was saved."""
        return bool(self.fingerprint) and self.fingerprint != fingerprint(ruleset)


@lru_cache(maxsize=8192)
def _line(action: Action) -> str:
    """Remembered, since a game in play is written again after every move."""
    return f"  {json.dumps(action.to_data())}"


def fingerprint(ruleset: Ruleset) -> str:
    """A name that changes with any value that the ruleset states, but not with notes or layout."""
    stated = [
        (key, rule.value)
        for key, rule in sorted(ruleset.rules.items())
        if not is_ordinary(rule.origin)
    ]
    return hashlib.sha256(json.dumps(stated, default=str).encode()).hexdigest()[:16]


def is_saved_game(document: Document) -> bool:
    """Whether this is in our own format rather than another program's."""
    return isinstance(document.data, dict) and bool(find_key(document.data, "ruleset"))


def read_saved_game(document: Document) -> SavedGame:
    """Raises InputError unless the file and each of its actions is well formed."""
    data, actions = validated(document, "game.schema.json"), []
    import_mechanics()
    for index, written in enumerate(data["actions"]):
        try:
            actions.append(from_data(_typed(written)))
        except RuleError as error:
            raise _refusal(document, index + 1, error) from None
    folder = Path(document.file).parent
    spec = with_paths(data["ruleset"], lambda path: tidied(str(folder / path)))
    players, seed = tuple(data["players"]), data.get("seed", 0)
    return SavedGame(
        spec,
        players,
        seed,
        tuple(actions),
        data.get("format", 1),
        fingerprint=data.get("fingerprint", ""),
        bots=data.get("bots", {}),
        draws=data.get("draws", {}),
        waived={int(number): rules for number, rules in data.get("waived", {}).items()},
    )


def saved_ruleset(document: Document, game: SavedGame) -> Ruleset:
    """The ruleset that the game was played under."""
    with document.blaming("ruleset"):
        return load(game.ruleset, len(game.players))


def migrated(game: SavedGame, ruleset: Ruleset) -> Ruleset:
    """The game's own ruleset or another, less what was ignored when the game was played."""
    if game.format > 1:
        return ruleset
    try:
        own = ruleset if ruleset.spec == game.ruleset else load(game.ruleset, len(game.players))
    except InputError:
        own = ruleset
    return as_written(ruleset, own)


def saved_rules(game: SavedGame, ruleset: Ruleset) -> GameRules:
    """The rules of a `migrated` ruleset, as the engine ran them when the game was played."""
    rules = build_game(ruleset)
    return rules if game.format > 1 else replace(rules, as_released=True)


def restore(
    document: Document,
    game: SavedGame,
    ruleset: Ruleset,
    until: int | None = None,
    *,
    log: bool = False,
) -> State:
    """The game after `until` actions, or after all. Raises InputError at an illegal one."""
    rules = saved_rules(game, migrated(game, ruleset))
    try:
        state = new_game(rules, game.players, game.seed, draws=game.draws, log=log)
    except RuleError as error:
        raise InputError(document.problem(("players",), error.rule, error.reason)) from None
    names = names_in_game(state.rules, game.players)
    for number, action in enumerate(game.actions[:until], 1):
        try:
            apply(state, respelt_action(action, names), frozenset(game.waived.get(number, ())))
        except RuleError as error:
            raise _refusal(document, number, error) from None
    return state


def respelt_action(action: Action, names: Names) -> Action:
    """The action, with every name in it spelt as the game spells it."""
    data = action.to_data()
    return action if (respelt := names.respelt(data)) == data else from_data(respelt)


def _refusal(document: Document, number: int, error: RuleError) -> InputError:
    """A refusal, located at the action with this number."""
    message = f"action {number}: {error.reason}"
    return InputError(document.problem(("actions", number - 1), error.rule, message))


def _typed(action: dict[str, Any]) -> dict[str, Any]:
    typed: dict[str, Any] = coerce(action, _action_fields())
    return typed | {"action": fold(action["action"])}


@cache
def _action_fields() -> Schema:
    """The fields of all actions, for reading `$90` as an amount and `Price` as a key."""
    amount, anything = {"type": ["integer", "null"]}, Schema()
    known = (field for kind in ACTIONS.values() for field in fields(kind))
    return {"properties": {f.name: amount if "int" in str(f.type) else anything for f in known}}
