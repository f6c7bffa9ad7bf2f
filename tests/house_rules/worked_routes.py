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
    yield earns(0 if value == "hexes" else 70, "2", PLAIN, PLAIN, RICH)
    if value == "hexes":
        yield earns(90, "2", CITY, RICH)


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
    if value in ("allowed", "without_reentry"):
        yield earns(40, "3", f"city=revenue:10;city=revenue:10;{joined}")
        # Track leaves the first city of A3, loops through A5 and B4, and comes back to its second.
        two = f"{CITY};city=revenue:50;path=a:5,b:_1"
        scenario = earns(90 if value == "allowed" else 40, "3", two, "path=a:1,b:0")
        scenario["given"]["position"]["hexes"]["B4"] = {"color": "yellow", "code": "path=a:3,b:2"}
        yield scenario


@worked("route_network")
def route_network(value, ruleset):
    """IR's home earns 20 and 10. Its other station, on track of its own, earns 50 and 50."""
    west, east = "path=a:4,b:_0", "path=a:1,b:_0"
    codes = ((20, west), (10, east), (50, west), (50, east))
    names = ("E2", "E4", "E6", "E8")
    hexes = {
        name: {"color": "gray", "code": f"city=revenue:{revenue};{path}"}
        for name, (revenue, path) in zip(names, codes, strict=True)
    }
    for trains, revenue in ((["2"], 100 if value == "independent" else 30), (["2", "2"], 130)):
        ir = {"trains": trains, "stations": ["E2", "E6"]}
        given = operating(ruleset, "routes", ir, layout="pointy", hexes=hexes)
        yield case(given, do("run_routes"), revenue=revenue)
        away = do("run_routes", routes=[["2", [["E6", "E8"]]]])
        yield case(given, away, refused=value != "independent" and "route_network")


@worked("special_trains")
def special_trains(value, ruleset):
    """Imabari, which pays a diesel 100 in 1889, pays it 60 as it does any train."""
    if value == "none":
        given = operating(ruleset, "routes", {"trains": ["D"]}, hexes=TO_THE_PORT)
        yield case(given, do("run_routes"), revenue=20 + 60)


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
    """IR runs nothing, no player points out a better run, and it has no other income to gain."""
    given = operating(ruleset, "routes", {"trains": ["2"]}, hexes=TO_THE_PORT)
    refused = value in ("required", "except_for_other_income") and "best_revenue_required"
    yield case(given, do("run_routes", routes=[]), refused=refused)
