"""The games on which probes are played: the titles' own, or the neutral game with one rule."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from rules18xx.compiler.build.game import try_game
from rules18xx.compiler.cases.scenarios.neutral import (
    USUAL_PLAYERS,
    build_neutral,
    on_neutral_game,
    settings,
)
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.as_played import is_game
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.game.rules import GameRules
from rules18xx.reports.exhibits.scenarios import Trial, run_trial
from rules18xx.reports.rules.differences import allowed_counts, value_at
from rules18xx.reports.witnesses.stage import Probe, dealt_once

_MOST_COUNTS, _MOST_KEPT = 2, 512
_ANY_COUNT = range(2, 9)
_NEUTRAL: dict[str, GameRules | None] = {}


def usual_counts(*rulesets: Ruleset) -> list[int]:
    """The player counts that all allow, the most usual first."""
    counts = set.intersection(*(set(allowed_counts(r) or _ANY_COUNT) for r in rulesets))
    return sorted(counts, key=lambda count: (count < 2, abs(count - USUAL_PLAYERS), count))


def telling_counts(key: str, one: Ruleset, other: Ruleset) -> list[int]:
    """The most usual count at which the rule differs; and a second, if it varies."""
    counts: dict[str, int] = {}
    for count in usual_counts(one, other):
        values = [value_at(r.rules[key], count) if key in r.rules else None for r in (one, other)]
        if values[0] != values[1]:
            counts.setdefault(repr(values), count)
    return list(counts.values())[:_MOST_COUNTS]


@lru_cache(maxsize=32)
def own_game(ruleset: Ruleset, players: int) -> GameRules | None:
    """None if it cannot be played with that many."""
    if not is_game(ruleset) or players not in ruleset.player_counts:
        return None
    return try_game(ruleset.at_count(players)).rules


def swapped_game(ruleset: Ruleset, key: str, other: Ruleset, players: int) -> GameRules | None:
    """A playable title with the other's answer for one rule; None if that cannot be played."""
    return try_game(ruleset.borrowing(key, other).at_count(players), only=key).rules


def neutral_with(
    title: Ruleset, key: str, options: tuple[str, ...], players: int
) -> GameRules | None:
    """None unless the title's answer runs there. Titles with one answer share one game."""
    if key not in title.rules or value_at(title.rules[key], players) is None:
        return None
    games = (_neutral(title.at_count(players), key, setting) for setting in settings(options))
    return next(filter(None, games), None)


def _neutral(title: Ruleset, key: str, options: tuple[str, ...]) -> GameRules | None:
    try:
        ruleset = on_neutral_game(title, key, options)
    except InputError:
        return None
    rule = ruleset.rules[key]
    answer = json.dumps([key, rule.value, rule.condition, options, title.players])
    if answer not in _NEUTRAL:
        if len(_NEUTRAL) >= _MOST_KEPT:
            _NEUTRAL.clear()
        _NEUTRAL[answer] = None
        with suppress(InputError):
            _NEUTRAL[answer] = build_neutral(ruleset, key)
    return _NEUTRAL[answer]


def played(game: GameRules | None, probe: Probe) -> Trial | None:
    """What the game makes of the probe; None if the case cannot arise in it."""
    if game is None:
        return None
    # Making a map is slow, and only a probe that names a seed looks at one.
    if (seed := probe.given.get("seed")) is not None:
        game = dealt_once(game, seed)
    elif game.map_maker:
        game = replace(game, map_maker=None)
    return run_trial(game, probe.given, probe.when, probe.watch)
