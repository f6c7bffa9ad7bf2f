"""`show`: a ruleset's resolved rules, each with its origin."""

from typing import TYPE_CHECKING, Annotated

import typer

from rules18xx.flags import Format, FormatOption, PlayersOption
from rules18xx.output import emit_json, say, tell_problems

if TYPE_CHECKING:
    from rules18xx.compiler.ruleset.ruleset import Ruleset


def command(
    spec: Annotated[
        str, typer.Argument(metavar="SPEC", help="A title or file, then any +mode or +option.")
    ],
    players: PlayersOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Show a ruleset's rules, and where each comes from.

    Example: rules18xx show lost-atlas+short+cut-throat --players 3
    """
    from rules18xx.compiler.load import load

    ruleset = load(spec, players)
    tell_problems(ruleset.notices)
    if format is Format.JSON:
        emit_json(ruleset.to_json())
    else:
        _show(ruleset)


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
