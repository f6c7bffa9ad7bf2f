"""`check`: validates rulesets."""

from typing import Annotated

import typer

from rules18xx.output import Format, FormatOption, PlayersOption, emit_json, say, tell_problems


def command(
    specs: Annotated[
        list[str],
        typer.Argument(metavar="SPEC...", help="Rulesets, other files of yours, or folders."),
    ],
    players: PlayersOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Find mistakes, conflicts and ties that the rules leave open.

    It also reads scenario tests, rounds, positions and games.

    Example: rules18xx check examples/titles/static-1830.yaml
    """
    from rules18xx.operations.check import check

    result = check(*specs, players=players)
    if format is Format.JSON:
        emit_json(result.to_json())
    else:
        tell_problems(result.problems)
        errors, warnings = (
            sum(problem.severity == severity for problem in result.problems)
            for severity in ("error", "warning")
        )
        counts = f"{errors} error{'s' * (errors != 1)}, {warnings} warning{'s' * (warnings != 1)}"
        say(f"{'OK' if result.ok else 'Not OK'}: {counts}")
    if not result.ok:
        raise typer.Exit(1)
