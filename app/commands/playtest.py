"""`playtest`: bot games, and the effect of a variant on them."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from rules18xx.flags import Format, FormatOption, check_output
from rules18xx.output import emit_json, save_file, say, tell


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
        str | None,
        typer.Option("--output", "-o", metavar="FILE", help="Also write the report as .html."),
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

    check_output(output, ".html")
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
        )
    if save is not None:
        tell(f"saved the games in {save}")
    # The page comes first, so that a pipe that closes early does not lose it.
    if output is not None:
        save_file(output, result.to_html())
    if format is Format.JSON:
        emit_json(result.to_json())
    else:
        say(result.to_text().rstrip("\n"))
    if any(STUCK in side.endings for side in (result.outcomes, result.base) if side):
        tell("some games got stuck; the notes say why")
        raise typer.Exit(1)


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
