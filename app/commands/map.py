"""`map`: draws a title's map, and saves one that is built from pieces."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rules18xx.flags import Format, FormatOption, PlayersOption, check_output, suffix_of
from rules18xx.output import emit_json, save_file, say, tell_problems

if TYPE_CHECKING:
    from rules18xx.operations.maps import MapResult


def command(
    spec: Annotated[
        str, typer.Argument(metavar="SPEC", help="The title, with any mode, options or saved map.")
    ],
    seed: Annotated[
        int,
        typer.Option("--seed", metavar="SEED", help="A game with the same seed has the same map."),
    ] = 0,
    output: Annotated[
        list[Path] | None,
        typer.Option("--output", "-o", metavar="FILE", help="A .yaml to edit, or an .svg."),
    ] = None,
    players: PlayersOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Draw a title's map, or build one from a seed and save it.

    Example: rules18xx map lost-atlas+short --seed 7 -o mine.yaml -o mine.svg
    """
    from rules18xx.operations.maps import make_map

    for path in output or ():
        check_output(path, ".yaml", ".svg")
    result = make_map(spec, seed=seed, players=players)
    tell_problems(result.warnings)
    texts = {p: result.to_svg() if suffix_of(p) == ".svg" else result.yaml for p in output or ()}
    if None in texts.values():
        reason = f"the map of {result.title} is printed, so it can only be drawn as .svg"
        raise typer.BadParameter(reason, param_hint="--output")
    for path, text in texts.items():
        save_file(path, text or "")
    if format is Format.JSON:
        emit_json(result.to_json())
    else:
        _show(result)


def _show(result: "MapResult") -> None:
    say(f"{result.heading}: {len(result.hexes.hexes)} hexes")
    homes = (f"{name} {at or '(chooses)'}" for name, at in result.homes.items())
    say(f"Homes: {', '.join(homes) or 'none'}")
    if result.yaml is not None:
        say(f"Capitals: {', '.join(result.capitals) or 'none'}")
    for name, card in result.destinations.items():
        say(f"Destination {name}: {', '.join(f'{color} {value}' for color, value in card.items())}")
