"""Adds up a sweep: the same seeds at each of several values of one rule."""

from collections.abc import Sequence
from dataclasses import replace

from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.bots.difference import Difference
from rules18xx.engine.bots.record import Record
from rules18xx.reports.playtests.results import PlaytestResult, SweepPoint
from rules18xx.reports.playtests.tally import Tally


class SweepTally:
    """Takes a seed's game at each value, and then under any base.

    Each difference is from the base, or where there is none from the first value.
    """

    def __init__(self, key: str, values: Sequence[object], rulesets: Sequence[Ruleset]) -> None:
        self._key, self._values = key, values
        swept, base = rulesets[: len(values)], rulesets[len(values) :]
        self._tallies = [Tally([each, *base]) for each in swept]
        self._from_first = [] if base else [Tally([each, swept[0]]) for each in swept[1:]]

    def add(self, games: Sequence[Record], differences: Sequence[Difference | None]) -> None:
        base = games[len(self._values) :]
        for index, tally in enumerate(self._tallies):
            tally.add([games[index], *base], [differences[index]])
        for index, tally in enumerate(self._from_first, 1):
            tally.add([games[index], games[0]], [differences[index]])

    def result(self, seed: int) -> PlaytestResult:
        """The run at the first value, with every value's in its `sweep`."""
        runs = [tally.result(seed) for tally in self._tallies]
        paired = [None, *(each.result(seed) for each in self._from_first)]
        compared = runs if runs[0].base else paired
        points = tuple(
            SweepPoint(value, run, pair.in_play if pair else None)
            for value, run, pair in zip(self._values, runs, compared, strict=False)
        )
        first, last = self._values[0], self._values[-1]
        verdict = runs[0].verdict
        if pair := compared[-1]:
            other = runs[0].base.label if runs[0].base else first
            verdict = f"The last value, {last}, is compared with {other}. {pair.verdict}"
        notes = tuple(dict.fromkeys(note for run in reversed(runs) for note in run.notes))
        return replace(runs[0], verdict=verdict, notes=notes, sweep_key=self._key, sweep=points)
