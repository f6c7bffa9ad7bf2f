"""The runs of a recorded game that earned less than they could have."""

from dataclasses import dataclass, field

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import RunRoutes
from rules18xx.engine.game.runs import MUST_JOIN, best_run
from rules18xx.engine.game.state import State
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
        company = state.corporations[action.by]
        run = state.rules.running.run(state, company)
        revenue, best = action.revenue, best_run(run, MUST_JOIN.ask(state, company, None))
        if revenue is None:
            claims = [Claim(train, legs=legs) for train, legs in action.routes]
            revenue = sum(route.revenue for route in check_routes(run, claims))
        if revenue < (most := sum(route.revenue for route in best)):
            routes = tuple(
                f"{route.train.name}: {'-'.join(name for name, _ in route.line.stops)}"
                for route in best
            )
            self.short_runs.append(
                ShortRun(id_, state.cursor.label, action.by, revenue, most, routes)
            )
