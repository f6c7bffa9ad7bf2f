"""Plays probes under two answers to a rule, and keeps the first that the rule alone decides."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any

from rules18xx.compiler.ruleset.as_played import is_game
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.game.rules import GameRules
from rules18xx.reports.exhibits.exhibit import Exhibit
from rules18xx.reports.exhibits.scenarios import Trial, fact_path, trial_outcome
from rules18xx.reports.rules.differences import contrast
from rules18xx.reports.witnesses.boards import Data
from rules18xx.reports.witnesses.games import (
    neutral_with,
    own_game,
    played,
    swapped_game,
    telling_counts,
)
from rules18xx.reports.witnesses.registry import Trying, all_probes
from rules18xx.reports.witnesses.stage import Probe, Stage
from rules18xx.reports.witnesses.witness import Witness, parts, shrunk

MOST_PROBES = 64
ON_NEUTRAL = "On a small neutral game, with only this rule taken from each title."


def search(key: str, one: Ruleset, other: Ruleset, shown: Sequence[Ruleset]) -> Witness | None:
    found = (_search(judge, shown) for judge in _judges(key, one, other))
    return next(filter(None, found), None)


def _judges(key: str, one: Ruleset, other: Ruleset) -> Iterator["_Judge"]:
    """Versions of one title are tried on it first, as are rules that show best on its market."""
    tryings = all_probes().get(key, [])
    for count in telling_counts(key, one, other) if tryings else ():
        pair, games = (one, other), is_game(one) and is_game(other)
        own = [_OnTitles(key, pair, count, trying) for trying in tryings if games]
        neutral = [_OnNeutral(key, pair, count, t) for t in tryings if t.where != "titles_only"]
        versions = not {one.file, *one.parents}.isdisjoint({other.file, *other.parents})
        titles_first = versions or tryings[0].where == "titles_first"
        yield from (*own, *neutral) if titles_first else neutral
        # A title is slow to build, so it is spared what the neutral game has played in vain.
        if not titles_first:
            tried = {judge.trying for judge in neutral if all(judge.games)}
            yield from (judge for judge in own if judge.trying not in tried)


def _search(judge: "_Judge", shown: Sequence[Ruleset]) -> Witness | None:
    key, (one, other) = judge.key, judge.rulesets
    if (first := judge.game(one)) is None or (second := judge.game(other)) is None:
        return None
    probes = islice(judge.trying.probes(Stage((first, second))), MOST_PROBES)
    if (found := next(filter(judge.shows, probes), None)) is None:
        return None
    found = shrunk(found, _smaller, judge.shows)
    found = found._replace(watch=judge.credited(found))
    neutral = isinstance(judge, _OnNeutral)
    outcomes = tuple(
        trial_outcome(r.label, judge.trial(judge.game(r), found), key, neutral) for r in shown
    )
    case = {"name": f"{key}: {found.summary}", "ruleset": one.spec}
    setting = {"neutral_game": {"rule": key, "options": judge.trying.options}} if neutral else {}
    play = {"given": found.given, "when": found.when, "then": _then(judge.trial(first, found))}
    summary = f"{ON_NEUTRAL} {found.summary}" if neutral else found.summary
    exhibit = Exhibit(f"{key}-witness", f"{key}-witness", summary, outcomes)
    # Probes share their parts, which a copy through JSON sets apart.
    plain = json.loads(json.dumps(case | setting | play))
    return Witness("scenario", plain, (one.spec, other.spec), exhibit)


@dataclass(frozen=True)
class _Judge:
    key: str
    rulesets: tuple[Ruleset, Ruleset]
    players: int
    trying: Trying
    _tried: dict[tuple[int, str], tuple[GameRules | None, Trial | None]] = field(
        default_factory=dict
    )

    def game(self, ruleset: Ruleset) -> GameRules | None:
        raise NotImplementedError

    def credited(self, probe: Probe) -> tuple[str, ...]:
        """The facts that differ because of the rule."""
        raise NotImplementedError

    def shows(self, probe: Probe) -> bool:
        """Whether some facts are credited, and still are once the others go unwatched."""
        facts = self.credited(probe)
        return bool(facts and self.credited(probe._replace(watch=facts)))

    def trial(self, game: GameRules | None, probe: Probe) -> Trial | None:
        """Plays each probe once. Games are slow to compare, so each is kept and known by its id."""
        if (at := (id(game), repr(probe))) not in self._tried:
            self._tried[at] = game, played(game, probe)
        return self._tried[at][1]

    def seen(self, game: GameRules | None, probe: Probe) -> Data:
        return seen(self.trial(game, probe))

    @cached_property
    def games(self) -> list[GameRules | None]:
        return [self.game(ruleset) for ruleset in self.rulesets]


class _OnTitles(_Judge):
    """A fact is credited if giving either title the other's rule would change it."""

    def game(self, ruleset: Ruleset) -> GameRules | None:
        return own_game(ruleset, self.players)

    def credited(self, probe: Probe) -> tuple[str, ...]:
        first, second = (self.seen(game, probe) for game in self.games)
        if not first or not second or first == second:
            return ()
        return _parting(first, second, self.seen(self._first_swapped, probe)) or _parting(
            second, first, self.seen(self._second_swapped, probe)
        )

    @cached_property
    def _first_swapped(self) -> GameRules | None:
        return swapped_game(self.rulesets[0], self.key, self.rulesets[1], self.players)

    @cached_property
    def _second_swapped(self) -> GameRules | None:
        return swapped_game(self.rulesets[1], self.key, self.rulesets[0], self.players)


