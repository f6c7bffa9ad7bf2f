"""Builds the upgrades that are out of the ordinary."""

from collections.abc import Iterator
from typing import Literal

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.operating import upgrades

_BECOMES: dict[str, Literal["city", "city_or_plain"] | None] = {
    "never": None,
    "town": None,
    "city": "city",
    "town_or_city": "city",
    "city_or_plain": "city_or_plain",
}


@mechanic("town_upgrades")
def town_upgrades(terms: Terms) -> Iterator[object]:
    rule = terms.part("town_upgrades")
    sizes = {1: "single", 2: "double"} if rule else {}
    becomes = {n: to for n, size in sizes.items() if rule and (to := rule.choice(size, _BECOMES))}
    start = rule.moment("from") if rule else None
    # A town may also be marked in its tile code as one that becomes a city.
    is_marked = any("to_city" in str(terms.ruleset.get(key)) for key in ("map", "tiles"))
    if becomes or start or is_marked:
        yield upgrades.TownUpgrades(becomes, start)


@mechanic("extra_upgrades")
def extra_upgrades(terms: Terms) -> Iterator[object]:
    for each in terms.items("extra_upgrades"):
        if not (each.has("from") or each.has("hexes")):
            each.mistake('name the tiles that it replaces ("from") or the printed hexes ("hexes")')
        start = Moment(phase=each.name("from_phase")) if each.has("from_phase") else None
        yield upgrades.ExtraUpgrade(
            each.names("from"),
            each.names("to"),
            each.names("hexes"),
            start,
            tuple(each.value("rotations") or range(6)),
        )


@mechanic("final_tiles")
def final_tiles(terms: Terms) -> Iterator[object]:
    if tiles := terms.names("final_tiles"):
        yield upgrades.FinalTiles(tiles)


@mechanic("upgrade_exits")
def upgrade_exits(terms: Terms) -> Iterator[object]:
    if terms.choice("upgrade_exits", {"any": False, "most_in_cities": True}):
        yield upgrades.MostExits()


@mechanic("paired_tiles")
def paired_tiles(terms: Terms) -> Iterator[object]:
    if pairs := terms.value("paired_tiles"):
        yield upgrades.PairedTiles(pairs | {other: one for one, other in pairs.items()})


@mechanic("barred_rotations")
def barred_rotations(terms: Terms) -> Iterator[object]:
    if barred := terms.value("barred_rotations"):
        yield upgrades.BarredRotations(barred)
