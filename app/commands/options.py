"""`options`: which modes and options fit a title and each other."""

from pathlib import Path
from typing import Annotated

import typer

from rules18xx.flags import Format, FormatOption, PlayersOption, check_output
from rules18xx.output import emit_json, save_file, say, tell_problems


def command(
    spec: Annotated[
        str, typer.Argument(metavar="SPEC", help="A title or file, then any choices already made.")
    ],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Write a .html page, with a matrix and a graph."
        ),
    ] = None,
    players: PlayersOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Show which modes and options fit together, and why not.

    Example: rules18xx options lost-atlas -o options.html
    """
    from rules18xx.operations.options import options

    check_output(output, ".html")
    found = options(spec, players)
    tell_problems(found.ruleset.notices)
    if output:
        save_file(output, found.to_html())
    if format is Format.JSON:
        emit_json(found.to_json())
    elif not output:
        say(found.to_text().rstrip("\n"))
