"""Adds up games as they finish, keeping none of them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import median

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.bots.difference import Difference
from rules18xx.engine.bots.record import Record
from rules18xx.reports.playtests import standouts, wording
from rules18xx.reports.playtests.in_play import Differences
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
from rules18xx.reports.playtests.results import Measure, Outcomes, Part, PlaytestResult, Standout
from rules18xx.reports.playtests.topics import (
    FIGURES,
    GROUPS,
    OPERATING_ROUNDS,
    Topic,
    observed,
    of_part,
    reached,
)


class _Side:
    """The running figures for one ruleset."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.sums: defaultdict[Topic, Sums] = defaultdict(Sums)
        self._endings, self._lengths = Counter[str](), Counter[int]()
        self._revenue: defaultdict[int, Sums] = defaultdict(Sums)
        self._first_of_length: dict[int, int] = {}
        self._first_ending: dict[str, int] = {}
        self.first_stuck: Record | None = None

    def add(self, game: Record) -> dict[Topic, Number]:
        seen = dict(observed(game))
        for topic, value in seen.items():
            self.sums[topic].add(value)
        for index, revenue in enumerate(game.revenue_by_round):
            self._revenue[index].add(revenue)
        self._endings[game.end] += 1
        self._lengths[game.operating_rounds] += 1
        self._first_of_length.setdefault(game.operating_rounds, game.seed)
        self._first_ending.setdefault(game.end, game.seed)
        if game.why_stuck and not self.first_stuck:
            self.first_stuck = game
        return seen

    def estimate(self, topic: Topic, alpha: float = ALPHA) -> Estimate | None:
        if topic.counts_every_game:
            return rate_interval(self.sums.get(topic, Sums()), self._endings.total(), alpha)
        if (sums := self.sums.get(topic)) is None:
            return None
        if topic.is_rate:
            return rate_interval(sums, sums.count, alpha)
        return mean_interval(sums, alpha)

    def standouts(self) -> list[Standout]:
        if not any(topic.part for topic in self.sums):
            return []
        kinds = {id_: each.kind.name for id_, each in build_game(self.ruleset).corporations.items()}
        return list(standouts.among_their_like(self.sums, self.estimate, kinds))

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
        self._changes: defaultdict[Topic, Sums] = defaultdict(Sums)
        self._all_same = True
        own, base = rulesets[0], rulesets[-1]
        keys = [key for key in {**own.rules, **base.rules} if own.get(key) != base.get(key)]
        self._differences = Differences(keys if own.players == base.players else ["players"])

    def add(self, games: Sequence[Record], differences: Sequence[Difference | None]) -> None:
        """The first of `differences` is that of the ruleset's game from the base's."""
        self.games += 1
        own, *others = (side.add(game) for side, game in zip(self._sides, games, strict=True))
        for base in others:
            self._all_same &= games[0] == games[1]
            self._differences.add(games[0].seed, differences[0])
            for topic in own | base:
                if topic.counts_every_game or (topic in own and topic in base):
                    self._changes[topic].add(own.get(topic, 0) - base.get(topic, 0))

    def result(self, seed: int) -> PlaytestResult:
        topics = self._topics()
        # Length is the first question, so it has half of the error allowed. The rest of the
        # game's measures share a quarter, and those of its parts the last quarter.
        measures = tuple(
            self._measure(each, ALPHA / (2 if each == OPERATING_ROUNDS else 4 * (len(topics) - 1)))
            for each in topics
        )
        parts = self._parts(ALPHA / 4)
        own, *others = (side.outcomes() for side in self._sides)
        base = others[0] if others else None
        in_play = self._differences.result() if base else None
        of_parts = [m for sort in parts.values() for part in sort.values() for m in part.values()]
        verdict = wording.verdict(own, base, measures, of_parts, in_play, self._all_same)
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
        return PlaytestResult(
            games=self.games,
            seed=seed,
            players=self._sides[0].ruleset.players or 0,
            outcomes=own,
            base=base,
            measures=measures,
            verdict=verdict,
            notes=(*stuck, *notices, *wording.notes(own, base)),
            companies=parts["companies"],
            privates=parts["privates"],
            trains=parts["trains"],
            standouts=standouts.ranked(self._standouts(parts)),
            in_play=in_play,
        )

    def _parts(self, alpha: float) -> dict[str, dict[str, Part]]:
        topics = [topic for side in self._sides for topic in side.sums if topic.part]
        each_alpha = alpha / max(1, len(set(topics)))
        return {
            sort: {
                name: {id_: self._measure(of_part(sort, name, id_), each_alpha) for id_ in figures}
                for name in dict.fromkeys(each.part or "" for each in topics if each.group == sort)
            }
            for sort, figures in FIGURES.items()
        }

    def _standouts(self, parts: dict[str, dict[str, Part]]) -> Iterator[Standout]:
        """What stands out under the base as well is not the change's doing."""
        own, *others = (side.standouts() for side in self._sides)
        known = {(each.sort, each.id) for base in others for each in base}
        yield from (each for each in own if (each.sort, each.id) not in known)
        for sort, named in parts.items():
            for name, part in named.items():
                yield from standouts.against_the_base(sort, name, part)

    def _topics(self) -> list[Topic]:
        """Everything observed of whole games, and every phase that no game reached."""
        phases = dict.fromkeys(
            p for side in self._sides for p in list(side.ruleset.need("phases"))[1:]
        )
        labels = [f"Phase {phase}" for phase in phases]
        topics = dict.fromkeys(t for side in self._sides for t in side.sums if t.part is None)
        topics |= dict.fromkeys(map(reached, phases))

        def place(topic: Topic) -> tuple[int, int]:
            within = labels.index(topic.label) if topic.label in labels else 0
            return GROUPS.index(topic.group), within

        return sorted(topics, key=place)

    def _measure(self, topic: Topic, alpha: float) -> Measure:
        value, *others = (side.estimate(topic) for side in self._sides)
        changes, effect = self._changes[topic], None
        pairs = self.games if topic.counts_every_game else changes.count
        if others and pairs and topic.is_rate:
            effect = rate_change_interval(changes, pairs, alpha)
        elif changes.count:
            effect = mean_interval(changes, alpha)
        clear = effect is not None and (effect.low or 0) * (effect.high or 0) > 0
        detected = clear and enough_changes(changes, alpha)
        base = others[0] if others else None
        named = topic.id, topic.group, topic.label, topic.is_rate
        return Measure(*named, value, base, effect, detected)
