"""Scenarios for track and stations, on a straight line of hexes with 1889's tiles."""

from house_rules import worked
from stage import allowed_if, buy, case, do, operating, stock_turn

EAST, STRAIGHT = "path=a:4,b:_0", "path=a:1,b:4"
THROUGH = "path=a:1,b:_0;path=a:4,b:_0"
HOME = {"color": "gray", "code": f"city=revenue:20;{EAST}"}
OPEN = {"code": ""}
CITY = {"color": "gray", "code": f"city=revenue:30;{THROUGH}"}
PLAIN = {"color": "gray", "code": STRAIGHT}


def line(ruleset, step, *hexes, ir=None, **more):
    """IR is at home on B2, and the hexes follow eastwards from B4. Open land lies beside them."""
    board = {f"{row}{n}": OPEN for row in "AC" for n in range(1, 13, 2)}
    board |= {f"B{2 * n}": each for n, each in enumerate((HOME, *hexes), 1)}
    ir = {"cash": 500, "stations": ["B2"], "operated": True, **(ir or {})}
    return operating(ruleset, step, ir, layout="pointy", hexes=board, **more)


def lay(name, tile="9", rotation=1):
    return do("lay_tile", hex=name, tile=tile, rotation=rotation)


def station(name):
    return do("place_station", hex=name)


@worked("tile_lay_reach")
def tile_lay_reach(value, ruleset):
    given = line(ruleset, "track", OPEN, OPEN, OPEN)
    yield allowed_if(True, "", given, lay("B4"))
    yield allowed_if(value == "anywhere", "tile_lay_reach", given, lay("B6"))


@worked("tile_lays")
def tile_lays(value, ruleset):
    def given(phase, first):
        return line(ruleset, "track", *[OPEN] * 5, ir={"operated": not first}, phase=phase)

    if value == 1:
        yield allowed_if(False, "turn", given("2", False), lay("B4"), lay("B6"))
        return
    start, until = value.get("from", "start"), value.get("until", "end")
    phase, first = "2" if start == "start" else start, value.get("turns") == "first"
    if value["tiles"] != 2:
        row = [lay(f"B{4 + 2 * n}") for n in range(value["tiles"])]
        yield allowed_if(True, "", given(phase, first), *row)
        return
    fees = value.get("fees", "none")
    cash = 500 - (0 if fees == "none" else sum(fees[:2]))
    two = (lay("B4"), lay("B6"))
    yield case(given(phase, first), *two, IR={"cash": cash}, hexes={"B6": {"tile": "9"}})
    yield allowed_if(value.get("first_turn_extra"), "turn", given(phase, True), *two, lay("B8"))
    if first:
        yield allowed_if(False, "turn", given(phase, False), *two)
    for barred in {"2"} - {phase} | {until} - {"end"}:
        yield allowed_if(False, "turn", given(barred, first), *two)
    if until not in ("2", "3"):
        alone = value.get("upgrades", "alone") == "alone"
        apart = value.get("placement") == "different_hexes"
        green = given("3", first)
        yield allowed_if(not (alone or apart), "tile_lays", green, lay("B4"), lay("B4", "24"))


@worked("upgrade_rule")
def upgrade_rule(value, ruleset):
    def given(code):
        return line(ruleset, "track", {"color": "yellow", "code": code}, OPEN, phase="3")

    # Tile 20 adds a line that crosses IR's and does not join it; tile 24 forks from it.
    yield allowed_if(value == "permissive", "upgrade_rule", given(STRAIGHT), lay("B4", "20"))
    yield allowed_if(True, "", given(STRAIGHT), lay("B4", "24"))


@worked("town_upgrades")
def town_upgrades(value, ruleset):
    town = {"color": "yellow", "code": f"town=revenue:10;{THROUGH}"}
    single = "never" if value == "never" else value["single"]
    late = line(ruleset, "track", town, OPEN, phase="6")
    yield allowed_if(single in ("city", "town_or_city"), "tiles", late, lay("B4", "14"))
    yield allowed_if(single in ("town", "town_or_city"), "tiles", late, lay("B4", "88", 0))
    yield allowed_if(single == "city_or_plain", "tiles", late, lay("B4", "9"))
    if single == "city_or_plain" and value["from"] == "6":
        yield allowed_if(False, "tiles", late | {"phase": "5"}, lay("B4", "9"))


