"""Scenarios for loans, short sales and the ways in which companies join. IR stands at 100."""

from house_rules import worked
from stage import buy, case, do, operating, stock_turn


@worked("loans")
def loans(value, ruleset):
    given = operating(ruleset, "track")
    if value == "none":
        yield case(given, do("take_loan"), refused=True)
    elif value["taken"] == "by_choice" and value["limit"] == "per_player_share":
        price = 90 if value["price_move"] == "left" else 100
        yield case(given, do("take_loan"), IR={"cash": value["amount"], "loans": 1, "price": price})
        yield case(given, *[do("take_loan")] * 5, IR={"loans": 5})
        yield case(given, *[do("take_loan")] * 6, refused=True)


@worked("shorts")
def shorts(value, ruleset):
    for operated in (False, True):
        given = stock_turn(ruleset, {"B": 50}, {"IR": {"par": 100, "operated": operated}})
        may = value != "none" and (operated or not value["after_operating"])
        then = {"A": {"cash": 500}} if may else {"refused": True}
        yield case(given, do("sell_short", corporation="IR"), **then)


@worked("acquisition", "conversion", "mergers", "nationalisation")
def no_company_changes(value, ruleset):
    """Two companies of one president come through the last train and the set as they were."""
    if value == "none":
        given = operating(ruleset, "trains", {"cash": 1100, "trains": ["6"]})
        given["corporations"]["KO"] = {"par": 65, "trains": ["5"]}
        given["players"]["A"]["shares"]["KO"] = 50
        moves = do("buy_train", train="D"), {"skip_to": "next_cycle"}
        yield case(given, *moves, A={"shares": {"IR": 50, "KO": 50}}, IR={"size": 10})
        for move in ("merge", "convert"):
            yield case(given, do(move, corporation="KO"), refused=True)


@worked("bid_boxes", "concessions")
def started_by_purchase(value, ruleset):
    """A company is started with cash alone, and nothing is bid for in a stock round."""
    if value == "none":
        given = stock_turn(ruleset, {})
        yield case(given, do("par", corporation="IR", price=100), A={"cash": 200})
        yield case(given, do("bid_on_lot", lot="IR", price=200), refused=True)


@worked("destinations")
def destinations(value, ruleset):
    if value == "none":
        yield case(operating(ruleset, "track"), do("place_destination_station"), refused=True)


@worked("dividend_rounding")
def dividend_rounding(value, ruleset):
    given = operating(ruleset, "dividend", revenue=55)
    yield case(given, do("dividend", kind="payout"), A={"cash": 28 if value == "up" else 27})


@worked("events")
def events(value, ruleset):
    """B is president of IR, and a fifth of it is in the pool."""
    given = stock_turn(ruleset, {"B": 50}, {"IR": {"par": 100, "pool_percent": 20}})
    shrinks = any(each["do"]["kind"] == "retire_pool_share" for each in value.values())
    yield case(given, buy(), IR={"pool_percent": 10 if shrinks else 20})
