"""A moment of a game as a position for `routes` or a round for `order`."""

from dataclasses import replace

from rules18xx.compiler.cases.positions.reading import Position, prepare, read_position
from rules18xx.compiler.cases.positions.writer import position_data, train_data
from rules18xx.compiler.cases.rounds import round_data
from rules18xx.compiler.problems import InputError, Problem, quoted
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.text.documents import data_document
from rules18xx.engine.game.order import facts
from rules18xx.engine.game.state import State
from rules18xx.engine.order import Round
from rules18xx.engine.routes.best import best_routes
from rules18xx.engine.routes.model import Run, Train


def as_position(
    state: State, id_: str, ruleset: Ruleset, corporation: str | None
) -> dict[str, object]:
    """The run that a corporation would make now: the one named, or else the one operating."""
    running = [name for name, each in state.corporations.items() if each.trains or each.rusted]
    name = corporation or state.cursor.actor
    if name not in running:
        known = corporation or name in state.corporations
        what = f"{quoted(name)} has no train" if known else "no corporation is operating"
        advice = f"give --corporation, one of: {', '.join(running)}" if running else None
        raise InputError(
            Problem("error", "no-position", f"{what} in {state.cursor.label}", help=advice)
        )
    usual = state.rules.running
    run = usual.run(state, state.corporations[name])
    skips = run.rules.pass_blocked_city == "unpaid" != usual.rules.pass_blocked_city
    position = Position(
        document=data_document({}, id_),
        id=id_,
        title=ruleset.spec,
        summary=f"{name} in {state.cursor.label}",
        board=run.board,
        company=name,
        trains=tuple(_train_data(train, usual.trains.get(train.name)) for train in run.trains),
        bonuses=run.bonuses,
        abilities={"skip_blocked_cities": True} if skips else {},
        claimed=None,
        route_places=run.rules.places,
        own_places=run.own_places,
        stated={"phase": state.phase.id},
    )
    data = position_data(position)
    _check_reads_back(data, run, ruleset)
    return data


def _train_data(train: Train, usual: Train | None) -> dict[str, object]:
    """Its name alone, so that other titles can run it their way, unless a power changes it."""
    if train == usual:
        return {"name": train.name}
    return train_data(train)


def _check_reads_back(data: dict[str, object], run: Run, ruleset: Ruleset) -> None:
    """Refuses a position that would be worth something else than the run that it stands for."""
    position = read_position(data_document(data, str(data["id"])), lambda _: ruleset)
    saved = prepare(position, ruleset).run
    if replace(saved, board=run.board) == run:
        return
    ours, theirs = best_routes(run), best_routes(saved)
    if ours.upper_bound < theirs.revenue or theirs.upper_bound < ours.revenue:
        message = (
            f"{run.company} has a power that a position file cannot hold: its best run of "
            f"{ours.revenue} would be saved as one of {theirs.revenue}"
        )
        raise InputError(Problem("error", "no-position", message))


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
