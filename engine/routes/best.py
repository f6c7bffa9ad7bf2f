"""The best routes for a company: by listing them where they are few enough, else by CP-SAT."""

import gc
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from rules18xx.engine.routes.limits import limits_of
from rules18xx.engine.routes.listing import Listing
from rules18xx.engine.routes.model import Best, Route, Run, Train
from rules18xx.engine.routes.network import Network
from rules18xx.engine.routes.packing import Packing
from rules18xx.engine.routes.watch import Progress, Watch

_PACKED_PER_SECOND = 200_000


def best_routes(
    run: Run, time_limit: float | None = None, progress: Progress | None = None
) -> Best:
    """Routes of the highest total, in the order of the trains; idle trains are left out.

    The answer is proved best unless `time_limit`, in seconds, cuts the search short.
    """
    watch = Watch(time_limit, progress)
    with _collector_paused():
        routes, bound = _by_listing(run, watch)
    watch.found, watch.bound = sum(route.revenue for route in routes), bound
    if watch.found < bound and watch.remaining() != 0:
        # OR-Tools takes longer to import than most positions take to solve.
        from rules18xx.engine.routes.circuit import improve

        routes, bound = improve(run, routes, bound, watch)
    return Best(_in_train_order(run, routes), bound)


def _by_listing(run: Run, watch: Watch) -> tuple[list[Route], int]:
    """The best routes among as many as can be listed, and an upper bound on the total."""
    network = Network(run)
    fleet = Counter(run.trains)
    listings = {train: Listing(network, train, watch) for train in fleet}
    whole = _fit_to_time(listings.values(), watch)
    packing = Packing([(listings[train], n) for train, n in fleet.items()], network, watch)
    routes = [listing.route(index) for listing, index in packing.chosen]
    if whole and packing.complete and all(listing.complete for listing in listings.values()):
        return routes, sum(route.revenue for route in routes)
    return routes, sum(_ceiling(run, train, listings[train]) for train in run.trains)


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


def _ceiling(run: Run, train: Train, listing: Listing) -> int:
    """The most that the train could earn with the track to itself."""
    if listing.complete:
        return listing.candidates.revenues[-1] if listing.candidates else 0
    board, limits = run.board, limits_of(train)
    stops = [board.stop(stop) for stop in board.connected_stops(run.company)]
    values = [(stop.value(board.colors, train.name), stop.kind) for stop in stops]
    load, most = limits.pay.start, 0
    for value, kind in sorted(values, reverse=True):
        if kind in limits.payable and not (load + limits.pay.cost[kind]) & limits.pay.overflow:
            load += limits.pay.cost[kind]
            most += value
    return most * train.multiplier + sum(bonus.amount for bonus in run.bonuses)


def _in_train_order(run: Run, routes: Sequence[Route]) -> tuple[Route, ...]:
    return tuple(sorted(routes, key=lambda route: (run.trains.index(route.train), -route.revenue)))
