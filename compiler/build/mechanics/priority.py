"""Builds the players' turns in a stock round, and who goes first in the next."""

from rules18xx.compiler.build.registry import plain_effects, step, turns
from rules18xx.compiler.build.rounds import listed_steps
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import PlayersUntilAllPass, Step, Turns
from rules18xx.engine.mechanics.stock.priority import (
    CashOrder,
    MultiplyCash,
    PlayerOrder,
    Priority,
    StockTurns,
)

plain_effects("privates", multiply_cash=MultiplyCash)


@step("player_order", (("once", "steps"), ("players", "after")))
def player_order(terms: Terms) -> Step | None:
    """The players change seats by their cash, here and not as the last of them passes."""
    if not terms.says("stock_round_end.priority", "cash"):
        return None
    return PlayerOrder(CashOrder(not terms.says("order_by_cash.first", "least"), False))


@turns("players")
def player_turns(terms: Terms) -> Turns:
    rule = terms.at("stock_round_end")
    sales_are_passes = rule.choice("ends_on", {"no_trade": False, "no_purchase": True})
    priority: Priority = rule.word(
        "priority", "after_last_actor", "after_last_buyer", "pass_order", "cash", "rotate"
    )
    follows_play = priority in ("after_last_actor", "after_last_buyer")
    idle = terms.only_if(follows_play, "the priority does not follow the last to trade")
    moves_on = idle.says("idle_round_priority", "moves_on") and follows_play
    usual = PlayersUntilAllPass(follows_play, moves_on)
    cash = terms.only_if(priority == "cash", "cash does not set the priority").at("order_by_cash")
    by_cash = CashOrder(
        cash.choice("first", {"most": True, "least": False}),
        cash.choice("counted", {"round_end": False, "round_start": True}),
    )
    if priority == "after_last_actor" and not sales_are_passes:
        return usual
    return StockTurns(
        usual,
        sales_are_passes,
        priority,
        by_cash if priority == "cash" and PlayerOrder.name not in listed_steps(terms) else None,
    )
