"""Showing the best routes, and trying others."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rules18xx.engine.errors import RuleError
from rules18xx.engine.game.actions import RunRoutes
from rules18xx.engine.game.runs import MUST_JOIN, best_run
from rules18xx.engine.game.state import State
from rules18xx.engine.routes.check import check_routes
from rules18xx.engine.routes.model import Route, Run
from rules18xx.engine.routes.trace import Claim
from rules18xx.engine.track.board import Board
from rules18xx.engine.track.tiles import FIRST_STOP

_MOST_STOPS = 60


class Running(NamedTuple):
    """`stops` holds the hexes that each train calls at. Without an `action`, see `refused`."""

    trains: list[str]
    stops: list[list[str]]
    routes: tuple[Route, ...]
    action: RunRoutes | None
    refused: RuleError | None = None

    @property
    def revenue(self) -> int:
        return sum(route.revenue for route in self.routes)


def best(state: State, action: RunRoutes) -> Running:
    company = state.corporations[action.by]
    run = state.rules.running.run(state, company)
    routes = best_run(run, MUST_JOIN.ask(state, company, None))
    idle, stops = list(routes), []
    for train in run.trains:
        own = [route for route in idle if route.train.name == train.name][:1]
        idle = [route for route in idle if not own or route is not own[0]]
        stops.append([name for route in own for name, _ in route.line.stops])
    return Running([train.name for train in run.trains], stops, routes, action)


def chosen(state: State, action: RunRoutes, written: Sequence[str]) -> Running:
    """The run in which each train calls at the hexes written for it."""
    run = state.rules.running.run(state, state.corporations[action.by])
    trains = [train.name for train in run.trains]
    texts = [*written, *[""] * len(trains)][: len(trains)]
    stops = [re.findall(r"\w+", text.upper())[:_MOST_STOPS] for text in texts]
    claims = [Claim(name, stops=each) for name, each in zip(trains, stops, strict=True) if each]
    try:
        routes = check_routes(run, claims)
    except RuleError as refused:
        return Running(trains, stops, tuple(_legal_alone(run, claims)), None, refused)
    cars = {train.name for train in run.trains if train.car}
    legs = [(route.train.name, _legs(run.board, route)) for route in routes]
    legs += [(c.train, (tuple(map(str, c.stops)),)) for c in claims if c.train in cars]
    return Running(trains, stops, routes, RunRoutes(action.by, tuple(legs)))


def _legal_alone(run: Run, claims: Sequence[Claim]) -> Iterator[Route]:
    for claim in claims:
        try:
            yield from check_routes(run, [claim])
        except RuleError:
            continue


def _legs(board: Board, route: Route) -> tuple[tuple[str, ...], ...]:
    """The hexes from each stop to the next."""
    legs, hexes, stops_met = [], [], 0
    for name, piece in route.line.pieces:
        hexes.append(name)
        stops_met += sum(end >= FIRST_STOP for end in board.tile(name).ends(piece))
        if stops_met == 2:
            legs.append(tuple(each for each, _ in groupby(hexes)))
            hexes, stops_met = [], 0
    return tuple(legs) or (route.line.hexes,)
