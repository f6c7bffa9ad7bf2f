"""Adds up games as they finish, keeping none of them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from statistics import median
from typing import NamedTuple

from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.bots.record import Record
from rules18xx.reports.playtests import wording
from rules18xx.reports.playtests.intervals import (
    ALPHA,
    Estimate,
    Number,
    Sums,
    enough_changes,
    mean_interval,
    rate_change_interval,
    rate_interval,
)
from rules18xx.reports.playtests.results import Measure, Outcomes, PlaytestResult

GROUPS = _LENGTH, _ENDS, _EVENTS, _REACHED, _ARRIVAL, _TOTALS, _REVENUE, _WORTH, _WINS = (
    "Length",
    "How games end",
    "Games with",
    "Phases reached",
    "Operating round in which a phase arrives",
    "All players together",
    "Revenue run, by president's seat",
    "Final worth by seat",
    "Wins by seat",
)


class _Topic(NamedTuple):
    """What is measured. A game that does not mention a rate counts as 0 in it."""

    id: str
    group: str
    label: str
    is_rate: bool = False


_OPERATING_ROUNDS = _Topic(wording.LENGTH, _LENGTH, "Operating rounds")


def _observed(game: Record) -> Iterator[tuple[_Topic, Number]]:
    yield _OPERATING_ROUNDS, game.operating_rounds
    yield _Topic("stock_rounds", _LENGTH, "Stock rounds"), game.cycles
    yield _Topic(f"ending.{game.end}", _ENDS, wording.ending_label(game.end), True), 1
    yield _Topic("bankruptcy", _EVENTS, "A bankruptcy", True), int(game.bankrupt)
    yield _Topic("permanent_train", _EVENTS, "A permanent train", True), int(game.permanent)
    for phase, arrival in list(game.phases.items())[1:]:
        yield _reached(phase), 1
        yield _Topic(f"phase_arrival.{phase}", _ARRIVAL, f"Phase {phase}"), arrival
    yield _Topic("revenue", _TOTALS, "Revenue run"), sum(game.revenue)
    yield _Topic("worth", _TOTALS, "Final worth"), sum(game.worth)
    for index, (revenue, worth) in enumerate(zip(game.revenue, game.worth, strict=True)):
        seat, won = index + 1, Fraction(index in game.winners, len(game.winners))
        yield _Topic(f"revenue.{seat}", _REVENUE, f"Seat {seat}"), revenue
        yield _Topic(f"worth.{seat}", _WORTH, f"Seat {seat}"), worth
        yield _Topic(f"wins.{seat}", _WINS, f"Seat {seat}", True), won


class _Side:
    """The running figures for one ruleset."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.sums: defaultdict[_Topic, Sums] = defaultdict(Sums)
        self._endings, self._lengths = Counter[str](), Counter[int]()
        self._revenue: defaultdict[int, Sums] = defaultdict(Sums)
        self._first_of_length: dict[int, int] = {}
        self._first_ending: dict[str, int] = {}
        self.first_stuck: Record | None = None

    def add(self, game: Record) -> dict[_Topic, Number]:
        observed = dict(_observed(game))
        for topic, value in observed.items():
            self.sums[topic].add(value)
        for index, revenue in enumerate(game.revenue_by_round):
            self._revenue[index].add(revenue)
        self._endings[game.end] += 1
        self._lengths[game.operating_rounds] += 1
        self._first_of_length.setdefault(game.operating_rounds, game.seed)
        self._first_ending.setdefault(game.end, game.seed)
        if game.why_stuck and not self.first_stuck:
            self.first_stuck = game
        return observed

    def estimate(self, topic: _Topic) -> Estimate | None:
        if topic.is_rate:
            return rate_interval(self.sums.get(topic, Sums()), self._endings.total())
        return mean_interval(self.sums[topic]) if topic in self.sums else None

    def outcomes(self) -> Outcomes:
        seeds = self._first_of_length
        return Outcomes(
            ruleset=self.ruleset.spec,
            label=self.ruleset.label,
            endings=dict(self._endings.most_common()),
            lengths=dict(sorted(self._lengths.items())),
            median_length=median(self._lengths.elements()),
            revenue_by_round=tuple(map(mean_interval, self._revenue.values())),
            examples={"shortest": seeds[min(seeds)], "longest": seeds[max(seeds)]}
            | self._first_ending,
        )


class Tally:
    """Takes the games of one seed at a time: under the ruleset, then under the base if any."""

    def __init__(self, rulesets: Sequence[Ruleset]) -> None:
        self.games = 0
        self._sides = [_Side(ruleset) for ruleset in rulesets]
        self._changes: defaultdict[_Topic, Sums] = defaultdict(Sums)
        self._all_same = True

    def add(self, games: Sequence[Record]) -> None:
        self.games += 1
        own, *others = (side.add(game) for side, game in zip(self._sides, games, strict=True))
        for base in others:
            self._all_same &= games[0] == games[1]
            for topic in own | base:
                if topic.is_rate or (topic in own and topic in base):
                    self._changes[topic].add(own.get(topic, 0) - base.get(topic, 0))

    def result(self, seed: int, players: int) -> PlaytestResult:
        topics = self._topics()
        # Length is the first question, so it has half of the error allowed; the rest share half.
        measures = tuple(
            self._measure(topic, ALPHA / 2 / (1 if topic == _OPERATING_ROUNDS else len(topics) - 1))
            for topic in topics
        )
        own, *others = (side.outcomes() for side in self._sides)
        base = others[0] if others else None
        verdict = wording.verdict(own, base, measures, self._all_same)
        notices = (
            f"{side.ruleset.label}: {notice.message.rstrip('.')}."
            for side in self._sides
            for notice in side.ruleset.notices
        )
        stuck = (
            f"Under {side.ruleset.label}, the game with seed {game.seed} stuck in {game.why_stuck}."
            for side in self._sides
            if (game := side.first_stuck)
        )
        notes = (*stuck, *notices, *wording.notes(own, base, measures))
        return PlaytestResult(self.games, seed, players, own, base, measures, verdict, notes)

    def _topics(self) -> list[_Topic]:
        """Everything observed, and every phase that no game reached."""
        phases = dict.fromkeys(
            p for side in self._sides for p in list(side.ruleset.need("phases"))[1:]
        )
        labels = [f"Phase {phase}" for phase in phases]
        topics = dict.fromkeys(topic for side in self._sides for topic in side.sums)
        topics |= dict.fromkeys(map(_reached, phases))

        def place(topic: _Topic) -> tuple[int, int]:
            within = labels.index(topic.label) if topic.label in labels else 0
            return GROUPS.index(topic.group), within

        return sorted(topics, key=place)

    def _measure(self, topic: _Topic, alpha: float) -> Measure:
        value, *others = (side.estimate(topic) for side in self._sides)
        changes, effect = self._changes[topic], None
        if others and topic.is_rate:
            effect = rate_change_interval(changes, self.games, alpha)
        elif changes.count:
            effect = mean_interval(changes, alpha)
        clear = effect is not None and (effect.low or 0) * (effect.high or 0) > 0
        detected = clear and enough_changes(changes, alpha)
        return Measure(*topic, value, others[0] if others else None, effect, detected)


def _reached(phase: str) -> _Topic:
    return _Topic(f"phase_reached.{phase}", _REACHED, f"Phase {phase}", True)
