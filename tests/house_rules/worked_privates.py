"""Scenarios for the rules of privates. SIR has a face value of 80, and no power."""

from house_rules import worked
from stage import allowed_if, case, do, operating, seats, stock_turn
from worked_stock import ROUTE

PORT = do("lay_tile", private="MF", hex="B11", tile="437", rotation=2)
EXCHANGE = do("exchange", private="DR", corporation="IR")


def owning(given, player, private="SIR"):
    given["players"][player]["privates"] = [private]
    return given


@worked("private_player_trade")
def private_player_trade(value, ruleset):
    terms = {"when": "never"} if value == "never" else value
    when = terms["when"]

    def purchase(by):
        return do("buy_private", by=by, private="SIR", price=70)

    from_b, from_a = owning(stock_turn(ruleset), "B"), owning(stock_turn(ruleset), "A")
    yield case(from_b, purchase("A"), refused=when == "never")
    yield case(from_a, purchase("B"), refused=when in ("never", "buyer_turn"))
    yield case(from_b, purchase("C"), refused=when != "stock_round")
    first = owning(stock_turn(ruleset, cycle=1), "B")
    yield case(first, purchase("A"), refused=not terms.get("first_round"))
    forced = owning(operating(ruleset, "trains", hexes=ROUTE), "A")
    then = {"A": {"cash": 70}} if terms.get("emergency") else {"refused": True}
    yield case(forced, purchase("B"), **then)


@worked("private_buy_in")
def private_buy_in(value, ruleset):
    def offer(phase, price):
        given = owning(operating(ruleset, "track", {"cash": 400}, phase=phase), "A")
        return given, do("buy_private", private="SIR", price=price)

    if value == "never":
        yield case(*offer("3", 80), refused=True)
    if value == "free":
        yield case(*offer("2", 0), IR={"cash": 400, "privates": ["SIR"]})
        yield case(*offer("2", 1), refused="private_buy_in")
    if not isinstance(value, dict):
        return
    least, most = max(1, 80 * value["min_percent"] // 100), 80 * value["max_percent"] // 100
    yield allowed_if(value["from"] == "start", "private_buy_in", *offer("2", 80))
    for price in (least, most):
        yield case(*offer("3", price), A={"cash": price}, IR={"privates": ["SIR"]})
    yield case(*offer("3", most + 1), refused="private_buy_in")


@worked("privates_close")
def privates_close(value, ruleset):
    for phase, train, price in (("3", "4", 300), ("4", "5", 450), ("5", "6", 630)):
        if not value.isdecimal() or train <= value:
            given = operating(ruleset, "trains", {"cash": 700}, phase=phase)
            given = owning(given | {"bank_trains": {phase: 0}}, "A")
            purchase = do("buy_train", train=train, price=price)
            yield case(given, purchase, A={"privates": [] if train == value else ["SIR"]})
    given = owning(stock_turn(ruleset), "A", "MF")
    yield case(given, PORT, A={"privates": [] if value == "on_use" else ["MF"]})
    if value == "owner_choice":
        yield case(given, do("choose", private="MF", choice="close"), A={"privates": []})


@worked("closes_on_use")
def closes_on_use(value, ruleset):
    if value in ("some", "always"):
        kept = ["MF"] if value == "some" else []
        yield case(owning(stock_turn(ruleset), "A", "MF"), PORT, A={"privates": kept})
        yield case(owning(stock_turn(ruleset), "A", "DR"), EXCHANGE, A={"privates": []})


@worked("private_sale_to_bank")
def private_sale_to_bank(value, ruleset):
    given, sale = owning(stock_turn(ruleset), "A"), do("sell_private", private="SIR")
    if isinstance(value, dict):
        yield case(given, sale, A={"cash": 400 + 80 - value["discount"], "privates": []})
    else:
        yield case(given, sale, refused=True)
    if value == "exchange":
        yield case(owning(stock_turn(ruleset), "A", "DR"), EXCHANGE, A={"shares": {"IR": 60}})


@worked("private_blocks_hex")
def private_blocks_hex(value, ruleset):
    given = {
        "phase": "3",
        "round": {"kind": "operating", "to_act": "KO", "step": "track"},
        "players": seats(ruleset, A={"shares": {"KO": 50}}),
        "corporations": {"KO": {"par": 100, "cash": 200}},
    }
    lay = do("lay_tile", hex="K4", tile="440", rotation=0)
    is_open = value in (False, {"until": "3"})
    yield allowed_if(is_open, "private_blocks_hex", owning(given, "B", "TR"), lay)
