"""Running trains."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, RunRoutes
from rules18xx.engine.game.state import State
from rules18xx.replaying.export import Logged, is_list_of
from rules18xx.replaying.parts import reads, unchecked
from rules18xx.replaying.pieces import Trains
from rules18xx.replaying.site import Site

unchecked("routes")


def _lone_stop(site: Site, entry: Logged) -> list[list[str]]:
    hexes = entry.texts("hexes") if entry.fields.get("hexes") else []
    return [hexes] if len(hexes) == 1 else []


@reads("run_routes", RunRoutes)
def run_routes(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    entries, routes = logged.parts("routes"), []
    for entry in entries:
        legs = entry.fields.get("connections") or []
        if not isinstance(legs, list) or not all(is_list_of(leg, str) for leg in legs):
            raise entry.error("bad-action", '"connections" is not a list of lists of hexes')
        # A run of one stop names its hex after the word "local", or in the oldest logs by itself.
        legs = [leg[1:] if leg[:1] == ["local"] else leg for leg in legs] or _lone_stop(site, entry)
        if legs:
            spelt = tuple([tuple(site.respelt(leg, "connections")) for leg in legs])
            routes.append((site.memory(Trains).name(site.id(entry, "train")), spelt))
    stored = [e.number("revenue") for e in entries if e.fields.get("revenue") is not None]
    revenue = sum(stored) if stored and len(stored) == len(entries) else None
    yield RunRoutes(site.actor(state, logged), tuple(routes), revenue)