@worked("special_tiles")
def special_tiles(value, ruleset):
    given = line(ruleset, "track", OPEN, OPEN)
    yield allowed_if("9" not in value, "special_tiles", given, lay("B4"))


@worked("home_token_timing")
def home_token_timing(value, ruleset):
    value = value["major"] if isinstance(value, dict) else value

    def placed(*moments):
        return {"stations": ["E2"] if value in ("setup", *moments) else []}

    start = stock_turn(ruleset, held={})
    yield case(start, do("par", corporation="IR", price=65), IR=placed("president_bought"))
    nearly = stock_turn(ruleset, held={"A": 40})
    yield case(nearly, buy(), IR=placed("president_bought", "float"))
    # UR is dearer, so the round begins with its turn.
    both = stock_turn(ruleset, corporations={"IR": {"par": 65}, "UR": {"par": 100}})
    both["players"]["B"] = {"shares": {"UR": 50}}
    both["corporations"]["IR"]["operated"] = False
    early = placed("president_bought", "float", "stock_round_end", "round_start")
    yield case(both, {"skip_to": "next_round"}, IR=early, round={"to_act": "UR"})


@worked("token_costs")
def token_costs(value, ruleset):
    given = line(ruleset, "station", PLAIN, PLAIN, CITY)
    if isinstance(value, list):
        price = value[min(1, len(value) - 1)]
    elif value["kind"] == "distance":
        price = value.get("base", 0) + 3 * value["rates"][0]
    elif value["kind"] == "prepaid":
        price = 0
    else:
        return
    yield case(given, station("B8"), IR={"cash": 500 - price, "stations": ["B2", "B8"]})


@worked("tokens_per_turn")
def tokens_per_turn(value, ruleset):
    given = line(ruleset, "station", CITY, CITY)
    given["round"]["to_act"], given["players"]["A"]["shares"] = "UR", {"UR": 50}
    given["corporations"] = {"UR": given["corporations"]["IR"]}
    yield allowed_if(value != 1, "tokens_per_turn", given, station("B4"), station("B6"))


@worked("token_reach")
def token_reach(value, ruleset):
    far = line(ruleset, "station", CITY, CITY, ir={"trains": ["2"]})
    yield allowed_if(True, "", far, station("B4"))
    yield allowed_if(value != "train_range", "token_reach", far, station("B6"))
    # From B2 the line runs to the east side of B4, where a branch from C3 joins it.
    fork = {"color": "gray", "code": f"{STRAIGHT};path=a:4,b:0"}
    back = line(ruleset, "station", fork, CITY, ir={"trains": ["2"]})
    back["hexes"]["C3"] = {"color": "gray", "code": "city=revenue:30;path=a:3,b:_0"}
    yield allowed_if(value == "connected_with_reversal", "token_reach", back, station("C3"))


@worked("minimum_tile_cost")
def minimum_tile_cost(value, ruleset):
    for code, terrain in (("", 0), ("upgrade=cost:80,terrain:mountain", 80)):
        given = line(ruleset, "track", {"code": code}, OPEN)
        yield case(given, lay("B4"), IR={"cash": 500 - max(value, terrain)})


@worked("edge_costs")
def edge_costs(value, ruleset):
    """The tile runs to a river, beyond which there is no track."""
    given = line(ruleset, "track", {"code": "border=edge:4,type:water,cost:40"}, OPEN)
    yield case(given, lay("B4"), IR={"cash": 460 if value == "each_side" else 500})


@worked("upgrade_exits")
def upgrade_exits(value, ruleset):
    """Tile 205 has three exits, and tile 14 four."""
    city = {"color": "yellow", "code": f"city=revenue:20;{THROUGH}"}
    given = line(ruleset, "track", city, OPEN, phase="3")
    yield allowed_if(value == "any", "upgrade_exits", given, lay("B4", "205"))
    yield allowed_if(True, "", given, lay("B4", "14"))


@worked("stubs")
def stubs(value, ruleset):
    """The stub faces no company's home, so nobody can waive it."""
    for edge in (3, 4):
        given = line(ruleset, "track", {"code": f"stub=edge:{edge}"}, OPEN)
        yield allowed_if(edge == 4, "stubs", given, lay("B4"))
