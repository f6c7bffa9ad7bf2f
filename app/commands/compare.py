"""`compare`: the difference report."""

import json
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rules18xx.output import PlayersOption, say, tell, tell_problems, write_file

if TYPE_CHECKING:
    from rules18xx.reports.comparison import Comparison


class ReportFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"
    HTML = "html"


_BY_SUFFIX = {
    ".html": ReportFormat.HTML,
    ".htm": ReportFormat.HTML,
    ".md": ReportFormat.MARKDOWN,
    ".json": ReportFormat.JSON,
    ".txt": ReportFormat.TEXT,
}


def command(
    specs: Annotated[
        list[str], typer.Argument(metavar="SPEC SPEC...", help="Two or more rulesets.")
    ],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write a .html, .md, .json or .txt file.")
    ] = None,
    rounds: Annotated[
        list[str] | None,
        typer.Option("--round", metavar="FILE", help="Your own round to order under each."),
    ] = None,
    positions: Annotated[
        list[str] | None,
        typer.Option("--position", metavar="FILE", help="Your own board to score under each."),
    ] = None,
    players: PlayersOption = None,
    format: Annotated[
        ReportFormat | None, typer.Option(case_sensitive=False, help="The form to print.")
    ] = None,
) -> None:
    """Report how rulesets differ, with the same round and board run under each.

    Example: rules18xx compare 1830 1846 1867 -o report.html
    """
    from rules18xx.operations.compare import compare

    file_format = output and _BY_SUFFIX.get(output.suffix.lower(), format)
    if output and not file_format:
        raise typer.BadParameter("end it in .html, .md, .json or .txt", param_hint="--output")
    comparison = compare(*specs, players=players, rounds=rounds or (), positions=positions or ())
    tell_problems(notice for ruleset in comparison.rulesets for notice in ruleset.notices)
    if output and file_format:
        write_file(output, _report(comparison, file_format))
        tell(f"wrote {output}")
    if not output or format not in (None, file_format):
        say(_report(comparison, format or ReportFormat.TEXT).rstrip("\n"))


def _report(comparison: "Comparison", format: ReportFormat) -> str:
    from rules18xx.reports.comparison_pages import comparison_html, comparison_markdown
    from rules18xx.reports.comparison_text import comparison_text

    if format is ReportFormat.JSON:
        return json.dumps(comparison.to_json(), indent=2) + "\n"
    if format is ReportFormat.HTML:
        return comparison_html(comparison)
    if format is ReportFormat.MARKDOWN:
        return comparison_markdown(comparison)
    return comparison_text(comparison)
