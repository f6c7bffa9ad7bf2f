"""`compare`: the difference report."""

import json
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rules18xx.flags import PlayersOption, check_output, suffix_of
from rules18xx.output import save_file, say, tell_problems

if TYPE_CHECKING:
    from rules18xx.reports.compare.brief import Brief
    from rules18xx.reports.compare.comparison import Comparison


class ReportFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"
    HTML = "html"


_BY_SUFFIX = {
    ".html": ReportFormat.HTML,
    ".md": ReportFormat.MARKDOWN,
    ".json": ReportFormat.JSON,
    ".txt": ReportFormat.TEXT,
}


def command(
    specs: Annotated[
        list[str], typer.Argument(metavar="SPEC SPEC...", help="Two or more rulesets.")
    ],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Write a .html, .md, .json or .txt file."
        ),
    ] = None,
    rounds: Annotated[
        list[str] | None,
        typer.Option("--round", metavar="FILE", help="Your own round to order under each."),
    ] = None,
    positions: Annotated[
        list[str] | None,
        typer.Option("--position", metavar="FILE", help="Your own board to score under each."),
    ] = None,
    brief: Annotated[
        bool,
        typer.Option("--brief", help="One printable page, for a player who knows the first."),
    ] = False,
    players: PlayersOption = None,
    format: Annotated[
        ReportFormat | None,
        typer.Option(
            metavar="FORMAT", case_sensitive=False, help="Print as text, json, markdown or html."
        ),
    ] = None,
) -> None:
    """Report how two or more rulesets differ.

    The same round and board are run under each.

    Example: rules18xx compare 1830 1846 1867 -o report.html
    """
    if format is None:
        check_output(output, *_BY_SUFFIX)
    file_format = output and _BY_SUFFIX.get(suffix_of(output), format)
    if brief and (rounds or positions):
        raise typer.BadParameter("it has no room for a round or position", param_hint="--brief")
    report: Brief | Comparison
    if brief:
        from rules18xx.operations.brief import brief as make_brief

        report = make_brief(*specs, players=players)
        rulesets = report.comparison.rulesets
    else:
        from rules18xx.operations.compare import compare

        report = compare(*specs, players=players, rounds=rounds or (), positions=positions or ())
        rulesets = report.rulesets
    tell_problems(notice for ruleset in rulesets for notice in ruleset.notices)
    forms: dict[ReportFormat, Callable[[], str]] = {
        ReportFormat.TEXT: report.to_text,
        ReportFormat.JSON: lambda: json.dumps(report.to_json(), indent=2) + "\n",
        ReportFormat.MARKDOWN: report.to_markdown,
        ReportFormat.HTML: report.to_html,
    }
    if output and file_format:
        save_file(output, forms[file_format]())
    if not output or format not in (None, file_format):
        say(forms[format or ReportFormat.TEXT]().rstrip("\n"))
