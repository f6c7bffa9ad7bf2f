"""Builds the homes that are out of the ordinary."""

from collections.abc import Iterator

from rules18xx.compiler.build.mechanics.bid_start import is_named
from rules18xx.compiler.build.mechanics.stations import check_city
from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.operating import home_stations

_KEY = "home_token_timing"
_MOMENTS = (
    "setup",
    "auction",
    "president_bought",
    "float",
    "stock_round_end",
    "round_start",
    "first_turn",
)


def home_timing(terms: Terms) -> str:
    """When the home station of an ordinary company is placed."""
    return terms.word(f"{_KEY}.major" if terms.is_a(dict, _KEY) else _KEY, *_MOMENTS)


@mechanic("homes")
def homes(terms: Terms) -> Iterator[object]:
    for kind, rule in terms.entries("homes_by_kind").items():
        of_kind = [c for c in terms.ruleset.get("corporations", {}).values() if c["kind"] == kind]
        if of_kind and all("home" in company for company in of_kind):
            rule.warn(f'"homes_by_kind" has no effect, since every {kind} has a printed home')
        yield _chosen(rule, None, kind)
    own = terms.entries("homes")
    for name, rule in own.items():
        if rule.has("chosen"):
            if "home" in terms.ruleset.get("corporations", {}).get(name, ()):
                rule.mistake(f"{name} has a printed home, so it cannot choose one", "chosen")
            yield _chosen(rule, name, None)
        if rule.has("second"):
            check_city(rule.at("second"), rule.name("second"), 0)
            yield home_stations.SecondHome(name, rule.name("second"))
    timings = {name: at.word("placed", *_MOMENTS) for name, at in own.items() if at.has("placed")}
    if home_timing(terms) == "auction" and not is_named(terms):
        terms.mistake("no company is put up for auction by name, so no home would be placed", _KEY)
    kinds = {"minor": terms.word(f"{_KEY}.minor", *_MOMENTS)} if terms.is_a(dict, _KEY) else {}
    if timings or kinds or home_timing(terms) == "setup":
        yield home_stations.HomeTiming(timings, kinds)


def _chosen(rule: Terms, company: str | None, kind: str | None) -> home_stations.ChosenHome:
    return home_stations.ChosenHome(
        company,
        kind,
        rule.word("chosen", "free_space", "empty_city", "empty_hex", "added_space"),
        rule.names("among"),
        rule.has("unconnected_first") and rule.flag("unconnected_first"),
        rule.has("replaces_neutral") and rule.flag("replaces_neutral"),
        rule.has("instead_of_track") and rule.flag("instead_of_track"),
        rule.has("unconnected_only") and rule.flag("unconnected_only"),
    )


@mechanic("own_home_tile")
def own_home_tile(terms: Terms) -> Iterator[object]:
    if terms.choice("own_home_tile", {"chooses": False, "keeps_city": True}):
        yield home_stations.PrintedCityKept()


@mechanic("home_reservation")
def home_reservation(terms: Terms) -> Iterator[object]:
    if terms.choice("home_reservation", {"whole_hex": False, "one_space": True}):
        yield home_stations.OneSpaceKept()
