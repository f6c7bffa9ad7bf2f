"""`show`: a ruleset's resolved rules, each with its origin."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rules18xx.flags import Format, FormatOption, PlayersOption, check_output, suffix_of
from rules18xx.output import emit_json, save_file, say, tell_problems

if TYPE_CHECKING:
    from rules18xx.compiler.ruleset.ruleset import Ruleset


def command(
    spec: Annotated[
        str, typer.Argument(metavar="SPEC", help="A title or file, then any +mode or +option.")
    ],
    sheet: Annotated[
        bool, typer.Option("--sheet", help="A sheet for teaching the game, in place of every rule.")
    ] = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Write the sheet to a .html or .txt file."
        ),
    ] = None,
    players: PlayersOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Show a ruleset's rules, and where each comes from.

    Example: rules18xx show lost-atlas+short+cut-throat --players 3
    """
    from rules18xx.compiler.load import load

    if output and not sheet:
        raise typer.BadParameter("it writes the teaching sheet: add --sheet", param_hint="--output")
    check_output(output, ".html", ".txt")
    ruleset = load(spec, players)
    tell_problems(ruleset.notices)
    if sheet:
        _show_sheet(ruleset, output, format)
    elif format is Format.JSON:
        emit_json(ruleset.to_json())
    else:
        _show(ruleset)


def _show_sheet(ruleset: "Ruleset", output: Path | None, format: Format) -> None:
    from rules18xx.reports.sheet.sheet import make_sheet

    found = make_sheet(ruleset)
    if output:
        save_file(output, found.to_html() if suffix_of(output) == ".html" else found.to_text())
    if format is Format.JSON:
        emit_json(found.to_json())
    elif not output:
        say(found.to_text().rstrip("\n"))


def _show(ruleset: "Ruleset") -> None:
    from rules18xx.compiler.schema.vocabulary import TOPICS, vocabulary
    from rules18xx.reports.prose import WIDTH, flagged, wrapped
    from rules18xx.reports.rules.answers import answers
    from rules18xx.reports.rules.tables import table_lines

    say(ruleset.label + (f", by {ruleset.designer}" if ruleset.designer else ""))
    if ruleset.summary:
        say(wrapped(ruleset.summary, 0))
    if ruleset.mode:
        say(f"Mode: {ruleset.mode}")
    topic = None
    for key, rule in ruleset.rules.items():
        if topic != (topic := vocabulary()[key].topic):
            say(f"\n{TOPICS[topic]}")
        (answer,) = answers(key, [ruleset])
        say(wrapped(flagged(f"{key}: {'' if answer.table else answer.text}", answer.flag), 2))
        for line in table_lines(answer.table, WIDTH - 4) if answer.table else ():
            say(f"    {line}")
        for note in answer.notes:
            say(wrapped(f"Note: {note}", 6))
        place = f"{rule.origin.file}:{rule.origin.line}"
        cited = f"{'; '.join(answer.sources)} [{place}]" if rule.origin.source else place
        say(wrapped(f"From: {cited}", 6))
    if unknown := [key for key in vocabulary() if key not in ruleset.rules]:
        say("\nNot known")
        say(wrapped(", ".join(unknown), 2))
