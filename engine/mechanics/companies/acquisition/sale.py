"""One company's sale: who can afford it, its passing to the buyer, and paying off its holders."""

from __future__ import annotations

from typing import Literal, NamedTuple

from rules18xx.engine.game import companies, debts, growth, lending, market
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.state import Corporation, State

RULE = "acquisition"
_ASIDE = ""
"""Stands for a company in the book of loans: those of one in liquidation, while it is sold."""


class Sale(NamedTuple):
    """`bidders` run from the next to speak; once there is a `price`, the last of them leads.

    `cash` is what the bank took from a company in liquidation, and `unpaid` how many of the
    target's loans the buyer has not repaid.
    """

    target: str
    kind: Literal["liquidation", "acquisition", "voluntary"]
    stage: Literal["offer", "bidding", "buyer", "borrowing", "repaying"]
    bidders: tuple[str, ...] = ()
    price: int = 0
    buyer: str = ""
    cash: int = 0
    unpaid: int = 0


def seize(state: State, target: Corporation) -> int:
    """The bank takes the cash of a company in liquidation, and sets its loans aside."""
    cash, loans = target.cash, lending.held(state, target.id)
    state.say(RULE, f"{target.id} is sold in liquidation, without its cash and loans")
    state.pay(target, state.bank, cash)
    lending.add(state, target.id, -loans)
    lending.add(state, _ASIDE, loans)
    return cash


def means(state: State, sale: Sale, buyer: Corporation) -> int:
    """The most that a company can pay, counting what the target would bring and owe."""
    target, terms = state.corporations[sale.target], lending.terms(state)
    most = buyer.cash + target.cash + _treasury_value(sale, target)
    if terms is None:
        return most
    inherited, left = lending.held(state, target.id), terms.left(state)
    room = terms.most(state, buyer) - lending.held(state, buyer.id) - inherited
    if room < 0:
        return most + room * terms.amount
    lends = not (terms.until and terms.until.reached(state))
    return most + lends * terms.proceeds * (room if left is None else min(room, left))


def _treasury_value(sale: Sale, target: Corporation) -> int:
    is_paid = sale.kind == "voluntary" and target.kind.incremental
    return target.value(target.unsold) if is_paid else 0


def buyers(state: State, sale: Sale, player: str, price: int) -> list[Corporation]:
    """The player's companies that could pay this much."""
    return [
        each
        for each in state.corporations.values()
        if each.president == player
        and each.id != sale.target
        and each.floated
        and each.space is not None
        and not market.is_failing(each)
        and means(state, sale, each) >= price
    ]


def hand_over(state: State, sale: Sale, buyer: Corporation) -> Sale:
    """The buyer takes all that the target has and owes, and borrows what it needs for the bid."""
    target, money = state.corporations[sale.target], state.rules.money
    state.say(RULE, f"{buyer.id} buys {target.id} for {money(sale.price)}")
    if buyer.president != target.president:
        fire(state, Event("taken_over", target.id))
    if value := _treasury_value(sale, target):
        state.say(RULE, f"The bank pays {money(value)} for the treasury shares of {target.id}")
        state.pay(state.bank, target, value)
    loans = lending.held(state, target.id)
    lending.add(state, target.id, -loans)
    lending.add(state, buyer.id, loans)
    companies.take_assets(state, buyer, target)
    growth.join_stations(state, buyer, target)
    terms = lending.terms(state)
    debts.demand(state, buyer, sale.price, [terms] if terms else [])
    state.pay(buyer, state.bank, sale.price)
    most = growth.MOST_STATIONS.ask(state, buyer, None)
    state.interrupt(growth.RemoveStations(buyer.id, most, RULE))
    return sale._replace(stage="borrowing", buyer=buyer.id, unpaid=loans)


def repay_excess(state: State, sale: Sale) -> Sale:
    """Loans over the buyer's limit are repaid, with no move in its price."""
    buyer, terms, unpaid = state.corporations[sale.buyer], lending.terms(state), sale.unpaid
    while terms and unpaid and lending.held(state, buyer.id) > terms.most(state, buyer):
        terms.repay(state, buyer, moves_price=False)
        unpaid -= 1
    return sale._replace(stage="repaying", unpaid=unpaid)


def complete(state: State, sale: Sale, seats: list[str]) -> None:
    """The holders are paid, and the target may be started afresh. With no buyer, the bank's."""
    target, terms = state.corporations[sale.target], lending.terms(state)

    def pay_holders(state: State, *_: Corporation) -> None:
        _settle(state, sale, target, seats)

    if buyer := state.corporations.get(sale.buyer):
        if sale.unpaid and terms and terms.direction:
            why = f"it took over loans of {target.id}"
            market.move(state, buyer, terms.direction, sale.unpaid, RULE, why)
        companies.absorb(state, buyer, [target], pay_holders)
    else:
        state.say(RULE, f"Nobody bids, and the bank takes {target.id}")
        fire(state, Event("taken_over", target.id))
        pay_holders(state)
        companies.close(state, target, RULE, companies.Disposal(trains="removed"))
    companies.reopen(state, target.id)


def _settle(state: State, sale: Sale, target: Corporation, seats: list[str]) -> None:
    loans, terms = lending.held(state, _ASIDE), lending.terms(state)
    lending.add(state, _ASIDE, -loans)
    pot = sale.price + sale.cash - (loans * terms.amount if terms else 0)
    if pot < 0 and target.president:
        debts.charge(state, target.president, -pot, RULE, f"for the debts of {target.id}")
    each = max(0, pot) // target.kind.shares
    for player in seats:
        amount = each * target.held.get(player, 0)
        if amount > 0:
            state.say(RULE, f"{player} receives {state.rules.money(amount)} for {target.id}")
            state.pay(state.bank, state.players[player], amount)
        elif amount < 0:
            debts.charge(state, player, -amount, RULE, f"for being short in {target.id}")
