"""Builds how a title's trains run in a game: its route rules, trains and bonuses."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from rules18xx.compiler.build import places
from rules18xx.compiler.build.boards import build_hex_map, build_supply
from rules18xx.compiler.build.routes import (
    ROUTE_KEYS,
    build_train,
    read_route_rules,
    read_train_rules,
)
from rules18xx.compiler.build.summaries import SUMMARIES, exact, pays_subsidy, spelt_out
from rules18xx.compiler.build.terms import Terms
from rules18xx.compiler.problems import quoted, suggest
from rules18xx.engine.game.runs import Running, TitleBonus
from rules18xx.engine.routes.model import Bonus, Place

# In a game, which knows each company's home, a mechanic runs "route_network".
_OF_SINGLE_ROUTES = tuple(key for key in ROUTE_KEYS if key != "route_network")


def build_running(terms: Terms) -> Running:
    read_train_rules(terms)
    for key in SUMMARIES:
        for field in spelt_out(terms.ruleset, key) if terms.part(key) else ():
            terms.value(f"{key}.{field}")
    known = cache(lambda: _known_places(terms))
    roster = terms.entries("trains")
    for train in roster.values():
        train.only_if(not train.has("car"), "a car has no route of its own").value("reach")
        for field in (*places.TRAIN_WORDS, *places.TRAIN_AREAS, "ends"):
            if (value := train.value(field)) is not None:
                places.train_fields({field: value}, _reader(train.at(field), known))
    rules = read_route_rules(terms, _OF_SINGLE_ROUTES)
    if part := terms.part("route_places"):
        rules = replace(rules, places=places.route_places(part.value(), _reader(part, known)))
    entries = terms.entries("bonuses")
    bonuses = [bonus for name, at in entries.items() if (bonus := _bonus(name, at, known))]
    try:
        places.check_count(exact(terms.ruleset, "bonuses"))
    except ValueError as error:
        terms.mistake(str(error), "bonuses", "limit")
    if pays_subsidy(terms.ruleset):
        terms.value("route_treasury_income")
    trains = {name: build_train(terms.ruleset, name) for name in roster}
    companies = terms.ruleset.get("corporations", {}).items()
    homes = {name: home for name, entry in companies if isinstance(home := entry.get("home"), str)}
    return Running(rules, trains, tuple(bonuses), homes if bonuses else {})


def build_bonus(name: str, terms: Terms) -> Bonus | None:
    """One bonus that is not among the title's own."""
    for field in ("companies", "phases"):
        if terms.has(field):
            advice = 'a power may have an "if", and the title\'s own "bonuses" may have this field'
            terms.warn(f'"{field}" has no effect here', field, advice)
    built = _bonus(name, terms, cache(lambda: _known_places(terms.title)))
    return built.bonus if built else None


def _bonus(name: str, terms: Terms, known: Callable[[], set[str]]) -> TitleBonus | None:
    written = terms.value()
    try:
        bonus = places.bonus(name, written, _reader(terms, known))
    except ValueError as error:
        terms.mistake(str(error))
        return None
    return TitleBonus(bonus, terms.names("companies"), terms.names("phases"))


def _known_places(terms: Terms) -> set[str]:
    """The places of the title's map and tiles; none where it has no printed map."""
    if not terms.has("map"):
        return set()
    hexes = build_hex_map(terms.ruleset).hexes
    printed = [(space.tile, space.place) for space in hexes.values()]
    laid = [(tile, "") for tile, _ in build_supply(terms.ruleset).values()]
    return {*hexes, *places.WORDS, *(n for both in printed + laid for n in places.names_on(*both))}


def _reader(terms: Terms, known: Callable[[], set[str]]) -> places.Reader:
    def read(text: str) -> Place:
        place = places.place(text)
        name = place if isinstance(place, str) else place[0]
        if name not in places.WORDS and known() and name not in known():
            hint = suggest(name, sorted(known()), "name a hex, a stop such as H12.0, or a group")
            terms.mistake(f"the map has no place {quoted(text)}; {hint}")
        return place

    return read