def _parting(ours: Data, theirs: Data, swapped: Data) -> tuple[str, ...]:
    return tuple(fact for fact in ours if parts(ours[fact], theirs[fact], swapped.get(fact)))


class _OnNeutral(_Judge):
    """Only the one rule differs. No fact is credited that rests on a part which is not known."""

    def game(self, ruleset: Ruleset) -> GameRules | None:
        return neutral_with(ruleset, self.key, self.trying.options, self.players)

    def credited(self, probe: Probe) -> tuple[str, ...]:
        first, second = (self.seen(game, probe) for game in self.games)
        facts = [fact for fact in first if parts(first[fact], second.get(fact), second.get(fact))]
        for outcome, game in zip((first, second), self._filled, strict=True) if facts else ():
            facts = [fact for fact in facts if self.seen(game, probe).get(fact) == outcome[fact]]
        return tuple(facts)

    @cached_property
    def _filled(self) -> list[GameRules | None]:
        """Each game, had its title the other's answer wherever its own is silent."""
        one, other = (ruleset.at_count(self.players) for ruleset in self.rulesets)
        return [self.game(filled_in(self.key, *pair)) for pair in ((one, other), (other, one))]


def filled_in(key: str, ruleset: Ruleset, other: Ruleset) -> Ruleset:
    """The ruleset, with the other's answer for each part of the rule that it leaves unknown."""
    unknown = _unknown_fields(key, ruleset, other)
    if not unknown:
        return ruleset
    value = ruleset.get(key) | {name: other.get(key)[name] for name in unknown}
    return replace(ruleset, rules={**ruleset.rules, key: replace(ruleset.rules[key], value=value)})


def _unknown_fields(key: str, ruleset: Ruleset, other: Ruleset) -> list[str]:
    """The fields of `other`'s answer on which a title that is only catalogued is silent."""
    ours, theirs = ruleset.get(key), other.get(key)
    if is_game(ruleset) or not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return []
    differing = {path[:1] for path in contrast(key, ruleset, other).paths}
    return [name for name in theirs if name not in ours and differing.isdisjoint([(), (name,)])]


def seen(trial: Trial | None) -> Data:
    """The facts watched. A refusal is one outcome, whichever rule is named for it."""
    facts = trial.facts if trial else {}
    return {fact: bool(value) if fact == "refused" else value for fact, value in facts.items()}


def _smaller(probe: Probe) -> Iterator[Probe]:
    """The probe with less of a wait at its end."""
    if len(probe.when) > 1 and "skip_to" in probe.when[-1]:
        yield probe._replace(when=probe.when[:-1])


def _then(trial: Trial | None) -> Data:
    """What a scenario expects, to pass as this trial went."""
    assert trial is not None
    then: Data = {}
    for fact, value in trial.facts.items():
        *path, last = fact_path(fact)
        place: Any = then
        for step in path:
            place = place.setdefault(step, {})
        place[last] = value
    return then
