"""Bot games under a ruleset, alone or paired with games under a base."""

import os
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from rules18xx.compiler.build.capabilities import why_unplayable
from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.cases.saved_games import SavedGame
from rules18xx.compiler.load import load
from rules18xx.compiler.problems import InputError, Problem, usage_error
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.operations.inputs import RulesetLike, as_ruleset
from rules18xx.playtesting.jobs import Played, make_job, run_digest
from rules18xx.playtesting.journal import Journal
from rules18xx.playtesting.pools import on_cluster, on_this_machine
from rules18xx.reports.playtests.results import PlaytestResult
from rules18xx.reports.playtests.tally import Tally
from rules18xx.writing import write_file

# The first game has the run's own seed. Runs with nearby seeds share no game.
SEED_STRIDE = 1_000_000
_USUAL_PLAYERS = 4


def playtest(
    spec: RulesetLike,
    against: RulesetLike | None = None,
    *,
    games: int = 100,
    seed: int = 1,
    players: int | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    save: str | os.PathLike[str] | None = None,
    progress: Callable[[int], None] | None = None,
) -> PlaytestResult:
    """Plays `games` bot games, and as many with the same seeds under `against`.

    An interrupted run goes on where it stopped. `save` is a folder for every game. `progress`
    hears how many seeds are done, starting with those already played. With more than one worker,
    a script must make this call under `if __name__ == "__main__":`.
    """
    if games < 1 or workers < 1:
        raise usage_error("games and workers must be at least 1")
    count, rulesets = _seated([spec] if against is None else [spec, against], players)
    folder = None if save is None else Path(save).resolve()
    seeds = range(seed, seed + games * SEED_STRIDE, SEED_STRIDE)
    tally, journal = Tally(rulesets), Journal(run_digest(rulesets, seed, folder))
    for records in journal.read(seeds):
        tally.add(records)
    report = progress or (lambda _: None)
    report(tally.games)
    job, left = make_job(rulesets, folder is not None), seeds[tally.games :]
    answers = on_cluster(job, left, scheduler) if scheduler else on_this_machine(job, left, workers)
    with closing(answers):
        for played in answers:
            if folder is not None:
                _save(folder, rulesets, played)
            records = [game.record for game in played]
            journal.add(records)
            tally.add(records)
            report(tally.games)
    journal.discard()
    return tally.result(seed, count)


def _seated(given: Sequence[RulesetLike], players: int | None) -> tuple[int, list[Ruleset]]:
    """The rulesets at one player count: the one asked for, else the nearest to four that fits."""
    rulesets = [as_ruleset(each, players) for each in given]
    for each in rulesets:
        if problems := why_unplayable(each):
            advice = "`rules18xx titles` shows which titles can"
            first = Problem("error", "not-playable", f"{each.label} cannot be played", help=advice)
            raise InputError([first, *problems])
    count = players or next((each.players for each in rulesets if each.players), None)
    if count is None:
        shared = set.intersection(*(set(each.player_counts) for each in rulesets))
        if not shared:
            message = f"no player count suits {' and '.join(each.label for each in rulesets)}"
            raise InputError(Problem("error", "players", message))
        count = min(shared, key=lambda n: (abs(n - _USUAL_PLAYERS), n))
    seated = [each if each.players == count else load(each.spec, count) for each in rulesets]
    for each in seated:
        build_game(each)
    return count, seated


def _save(folder: Path, rulesets: Sequence[Ruleset], played: Sequence[Played]) -> None:
    for ruleset, game, kind in zip(rulesets, played, ("game", "base"), strict=False):
        saved = SavedGame(ruleset.spec, game.players, game.record.seed, game.actions)
        write_file(folder / f"{kind}-{saved.seed}.json", saved.to_text(folder))
