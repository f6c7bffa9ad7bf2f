"""The runs of a recorded game that earned less than they could have."""

from dataclasses import dataclass, field

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import RunRoutes
from rules18xx.engine.game.state import State
from rules18xx.engine.routes.best import best_routes
from rules18xx.engine.routes.check import check_routes
from rules18xx.engine.routes.trace import Claim


@frozen
class ShortRun:
    """`routes` says how the `best` is earned: each train with the hexes of its stops."""

    action: int
    round: str
    corporation: str
    revenue: int
    best: int
    routes: tuple[str, ...]


@dataclass(slots=True)
class RunWatcher:
    """Call it with the state before each run that was accepted."""

    short_runs: list[ShortRun] = field(default_factory=list)

    def __call__(self, state: State, id_: int, action: RunRoutes) -> None:
        if action.routes is None:
            return
        run = state.rules.running.run(state, state.corporations[action.by])
        revenue, best = action.revenue, best_routes(run)
        if revenue is None:
            claims = [Claim(train, legs=legs) for train, legs in action.routes]
            revenue = sum(route.revenue for route in check_routes(run, claims))
        if revenue < best.revenue:
            routes = tuple(
                f"{route.train.name}: {'-'.join(name for name, _ in route.line.stops)}"
                for route in best.routes
            )
            self.short_runs.append(
                ShortRun(id_, state.cursor.label, action.by, revenue, best.revenue, routes)
            )
