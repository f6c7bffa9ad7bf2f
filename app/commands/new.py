"""`new`: starts a title or an option."""

from typing import Annotated

import typer

from rules18xx.flags import Format, FormatOption
from rules18xx.output import emit_json, say


def command(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Its id, perhaps after a folder.")],
    extends: Annotated[str, typer.Option(metavar="SPEC", help="The ruleset to start from.")],
    option: Annotated[
        bool, typer.Option("--option", help="Write an option for that ruleset, not a title.")
    ] = False,
    format: FormatOption = Format.TEXT,
) -> None:
    """Write a commented NAME.yaml and a passing NAME.test.yaml.

    Example: rules18xx new quick-1889 --extends 1889
    """
    from rules18xx.operations.new import new

    result = new(name, extends, option=option)
    if format is Format.JSON:
        emit_json(result.to_json())
        return
    for file in result.files:
        say(f"wrote {file}")
    say(f"Edit {result.ruleset}, then run:")
    say(f"  rules18xx check {result.spec}")
    say(f"  rules18xx test {result.tests}")
