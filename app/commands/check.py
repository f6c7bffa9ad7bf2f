"""`check`: validates rulesets."""

from typing import Annotated

import typer

from rules18xx.engine.words import counted
from rules18xx.flags import Format, FormatOption, PlayersOption
from rules18xx.output import emit_json, say, tell_problems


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
        severities: list[str] = [problem.severity for problem in result.problems]
        counts = ", ".join(counted(severities.count(each), each) for each in ("error", "warning"))
        say(f"{'OK' if result.ok else 'Not OK'}: {counts}")
    if not result.ok:
        raise typer.Exit(1)
