"""Builds the draws that leave things out of a game, and the draw for seats."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.opening.removals import Obstacle, RandomSeats, Removal


@mechanic("removals")
def removals(terms: Terms) -> Iterator[object]:
    for name, draw in terms.entries("removals").items():
        privates, corporations = draw.names("privates"), draw.names("corporations")
        count = draw.number("count")
        if bool(privates) == bool(corporations):
            draw.mistake('a draw is among either "privates" or "corporations"')
        elif count > len(privates + corporations):
            draw.mistake(f"{count} cannot be drawn from {len(privates + corporations)}", "count")
        seconds = draw.entries("second_stations") if draw.has("second_stations") else {}
        left = tuple(_obstacle(owner, place) for owner, place in seconds.items())
        keeps = draw.has("keeps") and draw.flag("keeps")
        yield Removal(name, count, keeps, privates, corporations, draw.flag("home_station"), left)


def _obstacle(owner: str, place: Terms) -> Obstacle:
    color = None if place.says("when", "setup") else place.word("when", "yellow", "green", "brown")
    return Obstacle(owner, place.name("hex"), place.value("city") or 0, color)


@mechanic("seating")
def seating(terms: Terms) -> Iterator[object]:
    if terms.word("seating", "given", "random") == "random":
        yield RandomSeats()
