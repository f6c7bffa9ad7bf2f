"""What a worker is sent, and what it does with it."""

import hashlib
import json
import pickle
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.cases.saved_games import SavedGame
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.bots.difference import Difference, first_difference
from rules18xx.engine.bots.ledger import with_ledger
from rules18xx.engine.bots.record import Record, play_recorded
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.play import apply, new_game
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State

MOST_VALUES = 40
"""The most values that one sweep takes."""


class Played(NamedTuple):
    """A finished game, with the bots' `actions` if the job asked for them.

    `difference` is the first from the game that it is held against.
    """

    record: Record
    difference: Difference | None
    actions: tuple[Action, ...] = ()


class WrongReleaseError(Exception):
    """A worker would play by other code than its client's."""


@frozen
class Table:
    """Who plays by which rules, and on from which saved game, if any."""

    ruleset: Ruleset
    bots: tuple[str, ...]
    start: SavedGame | None = None

    @property
    def players(self) -> tuple[str, ...]:
        usual = (f"Player {seat + 1}" for seat in range(len(self.bots)))
        return self.start.players if self.start else tuple(usual)


@frozen
class Job:
    """Plays one seed at each table. It carries the rules, so a worker reads no user's file.

    Every other game is held against that at the table numbered `reference`.
    """

    tables: tuple[bytes, ...]
    reference: int
    keeps_actions: bool

    def __call__(self, seed: int) -> list[Played]:
        tables = [_unpacked(packed) for packed in self.tables]
        games = [play_recorded(each.begin(seed), seed, each.bots, each.before) for each in tables]
        base, base_moves, played = tables[self.reference], games[self.reference][1], []
        for table, (record, moves) in zip(tables, games, strict=True):
            difference = None
            if table.values != base.values or moves != base_moves:
                pair = table.begin(seed, log=True), base.begin(seed, log=True)
                difference = first_difference(*pair, moves, base_moves)
            played.append(Played(record, difference, tuple(moves) if self.keeps_actions else ()))
        return played


class _Ready:
    """A table as a worker holds it, with any saved game replayed once for all seeds."""

    def __init__(self, table: Table) -> None:
        self.bots, self.values = table.bots, _values(table.ruleset)
        self.before = table.start.actions if table.start else ()
        self._rules: GameRules = with_ledger(build_game(table.ruleset))
        self._reached: State | None = None
        if saved := table.start:
            self._reached = new_game(self._rules, saved.players, saved.seed, draws=saved.draws)
            for number, action in enumerate(saved.actions, 1):
                apply(self._reached, action, frozenset(saved.waived.get(number, ())))

    def begin(self, seed: int, log: bool = False) -> State:
        if self._reached is None:
            return new_game(self._rules, seed=seed, log=log)
        state = self._reached.copy()
        state.log = [] if log else None
        return state


def make_job(tables: Sequence[Table], reference: int, keeps_actions: bool) -> Job:
    return Job(tuple(map(_packed, tables)), reference, keeps_actions)


def play_packed(release: str, job: bytes, seed: int) -> bytes:
    """A job for a worker that may have other code. Nothing on the way need read either end."""
    if release != release_digest():
        raise WrongReleaseError
    return pickle.dumps(pickle.loads(job)(seed))


def run_digest(tables: Sequence[Table], *settings: object) -> str:
    """A name that changes with anything that could change a game."""
    games = [
        [each.bots, _values(each.ruleset), each.start and replace(each.start, ruleset="").to_text()]
        for each in tables
    ]
    text = json.dumps([release_digest(), games, settings], default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _values(ruleset: Ruleset) -> tuple[int | None, dict[str, object]]:
    return ruleset.players, {key: ruleset.get(key) for key in ruleset.rules}


@cache
def release_digest() -> str:
    """Identifies the installed engine, bots, compiler and jobs."""
    digest = hashlib.sha256()
    for package in ("rules18xx.engine", "rules18xx.compiler", "rules18xx.playtesting"):
        sources = Path(str(files(package))).rglob("*.py")
        for source in sorted(sources, key=lambda path: path.parts):
            digest.update(source.read_text(encoding="utf-8").encode())
    return digest.hexdigest()


def _packed(table: Table) -> bytes:
    ruleset = table.ruleset
    rules = {key: replace(rule, mark=None, written=None) for key, rule in ruleset.rules.items()}
    return pickle.dumps(replace(table, ruleset=replace(ruleset, rules=rules)))


@lru_cache(maxsize=MOST_VALUES + 1)
def _unpacked(packed: bytes) -> _Ready:
    return _Ready(pickle.loads(packed))
