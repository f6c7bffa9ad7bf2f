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
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.bots.record import Record, play_recorded
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.play import new_game
from rules18xx.engine.game.rules import GameRules


class Played(NamedTuple):
    """A finished game. It has its `actions` only if the job asked for them."""

    record: Record
    players: tuple[str, ...]
    actions: tuple[Action, ...]


class WrongReleaseError(Exception):
    """A worker would play by other code than its client's."""


@frozen
class Job:
    """Plays one seed under each ruleset. It carries the rules, so a worker reads no user's file."""

    rulesets: tuple[bytes, ...]
    keeps_actions: bool
    release: str

    def __call__(self, seed: int) -> list[Played]:
        if self.release != release_digest():
            raise WrongReleaseError
        games = []
        for packed in self.rulesets:
            state = new_game(_unpacked(packed), seed=seed)
            record, actions = play_recorded(state)
            kept = tuple(actions) if self.keeps_actions else ()
            games.append(Played(record, tuple(state.players), kept))
        return games


def make_job(rulesets: Sequence[Ruleset], keeps_actions: bool) -> Job:
    return Job(tuple(map(_packed, rulesets)), keeps_actions, release_digest())


def run_digest(rulesets: Sequence[Ruleset], *settings: object) -> str:
    """A name that changes with anything that could change a game."""
    rules = [[each.players, {key: each.get(key) for key in each.rules}] for each in rulesets]
    text = json.dumps([release_digest(), rules, settings], default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


@cache
def release_digest() -> str:
    """Identifies the installed engine, bots and compiler."""
    digest = hashlib.sha256()
    for package in ("rules18xx.engine", "rules18xx.compiler"):
        sources = Path(str(files(package))).rglob("*.py")
        for source in sorted(sources, key=lambda path: path.parts):
            digest.update(source.read_text(encoding="utf-8").encode())
    return digest.hexdigest()


def _packed(ruleset: Ruleset) -> bytes:
    rules = {key: replace(rule, mark=None, written=None) for key, rule in ruleset.rules.items()}
    return pickle.dumps(replace(ruleset, rules=rules))


@lru_cache(maxsize=4)
def _unpacked(packed: bytes) -> GameRules:
    return build_game(pickle.loads(packed))
