"""What a run is worth beyond its total, where the site has stored one that the rules do not pay."""

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.game.actions import Action, RunRoutes
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.runs import EARNERS, REVENUE, ROUTE_REVENUES, SUBSIDY
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.operating.dividend import PayDividend
from rules18xx.engine.routes.bonuses import Journey, worth
from rules18xx.engine.routes.model import Run, Train
from rules18xx.engine.routes.places import Places
from rules18xx.engine.routes.trace import Claim, lines_of
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads
from rules18xx.replaying.readers.routes import run_routes
from rules18xx.replaying.site import Site, waiting_step


def pays_apart(rules: GameRules) -> bool:
    """Whether some train has a dividend of its own."""
    return any(isinstance(part, PayDividend) and part.apart for part in rules.parts)


@reads("run_routes", RunRoutes, game=pays_apart)
def run_as_stored(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """A train's own dividend goes by its stored revenue, and an illegal route still earns mail."""
    (action,) = run_routes(site, state, logged)
    assert isinstance(action, RunRoutes)
    yield action
    entries, routes = logged.parts("routes"), action.routes or ()
    is_due = waiting_step(state) == PayDividend.name and state.to_act == action.by
    if not is_due or action.revenue != REVENUE.get(state) or len(entries) != len(routes):
        return
    stored, ours = tuple([entry.number("revenue") for entry in entries]), ROUTE_REVENUES.get(state)
    if stored == ours:
        return
    if sum(stored) == sum(ours):
        site.warn(logged, "routes", "the revenue is not divided among the trains as they earn it")
    claims = [Claim(train, legs=legs) for train, legs in routes]
    ROUTE_REVENUES.set(state, stored)
    EARNERS.set(state, tuple(c.train for c, paid in zip(claims, stored, strict=True) if paid))
    if not ours:
        SUBSIDY.set(state, _subsidy(state.rules.running.run(state, state.operating), claims))


def _subsidy(run: Run, claims: list[Claim]) -> int:
    """Each contract takes the best of the routes that are left."""
    left, total = list(_journeys(run, claims)), 0
    for bonus in (each for each in run.bonuses if each.subsidy):
        sums = [worth(bonus, train, journey) * bonus.is_for(train) for train, journey in left]
        if any(sums):
            total += max(sums)
            del left[sums.index(max(sums))]
    return total


def _journeys(run: Run, claims: list[Claim]) -> Iterator[tuple[Train, Journey]]:
    """The stops of each route that can be traced, legal or not."""
    for claim in claims:
        try:
            line = lines_of(run.board, claim)[0]
        except RuleError:
            continue
        if train := next((each for each in run.trains if each.name == claim.train), None):
            calls = Places(run).calls(train, line.stops)
            yield train, Journey(calls, calls, (calls[0], calls[-1]), ())
