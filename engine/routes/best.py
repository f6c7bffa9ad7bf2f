"""The best routes for a company: by listing them where they are few enough, else by CP-SAT."""

import gc
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from rules18xx.engine.routes.bonuses import most_worth
from rules18xx.engine.routes.cars import couplings
from rules18xx.engine.routes.limits import limits_of
from rules18xx.engine.routes.listing import Listing
from rules18xx.engine.routes.model import Best, Route, Run, Train
from rules18xx.engine.routes.network import Network, TooLargeError
from rules18xx.engine.routes.packing import Packing
from rules18xx.engine.routes.places import Places
from rules18xx.engine.routes.scoring import points_of, revenue_weight
from rules18xx.engine.routes.watch import Progress, Watch

_PACKED_PER_SECOND = 200_000
_WORTH_PRUNING = 40


def best_routes(
    run: Run, time_limit: float | None = None, progress: Progress | None = None
) -> Best:
    """Routes of the highest total, in the order of the trains; idle trains are left out.

    Subsidies decide between equal totals. The answer is proved best unless `time_limit`, in
    seconds, cuts the search short, or the run leaves out one of the title's rules.
    """
    watch = Watch(time_limit, progress)
    runs = couplings(run)
    if len(runs) == 1:
        return _best(runs[0], watch)
    distinct = {frozenset(Counter(coupled.trains).items()): coupled for coupled in runs}
    answers = [_best(coupled, watch) for coupled in distinct.values()]
    best = max(answers, key=lambda answer: (answer.revenue, answer.subsidy))
    return Best(best.routes, max(answer.upper_bound for answer in answers), run.left_out)


def _best(run: Run, watch: Watch) -> Best:
    watch.weight = revenue_weight(run)
    with _collector_paused():
        routes, bound = _by_listing(run, watch)
    watch.found, watch.bound = points_of(routes, watch.weight), bound
    if watch.found < bound and watch.remaining() != 0:
        # OR-Tools takes longer to import than most positions take to solve.
        from rules18xx.engine.routes.circuit import improve

        routes, bound = improve(run, routes, bound, watch)
    return Best(_in_train_order(run, routes), bound // watch.weight, run.left_out)


def _by_listing(run: Run, watch: Watch) -> tuple[list[Route], int]:
    """The best routes among as many as can be listed, and an upper bound on the total."""
    network = Network(run)
    fleet = Counter(run.trains)
    listings = {train: Listing(network, train, watch) for train in fleet}
    floors = _floors([listings[train] for train in run.trains], network)
    for listing in listings.values():
        listing.score(floors.get(listing, 0))
    whole = _fit_to_time(listings.values(), watch)
    packing = Packing([(listings[train], n) for train, n in fleet.items()], network, watch)
    routes = [listing.route(index) for listing, index in packing.chosen]
    if whole and packing.complete and all(listing.complete for listing in listings.values()):
        return routes, points_of(routes, watch.weight)
    return routes, sum(_ceiling(run, train, listings[train], watch.weight) for train in run.trains)


def _floors(fleet: Sequence[Listing], network: Network) -> dict[Listing, int]:
    """The least that each train scores in a best run. `fleet` has a listing for each train.

    The trains choose in turn, richest first. A best run earns no less than that, so no train in it
    falls further below its own best than they then do together.
    """
    if sum(listing.unscored for listing in fleet) < _WORTH_PRUNING:
        return {}
    try:
        alone = {listing: listing.best()[0] for listing in fleet}
        taken = shortfall = 0
        for listing in sorted(fleet, key=alone.__getitem__, reverse=True):
            points, used, _ = listing.best(taken)
            taken |= used & network.shared
            shortfall += alone[listing] - points
    except TooLargeError:
        return {}
    return {listing: points - shortfall for listing, points in alone.items()}


def _fit_to_time(listings: Collection[Listing], watch: Watch) -> bool:
    """Keeps only as many of the best routes as there is time to pack. True if that is all."""
    if (seconds := watch.remaining()) is None or not listings:
        return True
    most = int(_PACKED_PER_SECOND * min(max(seconds, 0.1), 1000)) // len(listings)
    whole = all(len(listing.candidates) <= most for listing in listings)
    for listing in listings:
        listing.candidates.keep_best(most)
    return whole


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A listing makes a great many tuples and no cycles; collecting would only slow it."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _ceiling(run: Run, train: Train, listing: Listing, weight: int) -> int:
    """The most that the train could earn with the track to itself."""
    if listing.complete:
        return listing.candidates.revenues[-1] if listing.candidates else 0
    board, limits = run.board, limits_of(train)
    calls = Places(run).calls(train, board.connected_stops(run.company))
    load, most = limits.pay.start, 0
    for call in sorted(calls, key=lambda call: -call.value * call.factor):
        stop = board.stop(call.stop)
        cost = limits.pay.cost[stop.kind] if stop.visit_cost else 0
        if call.payable and not (load + cost) & limits.pay.overflow:
            load += cost
            most += call.value * call.factor
    return weight * (most + sum(most_worth(bonus, train, calls) for bonus in run.bonuses))


def _in_train_order(run: Run, routes: Sequence[Route]) -> tuple[Route, ...]:
    return tuple(sorted(routes, key=lambda route: (run.trains.index(route.train), -route.revenue)))
