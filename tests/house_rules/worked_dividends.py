"""Scenarios for dividends, and for a company's trade in its own shares. IR stands at 100."""

from house_rules import worked
from stage import case, do, operating, stock_turn

PAY, WITHHOLD = do("dividend", kind="payout"), do("dividend", kind="withhold")
ROW = [100, 110, 125, 140, 155, 175]
SIZES = ("one_space", "two_spaces", "three_spaces", "four_spaces", "five_spaces")


@worked("dividend_move")
def dividend_move(value, ruleset):
    if value == "none":
        yield case(operating(ruleset, "dividend", revenue=500), PAY, IR={"price": 100})
        return
    needed = [
        0 if value[size] == "any" else value[size] for size in SIZES if value[size] != "never"
    ]
    if value["jumps_for"] == "small" or value["jumps_from_phase"] not in ("", "2"):
        needed = needed[:1]
    exceeding = {"none": 0, "first": 1, "all": 5}[value["must_exceed"]]
    for revenue in sorted({10, *(n + d for n in needed for d in (0, 10) if n)}):
        spaces = sum(
            (revenue > least if index < exceeding else revenue >= least)
            and value["jump_prices"].get(str(index + 1), 0) <= 100
            for index, least in enumerate(needed)
        )
        yield case(operating(ruleset, "dividend", revenue=revenue), PAY, IR={"price": ROW[spaces]})


@worked("treasury_dividends")
def treasury_dividends(value, ruleset):
    given = operating(ruleset, "dividend", {"pool_percent": 20, "redeemed_percent": 0}, 100)
    yield case(given, PAY, IR={"cash": {"pool": 20, "treasury": 30}.get(value, 0)})
    given = operating(ruleset, "dividend", {"redeemed_percent": 50}, 100)
    yield case(given, PAY, IR={"cash": 0 if value == "none" else 50})


@worked("withhold_move")
def withhold_move(value, ruleset):
    for pool in (0, 10):
        stays = value == "none" or (value == "left_if_pool_shares" and not pool)
        given = operating(ruleset, "dividend", {"pool_percent": pool}, 100)
        yield case(given, WITHHOLD, IR={"price": 100 if stays else 90, "cash": 100})


@worked("partial_payout")
def partial_payout(value, ruleset):
    given, part = operating(ruleset, "dividend", revenue=110), do("dividend", kind="partial")
    if value == "none":
        yield case(given, part, refused="partial_payout")
    elif value["percent"] == 50:
        paid, kept = {"holders": (30, 50), "company": (25, 60), "bank": (27, 55)}[value["rounding"]]
        yield case(given, part, A={"cash": paid}, IR={"cash": kept})


def dealing(ruleset):
    return operating(ruleset, "track", {"cash": 300, "pool_percent": 20, "redeemed_percent": 20})


@worked("company_sales")
def company_sales(value, ruleset):
    issue, given = do("issue_share"), dealing(ruleset)
    if value == "none":
        yield case(given, issue, refused=True)
        return
    yield case(given, issue, IR={"cash": 400, "price": 90, "pool_percent": 30})
    yield case(given, do("issue_share", percent=20), refused=value == "one_share")
    if value != "allowed":
        yield case(given, issue, do("redeem_share"), refused="company_sales")


@worked("company_purchases")
def company_purchases(value, ruleset):
    terms = {"own_shares": "never", "privates": False} if value == "none" else value
    redeem = do("redeem_share", percent=20)
    after = {"cash": 100, "pool_percent": 0, "redeemed_percent": 40}
    in_stock = stock_turn(ruleset, corporations=dealing(ruleset)["corporations"])
    for round_, given, move in (
        ("operating_round", dealing(ruleset), redeem),
        ("stock_round", in_stock, redeem | {"corporation": "IR"}),
    ):
        yield case(
            given, move, **({"IR": after} if terms["own_shares"] == round_ else {"refused": True})
        )
    given = operating(ruleset, "track", {"cash": 300}, phase="3")
    given["players"]["A"]["privates"] = ["TR"]
    yield case(given, do("buy_private", private="TR", price=20), refused=not terms["privates"])
