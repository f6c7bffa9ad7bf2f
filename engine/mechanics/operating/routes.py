"""Running a corporation's trains."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import trains
from rules18xx.engine.game.actions import Action, RunRoutes
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.runs import (
    EARNERS,
    LAST_RUN,
    MUST_JOIN,
    REVENUE,
    ROUTE_REVENUES,
    SETTLED,
    SUBSIDY,
    best_run,
    ready_trains,
)
from rules18xx.engine.game.state import State
from rules18xx.engine.routes.check import ENDS, check_routes
from rules18xx.engine.routes.model import Route
from rules18xx.engine.routes.trace import Claim


@frozen
class RunTrains(Step):
    """Skipped without a train or a route. `best_required` refuses a run below the best.

    With `subsidy_excuses`, it allows one that brings the treasury more than the best does.
    """

    name = "routes"
    handles = (RunRoutes,)
    best_required: bool
    subsidy_excuses: bool = False

    def waiting(self, state: State) -> str | None:
        corporation = state.operating
        fleet = (state.rules.running.trains[name] for name in ready_trains(state, corporation))
        is_lone = len(corporation.charter.stations) == 1
        has_train = any(not (train.car or (is_lone and train.paid_at)) for train in fleet)
        can_run = has_train and state.rules.running.has_route(state, corporation)
        return corporation.id if can_run else None

    def end(self, state: State) -> None:
        corporation = state.corporations.get(state.cursor.actor)
        if corporation and corporation.rusted:
            trains.retire_rusted(state, corporation, EARNERS.get(state))

    def actions(self, state: State) -> Iterator[Action]:
        yield RunRoutes(state.cursor.actor)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError("routes", f"{state.to_act} must say which routes it runs")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, RunRoutes)
        routes, money = self._routes(state, action), state.rules.money
        revenue = sum(route.revenue for route in routes)
        if action.revenue is not None and action.revenue != revenue:
            if action.revenue < 0:
                raise RuleError("cash", "revenue cannot be negative")
            reason = f"the routes shown earn {money(revenue)}, not {money(action.revenue)}"
            state.enforce([RuleError("routes", reason)])
            revenue = action.revenue
            state.say("routes", f"{action.by} runs for {money(revenue)}, as claimed")
        elif state.log is not None:
            for route in routes:
                line = "-".join(name for name, _ in route.line.stops)
                train = f"{action.by}'s {route.train.name}-train"
                state.say("routes", f"{train} runs {line}: {route.working}")
        REVENUE.set(state, revenue)
        LAST_RUN.set(state, revenue)
        ROUTE_REVENUES.set(state, tuple([route.revenue for route in routes]))
        SUBSIDY.set(state, sum([route.subsidy for route in routes]))
        SETTLED.set(state, False)
        EARNERS.set(state, tuple([route.train.name for route in routes if route.revenue]))
        self.finish(state)

    def _routes(self, state: State, action: RunRoutes) -> tuple[Route, ...]:
        run = state.rules.running.run(state, state.operating)
        ends = MUST_JOIN.ask(state, state.operating, None)
        if action.routes is None:
            return best_run(run, ends)
        if ENDS in state.waived:
            run = replace(run, trains=tuple(replace(train, ends=()) for train in run.trains))
        routes = check_routes(run, [Claim(train, legs=legs) for train, legs in action.routes])
        if ends and ends.hex is None:
            if routes and not ends.are_joined(routes):
                reason = f"one of {action.by}'s routes must include its home station"
                state.enforce([RuleError(ends.rule, reason)])
        elif ends and not ends.are_joined(routes) and ends.are_joined(best_run(run, ends)):
            reason = f"one of {action.by}'s routes must run from its home to {ends.hex}"
            state.enforce([RuleError(ends.rule, reason)])
        if self.best_required:
            richest, money = best_run(run, ends), state.rules.money
            best = sum(route.revenue for route in richest)
            gains = sum(r.subsidy for r in routes) > sum(r.subsidy for r in richest)
            if sum(r.revenue for r in routes) < best and not (gains and self.subsidy_excuses):
                reason = f"{action.by} must run its best routes, which earn {money(best)}"
                state.enforce([RuleError("best_revenue_required", reason)])
        return routes
