"""A corporation's trains on the map, as route finding needs them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import field, replace
from typing import NamedTuple

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.reach import places_for, walk
from rules18xx.engine.game.state import Corporation, Note, State
from rules18xx.engine.game.trains import next_train, without
from rules18xx.engine.routes.best import best_routes
from rules18xx.engine.routes.check import check_routes
from rules18xx.engine.routes.model import Area, Bonus, Route, RouteRules, Run, Train
from rules18xx.engine.routes.places import Places
from rules18xx.engine.routes.trace import Claim
from rules18xx.engine.track.board import StopId
from rules18xx.engine.track.tiles import MANDATORY, OPTIONAL

REVENUE = Note("turn", "revenue", 0)
LAST_RUN = Note("game", "last_run", 0)
"""What the latest run earned, which is still known once its turn is over."""
ROUTE_REVENUES = Note[tuple[int, ...]]("turn", "route_revenues", ())
EARNERS = Note[tuple[str, ...]]("turn", "earners", ())
"""The trains that earned something in this turn's run."""
SUBSIDY = Note("turn", "subsidy", 0)
"""What the routes have earned for the treasury, which is paid with the dividend."""
FIXED_PAYOUT = Query[Corporation, int | None]("fixed_payout")
"""The percentage of its revenue that a company must pay out; None if its president chooses."""
SETTLED = Note("turn", "revenue_settled", False)
"""Whether the last run's revenue has been paid out or withheld."""
RUN = Query[Corporation, Run]("run")
"""The position in which a corporation runs: powers add bonuses, and change trains and rules."""
RESTING = Note[tuple[tuple[str, str], ...]]("round", "resting_trains", ())
"""The trains that have run for another company in this round, each after its new owner."""
LEASING = Note[tuple[str, ...]]("game", "leasing", ())
"""The companies that run the bank's next train while they have none of their own."""


def ready_trains(state: State, corporation: Corporation) -> tuple[str, ...]:
    """The trains that a corporation may run now."""
    ready = corporation.trains + corporation.rusted
    if not ready and corporation.id in LEASING.get(state) and (leased := next_train(state)):
        return (leased,)
    for owner, train in RESTING.get(state):
        if owner == corporation.id and train in ready:
            ready = without(ready, train)
    return ready


class Ends(NamedTuple):
    """A route from one of these stops to a hex, and the rule that asks for it.

    With no hex, the route need only call at one of the stops, and without it nothing is run.
    """

    stops: frozenset[StopId]
    hex: str | None
    rule: str

    def are_joined(self, routes: Iterable[Route]) -> bool:
        if self.hex is None:
            return any(not self.stops.isdisjoint(route.line.stops) for route in routes)
        pairs = ((route.line.stops[0], route.line.stops[-1]) for route in routes)
        both_ways = (way for pair in pairs for way in (pair, pair[::-1]))
        return any(first in self.stops and last[0] == self.hex for first, last in both_ways)


MUST_JOIN = Query[Corporation, Ends | None]("must_join")
"""A route that must be among those that a company now runs, if its trains can run it."""
_OUTWEIGHS_ANY_RUN = 100_000
_LATEST: list[tuple[Run, tuple[Route, ...]]] = []


def best_run(run: Run, ends: Ends | None) -> tuple[Route, ...]:
    """The routes that earn most, of those that join these ends if any do."""
    if ends is None:
        # A table shows the best routes and then runs them, which is one search.
        for asked, routes in _LATEST[:]:
            if asked.board.tokens is run.board.tokens and asked == run:
                return routes
        routes = best_routes(run).routes
        _LATEST[:] = [(run, routes)]
        return routes
    lure = Bonus("required route", _OUTWEIGHS_ANY_RUN, (ends.stops,), on="visited", once=True)
    if ends.hex is not None:
        lure = replace(lure, areas=(ends.stops, frozenset({ends.hex})), on="ends")
    found = best_routes(replace(run, bonuses=(*run.bonuses, lure))).routes
    if ends.hex is None and not ends.are_joined(found):
        return ()
    return check_routes(run, [Claim(r.train.name, r.line.hexes, r.line.stops) for r in found])


class TitleBonus(NamedTuple):
    """A bonus of the title, for some companies in some phases; left empty, each means all."""

    bonus: Bonus
    companies: tuple[str, ...] = ()
    phases: tuple[str, ...] = ()


@frozen
class Running:
    """The title's route rules and bonuses, and the reach of each type of train."""

    rules: RouteRules
    trains: Mapping[str, Train]
    bonuses: tuple[TitleBonus, ...] = ()
    homes: Mapping[str, str] = field(default_factory=dict)

    def run(self, state: State, corporation: Corporation) -> Run:
        """The position in which this corporation would run now."""
        by, rules = corporation.id, self.rules
        trains = tuple(self.trains[name] for name in ready_trains(state, corporation))
        board = state.layout.board(state.phase.tile_colors)
        if (places := places_for(state, by)) is not rules.places:
            rules = replace(rules, places=places)
        bonuses = tuple(
            bonus
            for bonus, companies, phases in self.bonuses
            if by in (companies or [by]) and state.phase.id in (phases or [state.phase.id])
        )
        own: dict[str, Area] = {"home": frozenset({self.homes[by]})} if by in self.homes else {}
        return RUN.ask(state, corporation, Run(board, by, trains, rules, bonuses, own))

    def has_route(self, state: State, corporation: Corporation, obliging: bool = False) -> bool:
        """Whether a train of any length would have somewhere to run.

        A route that is `obliging`, and so makes a corporation own a train, needs no optional stop.
        """
        by, layout = corporation.id, state.layout
        stations = layout.stations(by)
        if self.rules.route_min_stops == 1 or any(self.trains[t].local for t in corporation.trains):
            return bool(stations)
        places = places_for(state, by)
        making = (MANDATORY,) if obliging or places.minor else (MANDATORY, OPTIONAL)
        reach = walk(layout, by, stations, first_route=True, making=making, places=places)
        if reach.has_route or obliging or not places.minor:
            return reach.has_route
        return any(
            layout.tile(name).stops[index].route == OPTIONAL
            and Places(self.run(state, corporation)).makes_route((name, index))
            for name, index in reach.stops
        )
