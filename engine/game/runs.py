"""A corporation's trains on the map, as route finding needs them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.powers import abilities
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.mechanics.powers import markers
from rules18xx.engine.mechanics.powers.standing import LastRun, LoneTrainStops, PassFullCities
from rules18xx.engine.routes.model import RouteRules, Run, Train


@frozen
class Running:
    """The title's route rules, and the reach of each type of train."""

    rules: RouteRules
    trains: Mapping[str, Train]

    def run(self, state: State, corporation: Corporation) -> Run:
        """The position in which this corporation would run now."""
        by, rules = corporation.id, self.rules
        trains = tuple(self.trains[name] for name in corporation.trains + corporation.rusted)
        counted = all(ability.counts_as_owned for ability in abilities(state, LastRun, by))
        if len(trains if counted else corporation.trains) == 1:
            for longer in abilities(state, LoneTrainStops, by):
                trains = (trains[0].extended(longer.stops), *trains[1:])
        for passing in abilities(state, PassFullCities, by):
            may_end = rules.end_in_blocked_city and passing.may_end
            rules = replace(rules, pass_blocked_city="unpaid", end_in_blocked_city=may_end)
        board = state.layout.board(state.phase.tile_colors)
        return Run(board, by, trains, rules, markers.bonuses(state, corporation))

    def has_route(self, state: State, corporation: Corporation) -> bool:
        """Whether a train of any length would have somewhere to run."""
        stations = state.layout.stations(corporation.id)
        if self.rules.route_min_stops == 1 or any(self.trains[t].local for t in corporation.trains):
            return bool(stations)
        return state.layout.walk(corporation.id, stations, first_route=True).has_route
