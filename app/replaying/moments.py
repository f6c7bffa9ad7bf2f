"""A moment of a game as a position for `routes` or a round for `order`."""

from dataclasses import replace

from rules18xx.compiler.cases.positions.reading import Position
from rules18xx.compiler.cases.positions.writer import position_data
from rules18xx.compiler.cases.rounds import round_data
from rules18xx.compiler.problems import InputError, Problem, quoted
from rules18xx.compiler.text.documents import data_document
from rules18xx.engine.game.order import facts
from rules18xx.engine.game.state import State
from rules18xx.engine.order import Round


def as_position(state: State, id_: str, title: str, corporation: str | None) -> dict[str, object]:
    """The board with one corporation's trains: the one named, or else the one operating."""
    running = [name for name, each in state.corporations.items() if each.trains]
    name = corporation or state.cursor.actor
    if name not in running:
        known = corporation or name in state.corporations
        what = f"{quoted(name)} has no train" if known else "no corporation is operating"
        advice = f"give --corporation, one of: {', '.join(running)}" if running else None
        raise InputError(
            Problem("error", "no-position", f"{what} in {state.cursor.label}", help=advice)
        )
    position = Position(
        document=data_document({}, id_),
        id=id_,
        title=title,
        summary=f"{name} in {state.cursor.label}",
        board=state.layout.board(state.phase.tile_colors),
        company=name,
        trains=tuple({"name": train} for train in state.corporations[name].trains),
        bonuses=(),
        abilities={},
        claimed=None,
    )
    return position_data(position)


def as_round(state: State, id_: str, title: str) -> dict[str, object]:
    """The floated corporations as they stand, as if an operating round were to begin."""
    floated = [each for each in state.corporations.values() if each.floated]
    if not floated:
        message = f"no corporation has floated by {state.cursor.label}"
        raise InputError(Problem("error", "no-round", message))
    companies = tuple(
        replace(
            facts(state, each),
            stack=sum(o.space == each.space and o.arrival < each.arrival for o in floated),
            formed=1 + sum(other.formed < each.formed for other in floated),
        )
        for each in floated
    )
    number = state.operating_rounds + (not state.cursor.round.operating)
    return {"id": id_, "title": title, **round_data(Round(companies, (), number), id_)}
