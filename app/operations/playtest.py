"""Bot games under a ruleset, alone or paired with games under a base."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path

from rules18xx.compiler.build.capabilities import why_unplayable
from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.load import load
from rules18xx.compiler.problems import InputError, Problem, quoted, suggest, usage_error
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.bots.match import KINDS, QUICK
from rules18xx.operations.inputs import DocumentLike, RulesetLike, as_document, as_ruleset
from rules18xx.operations.replay import count_up_to
from rules18xx.playtesting.jobs import Played, Table, make_job, run_digest
from rules18xx.playtesting.journal import Journal
from rules18xx.playtesting.pools import Answers, on_cluster, on_this_machine
from rules18xx.playtesting.run import EnoughError, Run
from rules18xx.playtesting.saves import Saves
from rules18xx.playtesting.spreadsheet import spreadsheet
from rules18xx.playtesting.sweep import Sweep, read_sweep
from rules18xx.replaying.export import read_export
from rules18xx.replaying.start import Start
from rules18xx.replaying.titles import other_ruleset
from rules18xx.reports.playtests.results import PlaytestResult
from rules18xx.reports.playtests.sweeps import SweepTally
from rules18xx.reports.playtests.tally import Tally

# The first game has the run's own seed. Runs with nearby seeds share no game.
SEED_STRIDE = 1_000_000
MOST_GAMES = 1_000_000_000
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
    bots: str | Sequence[str] = QUICK,
    sweep: str | None = None,
    from_game: DocumentLike | None = None,
    at: int | None = None,
    csv: str | os.PathLike[str] | None = None,
) -> PlaytestResult:
    """Plays `games` bot games, and as many with the same seeds under `against`.

    An interrupted run goes on where it stopped. `save` is a folder for every game. `progress`
    hears how many seeds are done, starting with those already played. With more than one worker,
    a script must make this call under `if __name__ == "__main__":`.

    `bots` is one kind for all seats, or one for each. `sweep` is `KEY=V1,V2,...`. Play goes on
    `from_game`, after its action `at` or else its last. `csv` is a file for a row on each game.
    """
    if games < 1 or workers < 1:
        raise usage_error("games and workers must be at least 1")
    if games > MOST_GAMES:
        raise usage_error(f"a playtest has at most {MOST_GAMES:,} games")
    swept = None if sweep is None else read_sweep(sweep)
    if swept and swept.is_of_players and (players or against or from_game):
        raise usage_error("a sweep of players cannot go with --players, --against or --from")
    given = [spec] if against is None else [spec, against]
    rulesets, start = _begun(given, players, from_game, at)
    saves = None if save is None else Saves(Path(save).resolve())
    names = ["game", "base"][: len(rulesets)]
    if swept:
        rulesets[:1] = swept.rulesets(rulesets[0], saves)
        names[:1] = (f"game-{swept.file_stem(value)}" for value in swept.values)
    tables = [
        Table(each, _bots(bots, each), start.under(each) if start else None) for each in rulesets
    ]
    reference = 0 if against is None else len(tables) - 1
    kept = saves and (saves.folder, names, [each.spec for each in rulesets])
    journal = Journal(run_digest(tables, seed, reference, kept), games)
    run = Run(tables, names, range(seed, seed + games * SEED_STRIDE, SEED_STRIDE), journal, saves)
    job = make_job(tables, reference, saves is not None)

    def pool(seeds: Iterable[int]) -> Answers:
        if scheduler:
            return on_cluster(job, seeds, scheduler)
        return on_this_machine(job, seeds, workers)

    result = _tallied(run, pool, swept, csv, progress or (lambda _: None))
    journal.close()
    return _described(result, run, start)


def _tallied(
    run: Run,
    pool: Callable[[Iterable[int]], Answers],
    swept: Sweep | None,
    csv: str | os.PathLike[str] | None,
    progress: Callable[[int], None],
) -> PlaytestResult:
    rulesets = [table.ruleset for table in run.tables]
    tally = SweepTally(swept.key, swept.values, rulesets) if swept else Tally(rulesets)
    with nullcontext() if csv is None else spreadsheet(csv, run.tables) as rows:

        def take(games: Sequence[Played]) -> None:
            tally.add([game.record for game in games], [game.difference for game in games])
            if rows:
                rows.add(games)

        with suppress(EnoughError):
            run.play(pool, take, progress)
    return tally.result(run.seeds[0])


def _described(result: PlaytestResult, run: Run, start: Start | None) -> PlaytestResult:
    """The result, with who played and from where."""
    begun = str(start) if start else None
    points = tuple(
        replace(point, result=replace(point.result, bots=table.bots, start=begun))
        for point, table in zip(result.sweep, run.tables, strict=False)
    )
    notes = (*(start.notes if start else ()), *result.notes)
    bots, notices = run.tables[0].bots, tuple(run.notices())
    return replace(result, bots=bots, start=begun, sweep=points, notes=notes, notices=notices)


def _begun(
    given: Sequence[RulesetLike], players: int | None, game: DocumentLike | None, at: int | None
) -> tuple[list[Ruleset], Start | None]:
    """The rulesets, with the players and optional rules of any game to go on from."""
    if game is None:
        if at is not None:
            raise usage_error("--at needs --from GAME")
        return _seated(given, players), None
    export = read_export(as_document(game, "game"))
    count = len(export.players)
    if players not in (None, count):
        raise usage_error(
            f"this game has {count} players, not {players}", file=export.document.file
        )
    rulesets = _seated([other_ruleset(export, each) for each in given], count)
    return rulesets, Start(export, count_up_to(export, at))


def _bots(given: str | Sequence[str], ruleset: Ruleset) -> tuple[str, ...]:
    """The kind of bot in each seat."""
    written = given.split(",") if isinstance(given, str) else given
    kinds, seats = tuple(kind.strip().lower() for kind in written), ruleset.players or 0
    for kind in kinds:
        if kind not in KINDS:
            advice = suggest(kind, KINDS, f"give {' or '.join(KINDS)}")
            raise usage_error(f"no bot is named {quoted(kind)}", advice)
    if len(kinds) not in (1, seats):
        advice = "give one kind for all seats or one for each, or set --players"
        raise usage_error(f"{len(kinds)} bots are named for {seats} players", advice)
    return kinds * seats if len(kinds) == 1 else kinds


def _seated(given: Sequence[RulesetLike], players: int | None) -> list[Ruleset]:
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
    return seated
