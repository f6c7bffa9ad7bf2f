"""Scenarios for the opening sale. 1889's privates cost 20, 30, 40, 50, 60, 80 and 150."""

from house_rules import worked
from stage import allowed_if, case, do, seats

PRIVATES = {"TR": 20, "MF": 30, "ER": 40, "SMR": 50, "DR": 60, "SIR": 80, "UTF": 150}
GET_CHEAPER = {"first": [0], "second": [1], "first_two": [0, 1], "last": [6], "all": range(7)}
ALL_PASS = [do("pass")] * 4


def bid(private, price):
    return do("bid", private=private, price=price)


@worked("unsold_private")
def unsold_private(value, ruleset):
    given = {"players": seats(ruleset)}
    if isinstance(value, dict):
        for place in (0, 1, 2, 6):
            *sold, (name, face) = list(PRIVATES.items())[: place + 1]
            falls = place in GET_CHEAPER[value.get("applies_to", "first")]
            moves = [*(bid(*each) for each in sold), *ALL_PASS, bid(name, face - value["discount"])]
            yield allowed_if(falls, "privates", given, *moves)
    elif value == "no_discount":
        yield case(given, *ALL_PASS, bid("TR", 20), A={"cash": 400})
    elif value == "removed":
        yield case(given, *ALL_PASS, bid("MF", 30), A={"privates": ["MF"]})
    elif value in ("free", "forced_purchase"):
        yield case(
            given, *ALL_PASS, A={"privates": ["TR"], "cash": 420 if value == "free" else 400}
        )
    elif value == "dealt":
        yield case(given, round={"kind": "stock"})


@worked("advance_bids")
def advance_bids(value, ruleset):
    given = {"players": seats(ruleset)}
    if value == "none":
        yield case(given, bid("ER", 100), refused="advance_bids")
    elif isinstance(value, dict):
        least, step = 40 + value.get("opening_margin", value["step"]), value["step"]
        first, exact = bid("ER", least), value.get("multiples") and step > 1
        yield case(given, first, bid("ER", least + step), refused=False)
        yield case(given, bid("ER", least - 1), refused="advance_bids")
        yield case(given, first, bid("ER", least + step - 1), refused="advance_bids")
        yield allowed_if(not exact, "advance_bids", given, first, bid("ER", least + step + 1))


@worked("bids_commit_cash")
def bids_commit_cash(value, ruleset):
    moves = [bid("UTF", 400), bid("UTF", 405), do("pass"), do("pass"), bid("SIR", 85)]
    yield allowed_if(value == "leading", "bids_commit_cash", {"players": seats(ruleset)}, *moves)


@worked("draft", "opening_auction")
def no_other_opening(value, ruleset):
    if value == "none":
        yield case({"players": seats(ruleset)}, round={"step": "waterfall_auction", "to_act": "A"})


@worked("opening_auction")
def lots_in_order(value, ruleset):
    if value != "none" and value["lots"] == "in_order" and value.get("price_drop"):
        given, price = {"players": seats(ruleset)}, 20 - value["price_drop"]
        yield allowed_if(False, True, given, bid("MF", 30))
        yield case(given, *ALL_PASS, bid("TR", price), A={"privates": ["TR"], "cash": 420 - price})
