"""`replay`: plays a game exported from 18xx.games through the engine."""

import json
from typing import TYPE_CHECKING, Annotated, Any

import typer

from rules18xx.flags import Format, FormatOption, suffix_of
from rules18xx.output import emit_json, save_file, say, tell

if TYPE_CHECKING:
    from rules18xx.operations.replay import ReplayResult

_ENDS = {
    "bank": "ended after the bank broke",
    "bankrupt": "ended by a bankruptcy",
    "cycles": "ended after its last cycle",
    "manually_ended": "stopped by the players",
    "unfinished": "not finished",
    "refused": "stopped at an action that these rules refuse",
}


def command(
    game: Annotated[
        str, typer.Argument(metavar="FILE", help="An 18xx.games export or a saved game.")
    ],
    title: Annotated[
        str | None,
        typer.Option(metavar="SPEC", help="Replay under this ruleset, and show where they part."),
    ] = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Fail on an action that only the site allows.")
    ] = False,
    log: Annotated[bool, typer.Option("--log", help="Print what happened, and why.")] = False,
    below_best: Annotated[
        bool, typer.Option("--below-best", help="List the runs that could have earned more.")
    ] = False,
    at: Annotated[
        int | None, typer.Option(metavar="ID", min=0, help="Stop after this action.")
    ] = None,
    save_position: Annotated[
        str | None, typer.Option(metavar="FILE", help="Save the board there, for `routes`.")
    ] = None,
    corporation: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Whose trains to save; default: the one operating."),
    ] = None,
    save_round: Annotated[
        str | None, typer.Option(metavar="FILE", help="Save the market there, for `order`.")
    ] = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Replay a recorded game under its own rules or others.

    Every action is checked.

    Example: rules18xx replay game.json --title 1889+home-on-first-turn
    """
    from rules18xx.operations.replay import replay

    if corporation and not save_position:
        raise typer.BadParameter("it goes with --save-position", param_hint="--corporation")
    result = replay(game, title, strict=strict, at=at, log=log, below_best=below_best)
    files = {save_position: result.position(corporation)} if save_position else {}
    files |= {save_round: result.round()} if save_round else {}
    for path, data in files.items():
        save_file(path, _written(path, data))
    for breach in result.warnings:
        tell(f"{game}: warning: {breach}")
    if format is Format.JSON:
        emit_json(result.to_json())
    else:
        _show(result, compared=title is not None)
    if result.refused:
        tell(f"{game}: error: {result.refused}")
        raise typer.Exit(1)


def _written(path: str, data: dict[str, object]) -> str:
    from rules18xx.compiler.text.yaml_writer import as_yaml

    return json.dumps(data, indent=1) + "\n" if suffix_of(path) == ".json" else as_yaml(data)


def _show(result: "ReplayResult", compared: bool) -> None:
    heading = None
    for action, entry in result.log or ():
        if entry.round != heading:
            heading = entry.round
            say(heading)
        say(f"{action:>6}  {entry.text}  [{entry.rule}]")
    if result.below_best is not None:
        say(f"Runs below the best: {len(result.below_best)}")
        for run in result.below_best:
            earned = f"{run.corporation} ran for {run.revenue} of {run.best}"
            say(f"{run.action:>6}  {run.round}: {earned} ({'; '.join(run.routes)})")
    if parting := result.parting:
        where = f"at action {parting.action}, in {parting.round}" if parting.action else "at set-up"
        say(f"{result.title} parts from the game as played {where}.")
        say(f"  Rule: {', '.join(parting.rules) or 'several together; none does it alone'}")
        for difference in parting.differences:
            say(f"  {difference}")
    elif result.not_compared:
        say(f"There is nothing to compare {result.title} with: {result.not_compared}.")
    elif compared:
        say(f"{result.title} never parts from the game as played.")
    end = _ENDS.get(result.end, f"ended ({result.end.replace('_', ' ')})")
    progress = f"{result.actions} actions to {result.last_round}"
    say(f"Game {result.id} under {result.title}: {progress}, {end}")
    width = max(map(len, result.players.values()))
    for id_, worth in sorted(result.result.items(), key=lambda item: -item[1]):
        stored = (result.stored_result or {}).get(id_, worth)
        remark = "" if stored == worth else f"  (the log has {stored})"
        say(f"  {result.players[id_]:<{width}}  {worth:>6}{remark}")
    if result.stored_result:
        say(
            f"This is {'' if result.stored_result_matches else 'not '}the result stored in the log."
        )
    if result.refused:
        _show_state(result.state)


def _show_state(state: dict[str, Any]) -> None:
    turn = state["round"]
    awaited = f"{turn['to_act']} is to decide on {turn['step'].replace('_', ' ')}"
    say(
        f"At the refusal, in phase {state['phase']}, {'play is over' if state['end'] else awaited}:"
    )
    for name, player in state["players"].items():
        shares = [f"{percent}% of {id_}" for id_, percent in player["shares"].items() if percent]
        assets = [f"{player['cash']} in cash", *shares, *player["privates"]]
        say(f"  {name} has {', '.join(assets)}")
    for id_, each in state["corporations"].items():
        if each.get("president", "none") != "none":
            trains = f"trains {' '.join(each['trains'])}" if each["trains"] else "no train"
            assets = [f"price {each['price']}", f"{each['cash']} in cash", trains]
            say(f"  {id_}, run by {each['president']}, has {', '.join(assets)}")
