"""Reads an export: who played what, and the actions that stand after every undo and redo."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import repeat
from pathlib import Path
from typing import Any

from rules18xx.compiler.cases.saved_games import SavedGame, is_saved_game, read_saved_game
from rules18xx.compiler.problems import InputError, quoted
from rules18xx.compiler.schema.coercion import coerce
from rules18xx.compiler.text.documents import Document
from rules18xx.compiler.text.nodes import KeyPath, Map, fold
from rules18xx.engine.frozen import frozen

_NOT_AN_EXPORT = "this is not a game exported from 18xx.games"
_TEXT, _NUMBER = {"type": "string"}, {"type": "integer"}
# A log names the same few types of action thousands of times.
_folded = lru_cache(maxsize=256)(fold)


@dataclass(frozen=True)
class Logged:
    """One action as the site wrote it. An automatic action has the `id` of its parent."""

    id: int
    fields: Mapping[str, Any]
    document: Document
    path: KeyPath

    @cached_property
    def kind(self) -> str:
        written = self.fields.get("type")
        return _folded(written if type(written) is str else self.text("type"))

    @property
    def entity_type(self) -> str | None:
        """`player`, `corporation`, `minor` or `company`, which is the site's word for a private."""
        written = self.fields.get("entity_type")
        return _folded(written) if isinstance(written, str) else None

    @property
    def is_chat(self) -> bool:
        return "type" in self.fields and self.kind == "message"

    @property
    def is_remark(self) -> bool:
        """Chat, a line that the site writes itself, or a standing order: none has any effect."""
        kind = self.kind
        return kind in ("message", "log") or kind.startswith("program_")

    def error(self, code: str, message: str, help: str | None = None) -> InputError:
        return InputError(
            self.document.problem(self.path, code, f"action {self.id}: {message}", help)
        )

    def text(self, key: str) -> str:
        value = self.fields.get(key)
        if type(value) is str:
            return value.strip()
        if type(value) is int:
            return str(value)
        if type(value := coerce(value, _TEXT)) is not str:
            raise self.error("bad-action", f'"{key}" is missing or is not text')
        return value.strip()

    def number(self, key: str) -> int:
        value = self.fields.get(key)
        if type(value) is not int and type(value := coerce(value, _NUMBER)) is not int:
            raise self.error("bad-action", f'"{key}" is missing or is not a whole number')
        return value

    def texts(self, key: str) -> list[str]:
        value = self.fields.get(key)
        if not value or not is_list_of(value, str):
            raise self.error("bad-action", f'"{key}" is missing or is not a list of names')
        return list(value)

    def parts(self, key: str) -> list["Logged"]:
        """The records listed under a key, such as routes or automatic actions."""
        if not (value := self.fields.get(key)):
            return []
        if not is_list_of(value, dict):
            raise self.error("bad-action", f'"{key}" is not a list of records')
        return [
            Logged(self.id, v, self.document, (*self.path, key, n)) for n, v in enumerate(value)
        ]


@frozen
class Export:
    """`players` gives names by id, in seat order. `options` are the site's optional rules.

    `saved` is set for a game in our own format, whose actions need no translation. `result` is the
    final worth by player id that the log stores, if it stores one. `chat` holds the messages that
    `actions` leaves out.
    """

    document: Document
    id: str
    title: str
    players: Mapping[str, str]
    options: tuple[str, ...]
    seed: int
    actions: tuple[Logged, ...]
    saved: SavedGame | None = None
    result: Mapping[str, int] | None = None
    chat: tuple[Logged, ...] = ()


def is_list_of(value: object, kind: type) -> bool:
    return isinstance(value, list) and all(map(isinstance, value, repeat(kind)))


