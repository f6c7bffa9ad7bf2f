"""`serve`: the table in the browser."""

from pathlib import Path
from typing import Annotated

import typer

from rules18xx.flags import Format, FormatOption
from rules18xx.output import emit_json


def command(
    folder: Annotated[
        Path, typer.Argument(metavar="[FOLDER]", help="Where your rulesets and games are kept.")
    ] = Path(),
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="1830 if it is free, unless given."),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
    format: FormatOption = Format.TEXT,
) -> None:
    """Change a rule, see the difference and play it, in your browser.

    Only this computer can reach it, and it keeps to its folder. Ctrl-C stops it.

    Example: rules18xx serve club
    """
    from rules18xx.web.server import announce, run

    def tell(address: str) -> None:
        if format is Format.JSON:
            emit_json({"address": address})
        else:
            announce(address)

    run(folder, port, not no_browser, tell)
