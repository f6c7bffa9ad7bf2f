"""A title's bonuses and rules of places as they bear on a position, and those left out."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from rules18xx.compiler.build import places
from rules18xx.compiler.build.summaries import exact, only_summarised
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.id_case import spelt
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.routes.model import Bonus, Place, Run
from rules18xx.engine.track.tiles import OFFBOARD


def under_title(run: Run, ruleset: Ruleset, fields: Mapping[str, Any], named: Iterable[str]) -> Run:
    """The run with the title's rules added, but for those that the position's `fields` replace.

    `named` are the title's own trains that run. A rule that names hexes is left out on a board
    that is not the title's map.
    """
    on_its_map = ruleset.get("map", {"hexes": {}})["hexes"].keys() <= run.board.map.hexes.keys()
    company = spelt(run.company, ruleset.get("corporations", {}))
    home = ruleset.get("corporations", {}).get(company, {}).get("home")
    if on_its_map and isinstance(home, str) and home in run.board.map.hexes:
        run = replace(run, own_places={"home": frozenset({home}), **run.own_places})

    def is_here(place: Place) -> bool:
        if place in places.OWN_PLACES:
            return place in run.own_places
        return on_its_map or not places.is_hex(place)

    left_out = [rule for rule in only_summarised(ruleset) if _could_matter(rule, run, fields)]
    bonuses = []
    phase = spelt(fields.get("phase", ""), ruleset.get("phases", {}))
    for name, written, bonus in _bonuses(ruleset):
        replaced = name in fields.get("bonuses", ()) or bonus.name in [b.name for b in run.bonuses]
        if replaced or company not in written.get("companies", [company]):
            continue
        is_dated = "phases" not in written or phase in ruleset.get("phases", {})
        if not (is_dated and all(map(is_here, bonus.places))):
            left_out.append(f"bonuses.{name}")
        elif phase in written.get("phases", [phase]):
            bonuses.append(bonus)
    if (written := exact(ruleset, "route_places")) and "route_places" not in fields:
        kept = {key: value for key, value in written.items() if all(map(is_here, _within(value)))}
        left_out += [f"route_places.{key}" for key in written if key not in kept]
        run = replace(run, rules=replace(run.rules, places=places.route_places(kept)))
    roster = ruleset.get("trains", {})
    for name in dict.fromkeys(spelt(name, roster) for name in named):
        if "other_rule" in roster.get(name, ()):
            left_out.append(f"trains.{name}.other_rule")
    return replace(run, bonuses=(*run.bonuses, *bonuses), left_out=tuple(left_out))


def _bonuses(ruleset: Ruleset) -> Iterator[tuple[str, Mapping[str, Any], Bonus]]:
    try:
        places.check_count(exact(ruleset, "bonuses"))
    except ValueError as error:
        raise InputError(ruleset.problem("bonuses", message=str(error), code="limit")) from None
    for name, written in exact(ruleset, "bonuses").items():
        try:
            yield name, written, places.bonus(name, written)
        except ValueError as error:
            raise InputError(ruleset.problem("bonuses", name, message=str(error))) from None


def _within(value: str | list[Any]) -> list[Place]:
    """The places in lists of any depth."""
    if isinstance(value, str):
        return [places.place(value)]
    return [place for item in value for place in _within(item)]


def _could_matter(rule: str, run: Run, fields: Mapping[str, Any]) -> bool:
    """Whether a rule could change this run, and the position does not spell it out itself."""
    key, _, field = rule.partition(".")
    if key == "route_bonuses":
        return "bonuses" not in fields or field == "distance"
    if key == "route_treasury_income":
        return not any(bonus.subsidy for bonus in run.bonuses)
    if field == "shared_track":
        return len(run.trains) > 1 and not any(train.track_class for train in run.trains)
    if field == "offboard_pairs":
        stops = map(run.board.stop, run.board.connected_stops(run.company))
        offboards = [stop for stop in stops if stop.kind == OFFBOARD]
        if len(offboards) < 2 or any(stop.groups for stop in offboards):
            return False
    return key != "route_restrictions" or "route_places" not in fields
