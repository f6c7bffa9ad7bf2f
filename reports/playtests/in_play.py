"""How often a change of rules came into play at all."""

from collections import Counter
from collections.abc import Sequence
from statistics import median_high

from rules18xx.engine.bots.difference import Difference
from rules18xx.engine.words import counted, joined
from rules18xx.reports.playtests.results import InPlay
from rules18xx.reports.prose import first_few

_MOST_NAMED = 5


class Differences:
    """Counts the first difference in each pair of games. `keys` are the rules that differ."""

    def __init__(self, keys: Sequence[str]) -> None:
        self._keys = tuple(keys)
        self._pairs = self._moves = 0
        self._rounds, self._rules = Counter[int](), Counter[str]()
        self._examples: dict[str, str] = {}

    def add(self, seed: int, difference: Difference | None) -> None:
        self._pairs += 1
        if difference:
            self._moves += difference.moves_differ
            self._rounds[difference.operating_round] += 1
            self._rules[difference.rule] += 1
            self._examples.setdefault(difference.rule, f"seed {seed}, {difference.what}")

    def result(self) -> InPlay:
        games, rules = self._rounds.total(), dict(self._rules.most_common())
        first = median_high(self._rounds.elements()) if games else None
        example = self._examples[next(iter(rules))] if games else None
        rules.pop("", None)
        text = self._told(games, first, example)
        return InPlay(self._keys, games, self._moves, first, rules, example, text)

    def _told(self, games: int, first: int | None, example: str | None) -> str:
        keys, pairs = self._keys, counted(self._pairs, "pair")
        if not (keys or games):
            return "The two rulesets have the same rules."
        names = joined(keys) if len(keys) <= _MOST_NAMED else first_few(keys, _MOST_NAMED)
        change = f"The change to {names}" if keys else "The change"
        if not games:
            return (
                f"{change} never came into play in {pairs} of games: it altered nothing that "
                "happened or was allowed, so these games do not test it."
            )
        when = f"by operating round {first}" if first else "before the first operating round"
        moves = f"changed the moves in {self._moves}" if self._moves else "changed no bot's move"
        where, _, what = (example or "").partition(": ")
        return (
            f"{change} came into play in {games} of {pairs} of games, typically {when}, and "
            f"{moves}. For example ({where}), {what}."
        )
