"""Plays probes under two rulesets, and keeps the first that one rule alone decides."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import islice, takewhile
from typing import Any

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.game.rules import GameRules
from rules18xx.reports.exhibits.exhibit import Exhibit
from rules18xx.reports.exhibits.scenarios import Trial, fact_path, run_trial, trial_outcome
from rules18xx.reports.rules.differences import allowed_counts, value_at
from rules18xx.reports.witnesses.boards import Data
from rules18xx.reports.witnesses.probes import PROBES
from rules18xx.reports.witnesses.probes.stage import (
    Probe,
    Stage,
    dealt_once,
)
from rules18xx.reports.witnesses.witness import Witness, parts, shrunk

_MOST_PROBES, _MOST_COUNTS = 48, 2


def search(key: str, one: Ruleset, other: Ruleset, shown: Sequence[Ruleset]) -> Witness | None:
    counts = _player_counts(key, one, other) if key in PROBES else []
    return next(filter(None, (_search(key, one, other, shown, count) for count in counts)), None)


def _search(
    key: str, one: Ruleset, other: Ruleset, shown: Sequence[Ruleset], count: int
) -> Witness | None:
    first, second = _game(one, count), _game(other, count)
    if first is None or second is None:
        return None
    judge = _Judge(key, (one, other), (first, second))
    probes = islice(PROBES[key](Stage((first, second))), _MOST_PROBES)
    found = next(filter(judge.credited, takewhile(lambda _: judge.can_swap, probes)), None)
    if found is None:
        return None
    found = shrunk(found, _smaller, lambda probe: bool(judge.credited(probe)))
    found = found._replace(watch=judge.credited(found))
    trials = [(ruleset, judge.trial(_game(ruleset, count), found)) for ruleset in shown]
    outcomes = tuple(trial_outcome(ruleset.label, trial, key) for ruleset, trial in trials)
    case = _case(f"{key}: {found.summary}", one, found, judge.trial(first, found))
    exhibit = Exhibit(f"{key}-witness", f"{key}-witness", found.summary, outcomes)
    return Witness("scenario", case, (one.spec, other.spec), exhibit)


def _player_counts(key: str, one: Ruleset, other: Ruleset) -> list[int]:
    """The lowest count that both allow and at which the rule differs; a second if it varies."""
    ours, theirs = (set(allowed_counts(r)) for r in (one, other))
    counts: dict[str, int] = {}
    for count in sorted(ours & theirs, key=lambda count: (count < 2, count)):
        values = [value_at(r.rules[key], count) if key in r.rules else None for r in (one, other)]
        if values[0] != values[1]:
            counts.setdefault(repr(values), count)
    return list(counts.values())[:_MOST_COUNTS]


@dataclass(frozen=True)
class _Judge:
    key: str
    rulesets: tuple[Ruleset, Ruleset]
    games: tuple[GameRules, GameRules]
    _tried: dict[tuple[GameRules | None, str], Trial | None] = field(default_factory=dict)

    def trial(self, game: GameRules | None, probe: Probe) -> Trial | None:
        """Plays each probe once."""
        if (at := (game, repr(probe))) not in self._tried:
            self._tried[at] = _trial(game, probe)
        return self._tried[at]

    @cached_property
    def _first_swapped(self) -> GameRules | None:
        return _built(self.rulesets[0].borrowing(self.key, self.rulesets[1]), self.games[0].players)

    @cached_property
    def _second_swapped(self) -> GameRules | None:
        return _built(self.rulesets[1].borrowing(self.key, self.rulesets[0]), self.games[0].players)

    @property
    def can_swap(self) -> bool:
        """Whether either ruleset can be played with the other's rule."""
        return bool(self._first_swapped or self._second_swapped)

    def credited(self, probe: Probe) -> tuple[str, ...]:
        """The facts that differ, and that giving either ruleset the other's rule would change."""
        first, second = (_seen(self.trial(game, probe)) for game in self.games)
        if not first or not second or first == second:
            return ()
        return _parting(first, second, _seen(self.trial(self._first_swapped, probe))) or _parting(
            second, first, _seen(self.trial(self._second_swapped, probe))
        )


def _parting(ours: Data, theirs: Data, swapped: Data) -> tuple[str, ...]:
    return tuple(fact for fact in ours if parts(ours[fact], theirs[fact], swapped.get(fact)))


def _seen(trial: Trial | None) -> Data:
    """A refusal is one outcome, whichever rule is named for it."""
    facts = trial.facts if trial else {}
    return {fact: bool(value) if fact == "refused" else value for fact, value in facts.items()}


def _trial(game: GameRules | None, probe: Probe) -> Trial | None:
    if game is None:
        return None
    # Making a map is slow, and only a probe that names a seed looks at one.
    seed = probe.given.get("seed")
    game = replace(game, map_maker=None) if seed is None else dealt_once(game, seed)
    return run_trial(game, probe.given, probe.when, probe.watch)


def _smaller(probe: Probe) -> Iterator[Probe]:
    """The probe with less of a wait at its end."""
    if len(probe.when) > 1 and "skip_to" in probe.when[-1]:
        yield probe._replace(when=probe.when[:-1])


def _case(name: str, ruleset: Ruleset, probe: Probe, trial: Trial | None) -> Data:
    """The probe as a scenario that expects what `ruleset` makes of it."""
    assert trial is not None
    then: Data = {}
    for fact, value in trial.facts.items():
        *path, last = fact_path(fact)
        place: Any = then
        for step in path:
            place = place.setdefault(step, {})
        place[last] = value
    case = {"name": name, "ruleset": ruleset.spec, "given": probe.given, "when": probe.when}
    # Probes share their parts, which a copy through JSON sets apart.
    plain: Data = json.loads(json.dumps(case | {"then": then}))
    return plain


def _built(ruleset: Ruleset, players: int) -> GameRules | None:
    if players not in ruleset.player_counts:
        return None
    try:
        return build_game(ruleset.at_count(players))
    except InputError:
        return None


_game = lru_cache(maxsize=32)(_built)