def read_export(document: Document) -> Export:
    """Raises InputError if the document is neither an export nor a saved game."""
    if is_saved_game(document):
        return _saved(document)
    data = coerce(document.data, {}) if isinstance(document.data, Map) else document.data

    def refuse(path: KeyPath, why: str) -> InputError:
        return InputError(document.problem(path, "not-a-game", f"{_NOT_AN_EXPORT}: {why}"))

    if type(data) is not dict:
        raise refuse((), "it is not a JSON object")
    if type(data.get("title")) not in (str, int, float):
        raise refuse((), 'it has no "title"')
    for key in ("players", "actions"):
        if not is_list_of(data.get(key), dict):
            raise refuse((key,) if key in data else (), f'it has no list of "{key}"')
    players = {_player_id(p): _text(p.get("name", "")) for p in data["players"]}
    if not players or len(players) < len(data["players"]):
        raise refuse(("players",), "each player needs an id or a name of their own")
    settings = data["settings"] if isinstance(data.get("settings"), dict) else {}
    rules = settings.get("optional_rules") or []
    if not is_list_of(rules, str):
        raise refuse(("settings", "optional_rules"), "its optional rules are not a list of names")
    return Export(
        document=document,
        id=_text(data.get("id", "game")),
        title=_text(data["title"]),
        players=players,
        options=tuple(map(fold, rules)),
        seed=_seed(settings.get("seed"), data.get("id")),
        actions=_standing(document, data["actions"]),
        result=_result(data.get("result"), players),
        chat=tuple(
            Logged(0, fields, document, ("actions", index))
            for index, fields in enumerate(data["actions"])
            if fields.get("type") == "message" and not fields.get("auto_actions")
        ),
    )


def _result(stored: object, players: Mapping[str, str]) -> dict[str, int] | None:
    """The stored result by player id, though an old log keys it by name."""
    if not isinstance(stored, dict):
        return None
    ids = {name: id_ for id_, name in players.items()} | {id_: id_ for id_ in players}
    worth = {ids.get(_text(key), _text(key)): coerce(n, _NUMBER) for key, n in stored.items()}
    return worth if worth and all(type(n) is int for n in worth.values()) else None


def _seed(seed: object, id_: object) -> int:
    """The seed, with its sign; or, if there is none, the first digits in the game's id."""
    if seed in (None, ""):
        digits = re.search(r"[0-9]{1,40}", str(id_))
    else:
        digits = re.search(r"(^\s*-)?[0-9]{1,40}", str(seed))
    return int(digits[0]) if digits else 0


def _player_id(player: Mapping[str, Any]) -> str:
    return _text(player.get("name") if player.get("id") is None else player["id"])


def _text(value: object) -> str:
    return str(coerce(value, _TEXT))


def _saved(document: Document) -> Export:
    game = read_saved_game(document)
    actions = tuple(Logged(n + 1, {}, document, ("actions", n)) for n in range(len(game.actions)))
    players = {name: name for name in game.players}
    id_ = Path(document.file).stem
    return Export(document, id_, game.ruleset, players, (), game.seed, actions, game)


def _standing(document: Document, written: list[dict[str, Any]]) -> tuple[Logged, ...]:
    """The actions left once undo and redo are resolved. Chat disturbs neither.

    Chat is left out, unless it carries automatic actions, which like it are never undone.
    """
    live: list[Logged] = []
    chat: list[Logged] = []
    undone: list[list[Logged]] = []
    for index, fields in enumerate(written):
        if type(id_ := fields.get("id")) is not int:
            id_ = coerce(id_, _NUMBER)
        logged = Logged(
            id_ if type(id_) is int else index + 1, fields, document, ("actions", index)
        )
        kind = logged.kind
        if kind == "undo":
            keep = max(0, len(live) - 1)
            if fields.get("action_id") is not None:
                last = logged.number("action_id")
                keep = len(live)
                while keep and live[keep - 1].id > last:
                    keep -= 1
            undone.append(live[keep:])
            del live[keep:]
        elif kind == "redo":
            if not undone:
                raise logged.error("bad-action", f"{quoted(kind)} has nothing to bring back")
            live += undone.pop()
        elif kind != "message":
            live.append(logged)
            undone.clear()
        elif fields.get("auto_actions"):
            chat.append(logged)
    return tuple(sorted(live + chat, key=lambda logged: logged.path[-1]))
