"""Where to put stations, markers and headquarters."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.outlook import Outlook, only
from rules18xx.engine.bots.prospects import Prospects
from rules18xx.engine.game import stations
from rules18xx.engine.game.actions import Action, Pass, PlaceStation, RunRoutes
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.mechanics.companies.headquarters import PlaceHeadquarters
from rules18xx.engine.mechanics.operating.home_stations import ReplaceNeutralStation
from rules18xx.engine.mechanics.operating.neutral_stations import PlaceNeutralStation
from rules18xx.engine.mechanics.powers.map_changes import LiftStation
from rules18xx.engine.mechanics.powers.markers import PlaceMarker

# How many cities a quick bot tries its trains from, and a strong one.
_SHORTLIST, _LONG_LIST = 2, 5
_ROUNDS_TO_REPAY = 5


def burden(view: Outlook, corporation: Corporation, cost: int) -> float:
    """A cost in terms of revenue. It weighs most when it uses up the money for a first train."""
    left = corporation.cash - cost
    if cost and not corporation.trains and left < view.next_price():
        return cost
    return cost / _ROUNDS_TO_REPAY


@habit(PlaceStation, rank=110)
def place_station(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Takes the city that adds most, if it will repay its cost or a city must be chosen."""
    state, places = view.state, only(PlaceStation, actions)
    if not places:
        return None
    corporation, layout = state.corporations[places[0].by], state.layout
    prospects = Prospects(state, corporation.id)

    def promise(place: PlaceStation) -> float:
        tile = layout.tile(place.hex)
        around = sum(prospects.beyond(place.hex, edge, 2) for edge in tile.exits or range(6))
        value = tile.stops[place.stop].value(state.phase.tile_colors)
        return (value + around / 4) * view.taste(0.1, place.by, place.hex)

    places.sort(key=promise, reverse=True)
    if Pass(corporation.id) not in actions:
        return places[0]
    is_thorough = corporation.president in view.steady
    if not (is_thorough or view.is_news("station", corporation.id, state.phase.id, places[0])):
        return None
    fleet = view.likely_fleet(corporation)
    now = view.revenue_on(layout, corporation, fleet)

    def gain(place: PlaceStation) -> float:
        stop = (place.hex, place.stop)
        placed = layout.with_station(corporation.id, stop)
        more = view.revenue_on(placed, corporation, fleet) - now
        return more + promise(place) * (0.1 if placed.vacancies(stop) else 0.25)

    tried = places[: _LONG_LIST if is_thorough else _SHORTLIST]
    worth, best = max(((gain(place), place) for place in tried), key=lambda p: p[0])
    cost = stations.price(state, corporation, (best.hex, best.stop)) if corporation.stations else 0
    return best if worth > burden(view, corporation, 0 if best.private else cost) else None


@habit(PlaceNeutralStation, rank=115)
def place_neutral_station(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Keeps open the richest city that one more station would close."""
    layout, colors = view.state.layout, view.state.phase.tile_colors
    tight = [
        p for p in only(PlaceNeutralStation, actions) if layout.vacancies((p.hex, p.stop)) == 1
    ]
    return max(tight, key=lambda p: layout.tile(p.hex).stops[p.stop].value(colors), default=None)


@habit(ReplaceNeutralStation, rank=105)
def replace_neutral_station(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """A neutral station stands where there is track already, which suits a new company."""
    layout, places = view.state.layout, only(ReplaceNeutralStation, actions)
    return max(places, key=lambda place: len(layout.tile(place.hex).exits), default=None)


@habit(LiftStation, rank=70)
def lift_station(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Moves a station that the company's trains would not miss, if it has another."""
    state, layout = view.state, view.state.layout
    for lift in only(LiftStation, actions):
        corporation = state.corporations[lift.by]
        if len(layout.stations(lift.by)) > 1:
            fleet = view.likely_fleet(corporation)
            lifted = layout.without_one(lift.by, (lift.hex, lift.stop))
            if view.revenue_on(lifted, corporation, fleet) >= view.revenue(corporation, fleet):
                return lift
    return None


def best_home(view: Outlook, player: str, names: Sequence[str]) -> str:
    """The corporation whose home has most around it."""
    state = view.state

    def promise(name: str) -> float:
        if view.is_news("home", name):
            view.homes[name] = _around_home(state, name)
        return (view.homes[name] + 20) * view.taste(0.4, player, name)

    return max(names, key=promise)


def _around_home(state: State, name: str) -> float:
    if (home := state.corporations[name].charter.home) is None:
        return 30
    prospects, tile = Prospects(state, name), state.layout.tile(home)
    ways = sorted(prospects.beyond(home, edge, 4) for edge in tile.exits or range(6))
    return sum(ways[-2:]) + max((stop.revenue for stop in tile.stops), default=0)


@habit(PlaceMarker, rank=80)
def place_marker(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Markers are free, so they go at once on the richest city."""
    layout = view.state.layout
    markers = only(PlaceMarker, actions)
    return max(markers, key=lambda each: layout.tile(each.hex).stops[0].revenue, default=None)


@habit(PlaceHeadquarters, rank=90)
def place_headquarters(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Takes the richest city, and any effect."""
    layout = view.state.layout

    def appeal(site: PlaceHeadquarters) -> tuple[int, float]:
        return layout.tile(site.hex).stops[site.stop].revenue, view.whim(site.by, site.effect)

    return max(only(PlaceHeadquarters, actions), key=appeal, default=None)


@habit(RunRoutes, rank=200)
def run_trains(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Runs the best routes, which are the only ones listed."""
    return next(iter(only(RunRoutes, actions)), None)
