"""`site`: the whole catalogue as a static site."""

from pathlib import Path
from typing import Annotated

import typer

from rules18xx.flags import Format, FormatOption
from rules18xx.output import emit_json, say, tell, tell_problems


def command(
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="FOLDER", file_okay=False, help="The folder to write it into."
        ),
    ],
    format: FormatOption = Format.TEXT,
) -> None:
    """Write a website of every title and every rule.

    It has a family map of the titles, and a picker to compare any of them.

    Example: rules18xx site -o site
    """
    from rules18xx.operations.site import site

    tell("comparing every title with every other...")
    result = site(output)
    tell_problems(result.problems)
    if format is Format.JSON:
        emit_json(result.to_json())
    else:
        say(f"Wrote {result.pages} pages on {result.titles} titles. Open {result.index}")
