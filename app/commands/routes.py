"""`routes`: the best routes in a position, with the sum behind each."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rules18xx.flags import Format, FormatOption, PlayersOption, check_output
from rules18xx.output import save_file, say, tell, tell_problems

if TYPE_CHECKING:
    from rules18xx.compiler.text.documents import Document
    from rules18xx.operations.routes import RoutesResult, TrainRun

_PROGRESS_SECONDS = 2


def command(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help="A position in YAML or JSON, or many in JSON Lines."),
    ],
    title: Annotated[
        str | None, typer.Option(metavar="SPEC", help="The ruleset; default: the position's title.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Draw the answer as .svg.")
    ] = None,
    time_limit: Annotated[
        float | None,
        typer.Option(min=0, metavar="SECONDS", help="For each position; then give the best found."),
    ] = None,
    players: PlayersOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Find a company's best routes, and check a player's own.

    Example: rules18xx routes examples/positions/shikoku.yaml -o routes.svg
    """
    from rules18xx.batch import answer_each
    from rules18xx.operations.inputs import Titles
    from rules18xx.operations.routes import solve

    check_output(output, ".svg")
    titles = Titles(players, tell_problems)
    chosen = titles.named(title) if title else None

    def answer(document: "Document") -> "RoutesResult":
        result = solve(document, chosen, titles, time_limit, _Progress())
        if output:
            save_file(output, result.to_svg() + "\n")
        return result

    only_one = "a drawing shows one position; this file has more" if output else None
    answer_each(file, answer, _show, format, only_one)


class _Progress:
    """Says how a long search stands every few seconds."""

    def __init__(self) -> None:
        self._started = self._told = time.monotonic()

    def __call__(self, found: int, bound: int | None) -> None:
        now = time.monotonic()
        if now - self._told >= _PROGRESS_SECONDS:
            self._told = now
            ceiling = "" if bound is None else f", at most {bound}"
            tell(f"searching for {now - self._started:.0f} s: best so far {found}{ceiling}")


def _show(result: "RoutesResult") -> None:
    say(result.heading)
    _show_routes(result.routes)
    for name in result.idle:
        say(f"  {name} train: idle")
    if claimed := result.claimed:
        verdict = f"leave {claimed.missed} on the table" if claimed.missed else "match this"
        say(f"The claimed routes are legal, earn {claimed.revenue} and {verdict}.")
        _show_routes(claimed.routes)
        for sentence in claimed.wrong_sums:
            say(f"  {sentence}")
    if result.not_compared:
        say(f"Not compared, since they give their own reach: {', '.join(result.not_compared)}")
    for assumption in result.assumptions:
        say(f"Assumed: {assumption}")


def _show_routes(routes: Sequence["TrainRun"]) -> None:
    for route in routes:
        stops = (stop if stop in route.paid else f"({stop})" for stop in route.stops)
        say(f"  {route.train} train: {route.working}")
        say(f"    stops  {' - '.join(stops)}")
        say(f"    hexes  {' '.join(route.hexes)}")
