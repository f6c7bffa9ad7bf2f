"""Scenarios for the rules of routes, on a line of hexes in which Red has the first city."""

from house_rules import worked
from stage import case, do, operating

THROUGH = "path=a:1,b:_0;path=a:4,b:_0"
CITY, TOWN, PLAIN = f"city=revenue:20;{THROUGH}", f"town=revenue:10;{THROUGH}", "path=a:1,b:4"
RICH = f"city=revenue:50;{THROUGH}"


def earns(revenue, train, *codes, full=()):
    """The best run along the line. Blue fills the cities at the places in `full`."""
    hexes = {
        f"A{2 * place + 1}": {"color": "yellow", "code": code}
        | ({"tokens": ["Blue" if place else "Red"]} if place in (0, *full) else {})
        for place, code in enumerate((CITY, *codes))
    }
    position = {"company": "Red", "trains": [train], "layout": "pointy", "hexes": hexes}
    return {"given": {"position": position}, "then": {"revenue": revenue}}


@worked("end_at_town")
def end_at_town(value, ruleset):
    yield earns(30 if value else 0, "2", TOWN)


@worked("end_in_blocked_city")
def end_in_blocked_city(value, ruleset):
    yield earns(70 if value == "allowed" else 0, "2", RICH, full=[1])


@worked("pass_blocked_city")
def pass_blocked_city(value, ruleset):
    yield earns(90 if value == "allowed" else 40, "3", CITY, RICH, full=[1])


@worked("town_counting")
def town_counting(value, ruleset):
    revenues = {"counted": 30, "free": 80, "skippable": 70, "ignored": 70}
    if value in revenues:
        yield earns(revenues[value], "2", TOWN, RICH)


@worked("train_distance")
def train_distance(value, ruleset):
    if value in ("stops", "hexes"):
        yield earns(70 if value == "stops" else 0, "2", PLAIN, PLAIN, RICH)


@worked("route_min_stops")
def route_min_stops(value, ruleset):
    yield earns(20 if value == 1 else 0, "2", PLAIN)


@worked("same_hex_twice")
def same_hex_twice(value, ruleset):
    joined = "path=a:1,b:_0;path=a:_0,b:_1"
    allowed = {
        "allowed": ("city", "mixed", "town"),
        "forbidden": (),
        "not_two_cities": ("mixed", "town"),
        "towns_only": ("town",),
    }
    pairs = {"city": ("city", "city"), "mixed": ("city", "town"), "town": ("town", "town")}
    for name, (first, second) in pairs.items() if value in allowed else ():
        code = f"{first}=revenue:10;{second}=revenue:10;{joined}"
        yield earns(40 if name in allowed[value] else 30, "3", code)


@worked("double_heading")
def double_heading(value, ruleset):
    if value == "forbidden":
        scenario = earns(40, "2", CITY, RICH)
        scenario["given"]["position"]["trains"].append("2")
        yield scenario


@worked("route_bonuses", "route_restrictions", "route_treasury_income", "revenue_basis")
def nothing_but_stops(value, ruleset):
    """With none of these, a run between a city and an off-board area earns just its stops."""
    if value in ("none", False, "routes"):
        given = operating(ruleset, "routes", {"trains": ["2"]}, hexes=TO_THE_PORT)
        yield case(given, do("run_routes"), revenue=50, IR={"cash": 0})


TO_THE_PORT = {"E2": {"tile": "57", "rotation": 1}}


@worked("best_revenue_required")
def best_revenue_required(value, ruleset):
    if value in ("required", "not_required"):
        given = operating(ruleset, "routes", {"trains": ["2"]}, hexes=TO_THE_PORT)
        refused = "best_revenue_required" if value == "required" else False
        yield case(given, do("run_routes", routes=[]), refused=refused)
