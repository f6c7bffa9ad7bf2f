"""Scenarios for the rules of a stock round. IR stands at 100, at the top of its column."""

from house_rules import worked
from stage import allowed_if, buy, case, do, seats, sell, stock_turn

COLUMN = [100, 90, 80, 75, 70]
ROW_LEFTWARDS = [100, 90, 80, 75]
NEW = {"IR": {"par": 100, "operated": False}}
END_ROUND = {"skip_to": "next_round"}
PASS = do("pass")


@worked("first_round_sales")
def first_round_sales(value, ruleset):
    president = stock_turn(ruleset, {"A": 50}, cycle=1)
    other = stock_turn(ruleset, {"A": 10, "B": 40}, cycle=1)
    rule = "first_round_sales"
    yield allowed_if(value != "forbidden", rule, president, sell(10))
    yield allowed_if(value not in ("forbidden", "president_only"), rule, other, sell(10))
    if value != "forbidden":
        yield case(president, sell(10), A={"cash": 450 if value == "half_price" else 500})
    if value in ("allowed", "starting_shares"):
        yield allowed_if(value == "allowed", rule, other, buy(), sell(20))


@worked("first_sale")
def first_sale(value, ruleset):
    president = stock_turn(ruleset, {"A": 50}, NEW)
    other = stock_turn(ruleset, {"A": 10, "B": 40}, NEW)
    if isinstance(value, dict):
        yield case(president, sell(10), refused="first_sale")
        yield case(president | {"phase": value["from_phase"]}, sell(10), refused=False)
        return
    waits = value in ("after_operating", "president_until_operated")
    yield allowed_if(value != "after_operating", "first_sale", president, sell(10))
    yield allowed_if(not waits, "first_sale", other, sell(10))
    operated = stock_turn(ruleset, {"A": 10, "B": 40})
    yield allowed_if(value != "after_round_bought", "first_sale", operated, buy(), sell(20))
    if value in ("any_time", "second_round"):
        first = stock_turn(ruleset, cycle=1)
        yield allowed_if(value == "any_time", "first_round_sales", first, sell(10))


@worked("sell_just_bought")
def sell_just_bought(value, ruleset):
    given = stock_turn(ruleset, {"A": 10, "B": 40})
    given["players"]["A"]["shares"]["AR"] = 30
    given["corporations"]["AR"] = {"par": 65}
    yield allowed_if(value != "forbidden", "sell_just_bought", given, buy(), sell(10))
    yield allowed_if(value == "allowed", "sell_just_bought", given, buy(), sell(20))


@worked("split_sales")
def split_sales(value, ruleset):
    yield allowed_if(value, "split_sales", stock_turn(ruleset), sell(10), sell(10))


def either_way(allowed, given, *moves):
    """A's moves, of which the last may be barred by a rule or because A's turn has ended."""
    return case(given, *({**move, "by": "A"} for move in moves), refused=not allowed)


@worked("stock_turn_order")
def stock_turn_order(value, ruleset):
    given = stock_turn(ruleset, {"A": 50})
    given["players"]["A"]["shares"]["AR"] = 40
    given["players"]["B"]["shares"] = {"SR": 20}
    given["corporations"] |= {"AR": {"par": 65}, "SR": {"par": 65}}
    purchase = buy(corporation="SR")
    yield either_way(value != "one_or_other", given, sell(10), purchase)
    yield either_way(value in ("either_order", "sell_buy_sell"), given, purchase, sell(10))
    if value != "one_or_other":
        yield either_way(value == "sell_buy_sell", given, sell(10), purchase, sell(10, "AR"))
    others = [PASS] * (ruleset.players - 2)
    second_turn = (PASS, purchase, *[PASS] * (value in ("either_order", "sell_buy_sell")), *others)
    if value == "sell_at_round_start":
        yield case(given, *second_turn, sell(10), refused="stock_turn_order")


