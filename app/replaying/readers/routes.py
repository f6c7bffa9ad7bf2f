"""Running trains."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, RunRoutes
from rules18xx.engine.game.state import State
from rules18xx.replaying.export import Logged, is_list_of
from rules18xx.replaying.parts import reads, unchecked
from rules18xx.replaying.pieces import Trains
from rules18xx.replaying.site import Site

unchecked("routes")


@reads("run_routes", RunRoutes)
def run_routes(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    entries, routes = logged.parts("routes"), []
    for entry in entries:
        legs = entry.fields.get("connections") or []
        if not isinstance(legs, list) or not all(is_list_of(leg, str) for leg in legs):
            raise entry.error("bad-action", '"connections" is not a list of lists of hexes')
        if legs:
            legs = site.respelt(legs, "connections")
            routes.append(
                (site.memory(Trains).name(site.id(entry, "train")), tuple(map(tuple, legs)))
            )
    stored = [e.number("revenue") for e in entries if e.fields.get("revenue") is not None]
    revenue = sum(stored) if stored and len(stored) == len(entries) else None
    yield RunRoutes(site.actor(state, logged), tuple(routes), revenue)
