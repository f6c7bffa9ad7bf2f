"""Scenarios for buying trains, for failing to, and for the ways in which a game ends.

In 1889 the trains cost 80, 180, 300, 450, 630 and 1,100, and the top of the market is 350.
"""

from house_rules import worked
from stage import allowed_if, case, do, operating, seats, stock_turn

# IR's home, E2, is joined to the off-board F1.
ROUTE = {"E2": {"tile": "57", "rotation": 1}}


def buy_train(train, source="bank", **fields):
    return do("buy_train", train=train, source=source, **fields)


def beside_ko(ruleset, president, ir, ko, **more):
    """IR's trains step, with KO run by this player."""
    given = operating(ruleset, "trains", ir, **more)
    given["corporations"]["KO"] = {"par": 65, **ko}
    given["players"][president].setdefault("shares", {})["KO"] = 50
    return given


@worked("train_trading")
def train_trading(value, ruleset):
    def trade(president, price, phase="5", trains=("5", "5")):
        given = beside_ko(ruleset, president, {"cash": 900}, {"trains": list(trains)}, phase=phase)
        return given, buy_train(trains[0], "KO", price=price)

    if value == "never":
        yield allowed_if(False, "train_trading", *trade("A", 100))
        return
    least, other = value["min_price"], value["other_president"]
    yield case(*trade("A", least), IR={"cash": 900 - least, "trains": ["5"]})
    yield allowed_if(False, "train_trading", *trade("A", least - 1))
    yield allowed_if(value["from"] == "start", "train_trading", *trade("A", 80, "2", ("2", "2")))
    yield allowed_if(other == "no_minimum", "train_trading", *trade("B", 0))
    yield allowed_if(other not in ("face", "never"), "train_trading", *trade("B", 100))
    yield allowed_if(other != "never", "train_trading", *trade("B", 450))


@worked("train_return")
def train_return(value, ruleset):
    given = operating(ruleset, "trains", {"cash": 500, "trains": ["2", "3"]})
    kind = value if value == "never" else value["kind"]
    yield allowed_if(kind in ("discard", "sell"), "turn", given, do("discard_train", train="2"))
    if kind == "trade_in" and value["from"] == "start":
        paid = 180 - 80 * value["percent"] // 100
        yield case(given, buy_train("3", trade_in="2"), IR={"cash": 500 - paid})


@worked("bank_trains_per_turn")
def bank_trains_per_turn(value, ruleset):
    def two(first, second, **more):
        given = beside_ko(ruleset, "A", {"cash": 2000}, {"trains": [first]}, **more)
        return given, buy_train(first), buy_train(second)

    free, rule = value == "unlimited", "bank_trains_per_turn"
    yield allowed_if(free, rule, *two("2", "2"))
    yield allowed_if(free or value["per_type"], rule, *two("2", "3", bank_trains={"2": 1}))
    yield allowed_if(free or value["until"] != "end", rule, *two("4", "4"))


@worked("must_own_train")
def must_own_train(value, ruleset):
    for cash, hexes, forced in (
        (80, ROUTE, ("always", "if_route", "if_affordable")),
        (80, {}, ("always", "if_affordable")),
        (79, ROUTE, ("always", "if_route")),
    ):
        given = beside_ko(ruleset, "B", {"cash": cash}, {"trains": ["2"]}, hexes=hexes)
        yield allowed_if(value not in forced, "must_own_train", given, do("pass"))


@worked("trainless_penalty")
def trainless_penalty(value, ruleset):
    given = operating(ruleset, "trains", {"cash": 80})
    if value == "price_drop":
        yield case(given, do("pass"), IR={"price": 90})
        yield case(given, buy_train("2"), IR={"price": 100})
        return
    yield case(given, do("pass"), IR={"closed": value == "liquidated"})
    if value == "bankrupt":
        yield case(penniless(ruleset), IR={"closed": True}, end=False)
    elif value == "insolvent":
        # In its next turn IR lays no track, runs a leased train for 20 and 60, and keeps that.
        moves = do("pass"), do("run_routes")
        yield case(penniless(ruleset), *moves, IR={"cash": 80, "trains": []}, A={"cash": 0})


