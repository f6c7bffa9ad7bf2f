"""A corporation's trains on the map, as route finding needs them."""

from __future__ import annotations

from collections.abc import Mapping

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.reach import walk
from rules18xx.engine.game.state import Corporation, Note, State
from rules18xx.engine.routes.model import RouteRules, Run, Train

REVENUE = Note("turn", "revenue", 0)
FIXED_PAYOUT = Query[Corporation, int | None]("fixed_payout")
"""The percentage of its revenue that a company must pay out; None if its president chooses."""
SETTLED = Note("turn", "revenue_settled", False)
"""Whether the last run's revenue has been paid out or withheld."""
RUN = Query[Corporation, Run]("run")
"""The position in which a corporation runs: powers add bonuses, and change trains and rules."""


@frozen
class Running:
    """The title's route rules, and the reach of each type of train."""

    rules: RouteRules
    trains: Mapping[str, Train]

    def run(self, state: State, corporation: Corporation) -> Run:
        """The position in which this corporation would run now."""
        trains = tuple(self.trains[name] for name in corporation.trains + corporation.rusted)
        board = state.layout.board(state.phase.tile_colors)
        return RUN.ask(state, corporation, Run(board, corporation.id, trains, self.rules, ()))

    def has_route(self, state: State, corporation: Corporation) -> bool:
        """Whether a train of any length would have somewhere to run."""
        stations = state.layout.stations(corporation.id)
        if self.rules.route_min_stops == 1 or any(self.trains[t].local for t in corporation.trains):
            return bool(stations)
        return walk(state.layout, corporation.id, stations, first_route=True).has_route
