"""Capital that the bank holds back until a company reaches its destination."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import shares, trains
from rules18xx.engine.game.actions import IPO
from rules18xx.engine.game.destinations import SEEKS, goal
from rules18xx.engine.game.facts import CORPORATION_FACTS, GIVEN, Facts
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.state import Corporation, Note, State

RULE = "destinations"
ESCROW = Note[Mapping[str, int]]("game", "escrow", {})
"""Each company whose capital is held back, with the sum so far. That is part of the bank's cash."""


@frozen
class Escrow:
    """The bank keeps what is paid for the second half of a company's shares until it arrives.

    That holds for those started before the last `until` train is sold, or with None for all. Only
    they have a destination, which they may reach even before they start.
    """

    until: str | None

    def _is_early(self, state: State) -> bool:
        return self.until is None or not trains.is_sold_out(state, self.until)

    @SEEKS.answered
    def seeks(self, state: State, company: Corporation, usual: bool) -> bool:
        return company.id in ESCROW.get(state) if company.started else self._is_early(state)

    @on("started")
    def open_account(self, state: State, event: Event) -> None:
        self._open(state, state.corporations[event.corporation or ""])

    def _open(self, state: State, company: Corporation) -> None:
        if self._is_early(state) and goal(state, company):
            ESCROW.set(state, {**ESCROW.get(state), company.id: 0})

    @on("share_bought")
    def hold_back(self, state: State, event: Event) -> None:
        company, held = state.corporations[event.corporation or ""], ESCROW.get(state)
        is_late = 2 * company.unsold < company.kind.shares
        is_paid = shares.seller(state, company, IPO) is company
        if company.id in held and event.other == IPO and is_late and is_paid:
            price = shares.share_price(state, company, IPO)
            state.pay(company, state.bank, price)
            ESCROW.set(state, {**held, company.id: held[company.id] + price})
            money = state.rules.money(price)
            state.say(RULE, f"The bank holds back {money} until {company.id} arrives")

    @on("destination_reached")
    def release(self, state: State, event: Event) -> None:
        held, company = dict(ESCROW.get(state)), state.corporations[event.corporation or ""]
        if amount := held.pop(company.id, 0):
            state.say(RULE, f"{company.id} receives the {state.rules.money(amount)} held back")
            state.pay(state.bank, company, amount)
        ESCROW.set(state, held)

    @CORPORATION_FACTS.answered
    def tell(self, state: State, company: Corporation, facts: Facts) -> Facts:
        return facts | {"escrow": ESCROW.get(state).get(company.id, 0)}

    @GIVEN.answered
    def arrange(self, state: State, given: Mapping[str, Any], usual: None) -> None:
        """A company started on today's terms, unless it is given an escrow."""
        for name, written in given.get("corporations", {}).items():
            if "escrow" in written:
                ESCROW.set(state, {**ESCROW.get(state), name: written["escrow"]})
            elif state.corporations[name].started and not written.get("arrived"):
                self._open(state, state.corporations[name])