def penniless(ruleset):
    """IR must buy a train. Neither it nor A has cash, and the pool is too full for a sale."""
    return operating(ruleset, "trains", {"pool_percent": 50}, phase="5", hexes=ROUTE)


@worked("forced_train")
def forced_train(value, ruleset):
    """The pool has a 4 and a 5, and the bank a 6 and D-trains. KO has a 5."""
    table = {"phase": "6", "pool_trains": ["4", "5"], "hexes": ROUTE}
    given = beside_ko(ruleset, "A", {"cash": 0}, {"trains": ["5"]}, **table)
    given["players"]["A"]["cash"] = 2000
    choice, rule = value["choice"], "forced_train"
    if value["help"] == "never":
        yield case(given, IR={"trains": []}, A={"cash": 2000}, round={"to_act": "KO"})
        able = beside_ko(ruleset, "A", {"cash": 300}, {"trains": ["5"]}, **table)
        able["players"]["A"]["cash"] = 2000
        yield allowed_if(False, "must_own_train", able, do("pass"))
        yield allowed_if(False, rule, able, buy_train("5", "pool"))
        return
    yield allowed_if(choice != "next", rule, given, buy_train("4", "pool"))
    yield allowed_if(choice not in ("next", "cheapest"), rule, given, buy_train("5", "pool"))
    yield allowed_if(choice != "cheapest", rule, given, buy_train("6"))
    yield allowed_if(choice == "any", rule, given, buy_train("D"))
    most = {"never": 0, "below_bank": 299, "up_to_face": 450, "any_price": 2000}
    for price in (299, 450, 451):
        helped = price <= most[value["from_company"]]
        yield allowed_if(helped, rule, given, buy_train("5", "KO", price=price))


@worked("emergency_sales")
def emergency_sales(value, ruleset):
    given = beside_ko(ruleset, "A", {"cash": 0}, {}, phase="4", hexes=ROUTE)
    given["players"]["B"] = {"shares": {"KO": 50}}
    sale = do("sell_shares", player="A", corporation="KO", percent=10)
    yield allowed_if(value["keep_presidency"] == "buyer", "emergency_sales", given, sale)


@worked("final_train_available")
def final_train_available(value, ruleset):
    given = operating(ruleset, "trains", {"cash": 2000, "trains": ["6"]}, bank_trains={"6": 1})
    yield allowed_if(value != "sold_out", "trains", given, buy_train("D"))


@worked("discarded_trains")
def discarded_trains(value, ruleset):
    ir = {"cash": 300, "trains": ["3", "3", "3"]}
    given = operating(ruleset, "trains", ir, bank_trains={"3": 0})
    moves = buy_train("4"), do("discard_train", train="3")
    yield case(given, *moves, pool_trains=["3"] if value == "pool" else [])


@worked("train_export")
def train_export(value, ruleset):
    """Of six 2-trains, IR has one. One operating round is a whole set in phase 2."""
    given = operating(ruleset, "track", {"trains": ["2"]})
    left = 5
    if (
        value != "none"
        and value["from"] == "start"
        and (value["trains"] == "any" or "2" in value["trains"])
    ):
        left = 0 if "2" in value["all_of"] else 4
    yield case(given, {"skip_to": "next_cycle"}, bank_trains={"2": left})


@worked("bankruptcy")
def bankruptcy(value, ruleset):
    given = penniless(ruleset)
    if value in ("impossible", "company_fails"):
        yield case(given, end=False, IR={"closed": value == "company_fails"}, A={"out": False})
        able = penniless(ruleset)
        able["players"]["A"]["cash"] = 450
        yield allowed_if(False, "must_own_train", able, do("pass"))
    elif value == "debt":
        yield case(given, buy_train("5"), end=False, IR={"trains": ["5"]}, A={"out": False})
    elif value == "ends_game_later":
        given["corporations"]["KO"] = {"par": 65, "trains": ["5"]}
        given["players"]["B"] = {"shares": {"KO": 50}}
        yield case(given, do("bankrupt"), end=False, A={"out": True})
        yield _ends(given, do("bankrupt"), reason="bankrupt", rounds=3)
    elif value == "player_out":
        yield case(given, do("bankrupt"), end=False, A={"out": True}, IR={"closed": True})
    elif value == "ends_game":
        yield case(given, do("bankrupt"), end="bankrupt")


