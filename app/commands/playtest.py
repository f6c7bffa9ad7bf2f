"""`playtest`: bot games, and the effect of a variant on them."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from rules18xx.compiler.problems import InputError
from rules18xx.flags import Format, FormatOption, check_output, suffix_of
from rules18xx.output import emit_json, save_file, say, tell, tell_problems
from rules18xx.writing import check_writable


def command(
    spec: Annotated[str, typer.Argument(metavar="SPEC", help="The ruleset to play.")],
    against: Annotated[
        str | None,
        typer.Option(metavar="SPEC", help="Play the same seeds under this, and compare."),
    ] = None,
    games: Annotated[
        int, typer.Option(metavar="N", min=1, help="How many games, under each ruleset.")
    ] = 100,
    seed: Annotated[
        int, typer.Option("--seed", metavar="SEED", help="The same seed gives the same games.")
    ] = 1,
    players: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, help="Default: four, or the nearest that the rules allow."
        ),
    ] = None,
    bots: Annotated[
        str,
        typer.Option(metavar="KIND,...", help="quick or strong: for all seats, or one for each."),
    ] = "quick",
    sweep: Annotated[
        str | None,
        typer.Option(metavar="KEY=V1,V2,...", help="Play the same seeds at each value of a rule."),
    ] = None,
    from_game: Annotated[
        str | None,
        typer.Option("--from", metavar="GAME", help="Play on from this saved or recorded game."),
    ] = None,
    at: Annotated[
        int | None,
        typer.Option(metavar="ID", min=0, help="With --from: go on after this action."),
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="How many processes; default: one for each core."),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
    ] = None,
    save: Annotated[
        str | None, typer.Option(metavar="FOLDER", help="Save every game there, for `replay`.")
    ] = None,
    output: Annotated[
        list[str] | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Also write the report as .html, or each game as .csv. Repeat it for both.",
        ),
    ] = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Let bots play many games, and measure what a variant changes.

    After an interruption, the same command goes on where it stopped.

    Example: rules18xx playtest 1889+small-bank --against 1889 --games 40 -o playtest.html
    """
    from rules18xx.engine.bots.record import STUCK
    from rules18xx.operations.playtest import playtest
    from rules18xx.playtesting.pools import all_cores

    for path in output or ():
        check_output(path, ".html", ".csv")
        check_writable(path)
    files = {suffix_of(path): path for path in output or ()}
    if len(files) < len(output or ()):
        raise typer.BadParameter("give one .html file and one .csv at most", param_hint="--output")
    if scheduler and workers:
        raise typer.BadParameter("a cluster has its own workers", param_hint="--workers")
    with _progress(games) as progress:
        result = playtest(
            spec,
            against,
            games=games,
            seed=seed,
            players=players,
            workers=workers or all_cores(),
            scheduler=scheduler,
            save=save,
            progress=progress,
            bots=bots,
            sweep=sweep,
            from_game=from_game,
            at=at,
            csv=files.get(".csv"),
        )
    if save is not None:
        tell(f"saved the games in {save}")
    if ".csv" in files:
        tell(f"wrote {files['.csv']}")
    for notice in result.notices:
        tell(f"warning: {notice}")
    # The page comes first, so that a pipe that closes early does not lose it.
    status = 0
    try:
        if ".html" in files:
            save_file(files[".html"], result.to_html())
    except InputError as error:
        tell_problems(error.problems)
        status = 2
    if format is Format.JSON:
        emit_json(result.to_json())
    else:
        say(result.to_text().rstrip("\n"))
    runs = [result, *(point.result for point in result.sweep)]
    if any(STUCK in side.endings for run in runs for side in (run.outcomes, run.base) if side):
        tell("some games got stuck; the notes say why")
        status = status or 1
    if status:
        raise typer.Exit(status)


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal; elsewhere, a line for each tenth of a long run."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    live = sys.stderr.isatty()
    bar = Progress(*columns, console=Console(stderr=True), transient=True, disable=not live)

    def show(done: int) -> None:
        if not bar.tasks:
            if done:
                tell(f"resuming: {done} of {games} games were already played")
            bar.add_task("Playing", total=games, completed=done)
            bar.start()
        elif not live and done % max(10, games // 10) == 0:
            tell(f"played {done} of {games}")
        bar.update(bar.task_ids[0], completed=done)

    try:
        yield show
    finally:
        if live:
            bar.stop()