@worked("buys_per_turn")
def buys_per_turn(value, ruleset):
    terms = value if isinstance(value, dict) else {"otherwise": value}
    given = stock_turn(ruleset, {"A": 20})
    yield either_way(terms["otherwise"] != 1, given, buy(), buy())
    par, fresh = do("par", corporation="IR", price=65), stock_turn(ruleset, {})
    if isinstance(most := terms.get("at_launch"), int):
        more = [buy()] * (most // 10 - 2)
        yield either_way(True, fresh, par, *more)
        yield either_way(False, fresh, par, *more, buy())


@worked("pool_limit")
def pool_limit(value, ruleset):
    if value == "no_pool":
        yield case(stock_turn(ruleset), sell(20), IR={"ipo_percent": 70, "pool_percent": 0})
        return
    most = value["certificates"] * 10 if isinstance(value, dict) else value
    full = 70 if most == "none" else most // 10 * 10
    for pool, fits in ((full - 10, True), (full, most == "none")):
        if pool <= 70:
            given = stock_turn(ruleset, {"A": 30}, {"IR": {"par": 100, "pool_percent": pool}})
            yield allowed_if(fits, "pool_limit", given, sell(10))


@worked("pool_limit_exceptions")
def pool_limit_exceptions(value, ruleset):
    terms = value if isinstance(value, dict) else {}
    if terms.get("bankruptcy") or terms.get("restructuring"):
        return
    given = stock_turn(ruleset, {"A": 40}, {"IR": {"par": 100, "pool_percent": 40}})
    yield allowed_if(terms.get("last_block"), "pool_limit", given, sell(20))
    ir = {"par": 100, "pool_percent": 50}
    forced = stock_turn(ruleset, {"A": 50}, {"IR": ir}, cash=0, hexes=ROUTE)
    forced["round"] = {"kind": "operating", "to_act": "IR", "step": "trains"}
    yield allowed_if(terms.get("emergency"), "pool_limit", forced, {**sell(10), "by": "A"})


# Track from IR's home to the off-board area next to it.
ROUTE = {"E2": {"tile": "5", "rotation": 4}}


@worked("holding_limit")
def holding_limit(value, ruleset):
    if isinstance(value, dict):
        by_count = value["by_player_count"].get(str(ruleset.players))
        value = value["by_kind"].get("major") or by_count or value["otherwise"]
    most = 100 if value == "none" else value // 10 * 10
    yield case(stock_turn(ruleset, {"A": most - 10}), buy(), A={"shares": {"IR": most}})
    if most < 100:
        yield case(stock_turn(ruleset, {"A": most}), buy(), refused="holding_limit")


@worked("holding_limit_exceptions")
def holding_limit_exceptions(value, ruleset):
    terms, rule = value if isinstance(value, dict) else {}, "holding_limit"
    orange = stock_turn(ruleset, {"A": 60}, {"IR": {"par": 65, "row": 9, "column": 0}})
    yield allowed_if(terms.get("market_zone"), rule, orange, buy())
    pooled = stock_turn(ruleset, {"A": 60}, {"IR": {"par": 100, "pool_percent": 10}})
    yield allowed_if(terms.get("pool"), rule, pooled, buy("pool"))
    owner = stock_turn(ruleset, {"A": 60})
    owner["players"]["A"]["privates"] = ["DR"]
    exchange = do("exchange", private="DR", corporation="IR")
    yield allowed_if(terms.get("exchange"), rule, owner, exchange)
    if terms.get("sell_down"):
        yield case(stock_turn(ruleset, {"A": 70}), PASS, refused=rule)


@worked("price_protection")
def price_protection(value, ruleset):
    given = stock_turn(ruleset, {"A": 10, "C": 40})
    given["players"]["C"]["cash"] = 100
    sale = (sell(10), PASS)
    if value == "none":
        yield case(given, *sale, IR={"price": 90}, round={"to_act": "B"})
        return
    yield case(given, *sale, IR={"price": 100}, round={"to_act": "C"})
    yield case(given, *sale, do("protect", corporation="IR"), IR={"price": 100, "pool_percent": 0})
    yield case(given, *sale, PASS, IR={"price": 90, "pool_percent": 10})


def holding(ruleset, certificates):
    """A's turn with this many certificates, and room to buy one more of Z."""
    whole, rest = divmod(certificates, 5)
    sizes = [60] * whole + [10 + 10 * rest] * bool(rest)
    shares = {f"L{n}": size for n, size in enumerate(sizes)}
    lines = {name: {"invented": "major", "par": 100} for name in (*shares, "Z")}
    players = seats(ruleset, A={"cash": 400, "shares": shares}, B={"shares": {"Z": 20}})
    return {"round": {"kind": "stock", "to_act": "A"}, "players": players, "corporations": lines}


def at_limit(ruleset, limit):
    yield case(holding(ruleset, limit - 1), buy(corporation="Z"), A={"certificates": limit})
    yield case(holding(ruleset, limit), buy(corporation="Z"), refused="certificate_limit")


@worked("certificate_limit")
def certificate_limit(value, ruleset):
    if value == "none":
        yield case(holding(ruleset, 40), buy(corporation="Z"), A={"certificates": 41})
    else:
        limit = value[str(ruleset.players)] if isinstance(value, dict) else value
        yield from at_limit(ruleset, limit)


@worked("certificate_limit_changes")
def certificate_limit_changes(value, ruleset):
    players = str(ruleset.players)
    if value["counts"] == "large_holdings":
        for percent in (70, 80):
            given = holding(ruleset, 14)
            given["players"]["A"]["shares"]["IR"] = percent
            given["corporations"]["IR"] = {"par": 65, "row": 9, "column": 0}
            yield allowed_if(percent == 80, "certificate_limit", given, buy(corporation="Z"))
    elif value["counts"] == "companies":
        # With the companies that the scenario invents, there are more than any table lists.
        limits = {int(n): row[players] for n, row in value["table"].items() if players in row}
        yield from at_limit(ruleset, limits[max(limits)])


@worked("certificate_limit_exempt")
def certificate_limit_exempt(value, ruleset):
    yellow = {"IR": {"par": 65, "row": 5, "column": 0}, "AR": {"par": 65, "row": 7, "column": 0}}
    given = stock_turn(ruleset, {"A": 20}, yellow)
    given["players"]["A"] |= {"shares": {"IR": 20, "AR": 30}, "privates": ["TR"]}
    if isinstance(value, dict):
        count = 1 + (value["below_price"] <= 50) + 2 * (value["below_price"] <= 40)
    else:
        count = ("privates" not in value) + 3 * ("colored_zones" not in value)
    yield case(given, A={"certificates": count})


@worked("sale_price_drop")
def sale_price_drop(value, ruleset):
    president, other = stock_turn(ruleset, {"A": 60}), stock_turn(ruleset, {"A": 30, "B": 40})
    if value == "none":
        yield case(president, sell(30), IR={"price": 100})
        return
    prices = ROW_LEFTWARDS if value["direction"] == "left" else COLUMN
    steps = {"block": 1, "twenty_percent": 1}.get(value["per"], 3)
    steps = steps if value["max_steps"] == "unlimited" else min(steps, value["max_steps"])
    others = {"any": steps, "president": 0, "others_per_block": 1}[value["seller"]]
    for given, fall in ((president, steps), (other, others)):
        row = {"row": 0 if value["direction"] == "left" else fall}
        yield case(given, sell(30), A={"cash": 700}, IR={"price": prices[fall], **row})
    unfloated = stock_turn(ruleset, {"A": 30})
    yield case(unfloated, sell(10), IR={"price": 90 if value["only_after"] == "start" else 100})


@worked("sold_out_move")
def sold_out_move(value, ruleset):
    held, rises = {"A": 60, "B": 40}, value["move"] == "up"

    def after_round(held, **ir):
        return stock_turn(ruleset, held, {"IR": ir}), END_ROUND

    yield case(*after_round(held, par=90), IR={"row": 0 if rises else 1, "column": 3})
    row, column = {"stay": (0, 3), "right": (0, 4), "down_right": (1, 4)}[value["at_top"]]
    yield case(*after_round(held, par=100), IR={"row": row, "column": column})
    falls = {"none": (0, 3), "down": (1, 3), "left": (0, 2), "left_per_share": (0, 1)}
    row, column = falls[value["pool_penalty"]]
    given = after_round({"A": 60}, par=100, pool_percent=20)
    yield case(*given, IR={"row": row, "column": column})


@worked("stock_round_end")
def stock_round_end(value, ruleset):
    """A passes, B buys, C sells and everybody passes from then on. D is left the richest."""
    given = stock_turn(ruleset, {"C": 50})
    given["players"]["D"]["cash"] = 900
    moves = (PASS, buy(), PASS, sell(10), PASS)
    first = {"after_last_actor": "D", "after_last_buyer": "C", "pass_order": "A", "rotate": "B"}
    if value["priority"] == "cash":
        most = ruleset.get("order_by_cash")["first"] == "most"
        order = ["D", "C", "A", "B"] if most else ["B", "A", "C", "D"]
        yield case(given, *moves, END_ROUND, seats=order, priority=order[0])
    else:
        yield case(given, *moves, END_ROUND, priority=first[value["priority"]])
    kind = "operating" if value["ends_on"] == "no_purchase" else "stock"
    yield case(given, *moves, PASS, PASS, PASS, round={"kind": kind})


@worked("presidency_tie")
def presidency_tie(value, ruleset):
    """C sells out of a tie between A and D. A has held its shares longer, and has the priority."""
    given = stock_turn(ruleset, {"A": 30, "C": 40, "D": 30})
    given["round"]["to_act"] = "C"
    yield case(given, sell(20), IR={"president": "A" if value == "longest_held" else "D"})


@worked("presidency_in_pool", "presidency_swap_on_sale")
def the_presidents_certificate(value, ruleset):
    if value == "never":
        yield case(stock_turn(ruleset, {"A": 30}), sell(20), refused="presidency_in_pool")
    elif value is True:
        given = stock_turn(ruleset, {"A": 20, "B": 20})
        yield case(given, sell(10), IR={"president": "B"}, A={"shares": {"IR": 10}})


@worked("float_percent")
def float_percent(value, ruleset):
    phases = {"2": value}
    if isinstance(value, dict):
        own = value["by_company"].get("IR") or value["by_kind"].get("major")
        own = own or value["by_player_count"].get(str(ruleset.players)) or value["otherwise"]
        phases = {"2": own, **value["from_phase"]}
    elif value == "phase_number":
        phases = {"2": 20, "4": 40}
    for phase, needed in phases.items():
        needed = 20 if needed == "president" else -(-needed // 10) * 10
        for sold in {max(20, needed - 10), max(20, needed)}:
            held = {"B": min(sold - 10, 60), "C": max(0, sold - 70)} if sold > 20 else {}
            move = buy() if held else do("par", corporation="IR", price=100)
            given = stock_turn(ruleset, held, phase=phase)
            yield case(given, move, IR={"floated": sold >= needed})


@worked("capitalisation")
def capitalisation(value, ruleset):
    given = stock_turn(ruleset, {"A": 40}, {"IR": {"par": 100, "row": 1, "column": 3}})
    cash = {"A": {"cash": 300}, "IR": {"cash": 1000}}
    shares = {"A": {"cash": 310}, "IR": {"cash": 90}}
    if isinstance(value, dict) and value["unsold_price"] == "par":
        shares = {"A": {"cash": 300}, "IR": {"cash": 100}}
    yield case(given, buy(), **(cash if value == "full" else shares))
    if isinstance(value, dict) and value["full_from_phase"]:
        yield case(given | {"phase": value["full_from_phase"]}, buy(), **cash)


@worked("starting_price")
def starting_price(value, ruleset):
    if value in ("chosen_par", "chosen_no_par", "any_space"):
        par = do("par", corporation="IR", price=125)
        yield allowed_if(value == "any_space", "market", stock_turn(ruleset, {}), par)
        fallen = stock_turn(ruleset, {"A": 20}, {"IR": {"par": 100, "row": 1, "column": 3}})
        yield case(fallen, buy(), A={"cash": 310 if value == "chosen_no_par" else 300})


@worked("unsold_at_float")
def unsold_at_float(value, ruleset):
    pool = 50 if value in ("pool", "pool_if_funded") else 0
    yield case(stock_turn(ruleset, {"A": 40}), buy(), IR={"pool_percent": pool})