def _ends(given, *moves, reason, rounds):
    """The game ends in the operating round of this number; with None, not in this cycle."""
    if rounds is None:
        return case(given, *moves, {"skip_to": "next_cycle"}, end=False)
    return case(given, *moves, {"skip_to": "end"}, end=reason, round={"number": rounds})


@worked("bank_break_in_or")
def bank_break_in_or(value, ruleset):
    given = operating(ruleset, "dividend", {"trains": ["5"]}, revenue=100, bank=10)
    rounds = {"this_round": 1, "this_set": 3}.get(value)
    yield _ends(given, do("dividend", kind="withhold"), reason="bank", rounds=rounds)


@worked("bank_break_in_sr")
def bank_break_in_sr(value, ruleset):
    given = {
        "round": {"kind": "stock", "to_act": "A"},
        "bank": 10,
        "players": seats(ruleset, A={"shares": {"IR": 50}}),
        "corporations": {"IR": {"par": 100, "trains": ["5"]}},
    }
    sale = do("sell_shares", corporation="IR", percent=10)
    rounds = {"one_round": 1, "next_set": 3}.get(value)
    yield _ends(given, sale, reason="bank", rounds=rounds)


@worked("top_of_market")
def top_of_market(value, ruleset):
    given = operating(ruleset, "dividend", {"price": 315, "cash": 900, "trains": ["5"]}, 100)
    rounds = {"nothing": None, "this_set": 3}.get(value, 1)
    yield _ends(given, do("dividend", kind="payout"), reason="stock_market", rounds=rounds)


@worked("last_phase_end")
def last_phase_end(value, ruleset):
    given = operating(ruleset, "trains", {"cash": 1100, "trains": ["6"]})
    yield case(given, buy_train("D"), {"skip_to": "next_cycle"}, end=False)
    if value == "three_rounds":
        # The two that are left of this set, and one of the next.
        last = {"cycle": 3, "number": 1}
        yield case(given, buy_train("D"), {"skip_to": "end"}, end="last_phase", round=last)
    if value == "next_set":
        yield case(given, buy_train("D"), {"skip_to": "end"}, end="last_phase", round={"cycle": 3})


@worked("receivership")
def receivership(value, ruleset):
    if value == "none":
        yield case(penniless(ruleset), do("bankrupt"), end="bankrupt", IR={"president": "A"})


@worked("pool_limit_exceptions")
def pool_after_bankruptcy(value, ruleset):
    """A keeps the president's 20%, and the other 30% fits only past the limit."""
    pool = 80 if value != "none" and value["bankruptcy"] else 50
    if value == "none" or not value["emergency"]:
        yield case(penniless(ruleset), do("bankrupt"), IR={"pool_percent": pool})


@worked("traded_in_train")
def traded_in_train(value, ruleset):
    given = operating(ruleset, "trains", {"cash": 800, "trains": ["5"]}, phase="6")
    yield case(given, buy_train("D", trade_in="5"), pool_trains=["5"] if value == "pool" else [])


@worked("emergency_issue")
def emergency_issue(value, ruleset):
    """IR lacks 10 of a 2-train's price, and owns a share of itself. A could pay the rest."""
    given = operating(ruleset, "trains", {"cash": 70, "redeemed_percent": 10}, hexes=ROUTE)
    given["players"]["A"]["cash"] = 100
    yield allowed_if(value == "none", "emergency_issue", given, buy_train("2"))


@worked("bank_breaks_at")
def bank_breaks_at(value, ruleset):
    for bank in (99, 100):
        given = operating(ruleset, "dividend", {"trains": ["2"]}, revenue=100, bank=bank)
        rounds = 1 if bank == 99 or value == "zero" else None
        yield _ends(given, do("dividend", kind="withhold"), reason="bank", rounds=rounds)


@worked("idle_end")
def idle_end(value, ruleset):
    """Nobody has started a company, and all pass."""
    for cycle in (value - 1, value) if value != "never" else ():
        given = stock_turn(ruleset, {}, cycle=cycle)
        yield case(given, *[do("pass")] * ruleset.players, end=cycle == value and "idle")
