"""`order`: the operating order of a round, with the reason for each place."""

from typing import TYPE_CHECKING, Annotated

import typer

from rules18xx.flags import Format, FormatOption, PlayersOption
from rules18xx.output import say, tell_problems

if TYPE_CHECKING:
    from rules18xx.compiler.text.documents import Document
    from rules18xx.operations.order import OrderResult


def command(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A round in YAML or JSON, or many in JSON Lines.")
    ],
    title: Annotated[
        str | None, typer.Option(metavar="SPEC", help="The ruleset; default: the round's title.")
    ] = None,
    players: PlayersOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Put a round's companies in operating order, and say why.

    Example: rules18xx order examples/rounds/three-67s.yaml --title 1830
    """
    from rules18xx.batch import answer_each
    from rules18xx.compiler.cases.rounds import read_round
    from rules18xx.operations.inputs import Titles
    from rules18xx.operations.order import order_case, own_ruleset

    titles = Titles(players, tell_problems)
    chosen = titles.named(title) if title else None

    def answer(document: "Document") -> "OrderResult":
        case = read_round(document)
        tell_problems(case.warnings)
        return order_case(case, chosen or own_ruleset(case, titles))

    answer_each(file, answer, _show, format)


def _show(result: "OrderResult") -> None:
    say(f"{result.id} under {result.title}")
    width = max(len(place.company) for place in result.places)
    for turn, place in enumerate(result.places, 1):
        mark = "OPEN TIE: " if place.open_tie else ""
        say(f"{turn:>3}. {place.company:<{width}}  {mark}{place.reason}")
    for assumption in result.assumptions:
        say(f"Assumed: {assumption}")
