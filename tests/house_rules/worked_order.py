"""Scenarios for the order of play."""

from house_rules import worked
from stage import case, do, seats, sell, stock_turn


def three_companies(ruleset, **places):
    players = seats(ruleset, A={"shares": dict.fromkeys(places, 60)})
    return {"players": players, "corporations": places, "round": {"kind": "operating"}}


@worked("operating_order")
def operating_order(value, ruleset):
    by = next(group["by"] for group in value["groups"] if group["kinds"] in ([], ["major"]))
    if by not in ("price", "number"):
        return
    # AR has the first number, and the lowest price.
    given = three_companies(ruleset, IR={"par": 100}, SR={"par": 80}, AR={"par": 65})
    yield case(given, round={"to_act": "IR" if by == "price" else "AR"})
    if by == "price" and value["ties"][:1] in (["rightmost"], ["top_of_stack"]):
        tied = three_companies(ruleset, IR={"par": 100}, SR={"row": 1, "column": 4})
        if value["ties"][0] == "top_of_stack":
            tied["corporations"]["SR"] = {"par": 100}
        yield case(tied, round={"to_act": "SR" if value["ties"][0] == "rightmost" else "IR"})


@worked("stack_arrival")
def stack_arrival(value, ruleset):
    given = stock_turn(ruleset, {"A": 60}, {"IR": {"par": 100}, "AR": {"par": 90}})
    given["players"]["B"]["shares"] = {"AR": 50}
    first = "AR" if value == "bottom" else "IR"
    yield case(given, sell(10), {"skip_to": "next_round"}, round={"to_act": first})


@worked("players")
def players(value, ruleset):
    """The turn goes once round a table of a size that the rule allows."""
    assert value["min"] <= ruleset.players <= value["max"]
    passes = [do("pass")] * (ruleset.players - 1)
    last = list(seats(ruleset))[-1]
    yield case(stock_turn(ruleset), *passes, round={"kind": "stock", "to_act": last})
