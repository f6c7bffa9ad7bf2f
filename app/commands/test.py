"""`test`: runs scenario tests."""

import textwrap
from typing import Annotated

import typer

from rules18xx.flags import Format, FormatOption
from rules18xx.output import emit_json, say, tell


def command(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="PATH...", help="Scenario files, or folders of *.test.yaml."),
    ],
    title: Annotated[
        str | None, typer.Option(metavar="SPEC", help="The ruleset; default: each scenario's own.")
    ] = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Run scenario tests, and say why any of them fails.

    Example: rules18xx test examples/tutorial
    """
    from rules18xx.operations.scenarios import run_scenarios

    result = run_scenarios(*paths, title=title)
    if format is Format.JSON:
        emit_json(result.to_json())
    for scenario in result.scenarios:
        if format is Format.TEXT:
            status = "pass " if scenario.ok else "ERROR" if scenario.problems else "FAIL "
            say(f"{status} {scenario.file}: {scenario.name}")
            if scenario.unmet:
                say(textwrap.indent(scenario.explain(), " " * 6))
        if scenario.problems:
            tell(scenario.explain())
    if format is Format.TEXT:
        say(f"{result.passed} passed, {result.failed} failed")
    if result.failed:
        raise typer.Exit(1)
