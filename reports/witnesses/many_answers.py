"""Cases that part many answers to one rule, with each answer played once and not once a pair."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from rules18xx.compiler.cases.scenarios.neutral import USUAL_PLAYERS
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.game.rules import GameRules
from rules18xx.reports.exhibits.exhibit import Exhibit, Outcome
from rules18xx.reports.exhibits.scenarios import Trial, trial_outcome
from rules18xx.reports.witnesses.games import neutral_with, played
from rules18xx.reports.witnesses.registry import Trying, all_probes
from rules18xx.reports.witnesses.stage import Probe, Stage
from rules18xx.reports.witnesses.trials import MOST_PROBES, ON_NEUTRAL, filled_in, seen


class _Answer(NamedTuple):
    """Its game, and the games that it might be, were the unknown parts of it known."""

    game: GameRules | None
    readings: tuple[GameRules | None, ...]

    def trial(self, probe: Probe) -> Trial | None:
        """None where the outcome rests on a part that is not known."""
        found = played(self.game, probe)
        sure = all(seen(played(game, probe)) == seen(found) for game in self.readings)
        return found if sure else None


def parting_cases(key: str, rulesets: Sequence[Ruleset]) -> Iterator[Exhibit]:
    """Cases on the neutral game, each of which parts two answers that no earlier one does."""
    seated = [ruleset.at_count(USUAL_PLAYERS) for ruleset in rulesets]
    joined = set(combinations(range(len(seated)), 2))
    for trying in (t for t in all_probes().get(key, ()) if t.where != "titles_only"):
        answers = [_answer(key, ruleset, seated, trying) for ruleset in seated if joined]
        games = tuple(answer.game for answer in answers if answer.game)
        for probe in islice(trying.probes(Stage(games)), MOST_PROBES) if games else ():
            if not any(answers[a].game and answers[b].game for a, b in joined):
                break
            outcomes = _outcomes(key, probe, answers)
            results = [outcome.result for outcome in outcomes]
            pairs = {(a, b): {results[a], results[b]} for a, b in joined}
            if parted := {pair for pair, both in pairs.items() if len(both - {None}) == 2}:
                joined -= parted
                yield Exhibit(key, key, f"{ON_NEUTRAL} {probe.summary}", outcomes)


def _answer(key: str, ruleset: Ruleset, others: Sequence[Ruleset], trying: Trying) -> _Answer:
    def game(answering: Ruleset) -> GameRules | None:
        return neutral_with(answering, key, trying.options, USUAL_PLAYERS)

    if (own := game(ruleset)) is None:
        return _Answer(None, ())
    filled = (filled_in(key, ruleset, other) for other in others)
    readings = dict.fromkeys(game(each) for each in filled if each is not ruleset)
    return _Answer(own, tuple(each for each in readings if each not in (own, None)))


def _outcomes(key: str, probe: Probe, answers: Sequence[_Answer]) -> tuple[Outcome, ...]:
    """Each tells only the facts on which some differ."""
    trials = [answer.trial(probe) for answer in answers]
    facts = [seen(trial) for trial in trials if trial]
    telling = [fact for fact in probe.watch if any(f[fact] != facts[0][fact] for f in facts)]
    told = (t and Trial(t.start, t.played, {f: t.facts[f] for f in telling}) for t in trials)
    return tuple(trial_outcome("", trial, key, neutral=True) for trial in told)
