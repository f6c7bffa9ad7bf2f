"""Exchanging minors for shares."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.outlook import Outlook, only
from rules18xx.engine.game.actions import Action, Pass
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.mechanics.companies.minor_exchange.terms import ExchangeMinor


@habit(ExchangeMinor, rank=61)
def exchange_minor(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Puts minors into its own corporations, and takes any share before a minor is lost."""
    state, offers = view.state, only(ExchangeMinor, actions)
    if offers and Pass(offers[0].by) in actions and current_step(state).name == "trade_shares":
        offers = [each for each in offers if _is_due(view, each)]

    def appeal(offer: ExchangeMinor) -> tuple[bool, int, int]:
        minor, corporation = state.corporations[offer.minor], state.corporations[offer.corporation]
        return corporation.president == offer.by, corporation.price, view.revenue(minor)

    return max(offers, key=appeal, default=None)


def _is_due(view: Outlook, offer: ExchangeMinor) -> bool:
    """Whether the share helps to float its own corporation, or the minor has nothing to run."""
    corporation = view.state.corporations[offer.corporation]
    helps = corporation.president == offer.by and not corporation.floated
    return helps or not view.state.corporations[offer.minor].trains
