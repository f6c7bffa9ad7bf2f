"""Sales that are made for their own sake: to dump a company, to escape one, to spoil a price."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.holdings import means
from rules18xx.engine.bots.outlook import Outlook, only
from rules18xx.engine.game import shares
from rules18xx.engine.game.actions import Action, SellShares
from rules18xx.engine.game.holdings import rival_holding
from rules18xx.engine.game.state import Corporation

# How often, in one stock round, a player thinks of each of these.
_RUTHLESS, _WARY, _SPITEFUL = 0.6, 0.6, 0.5
# A company is a burden once the bill for its next train comes to this many rounds' revenue.
_ROUNDS_OF_REVENUE = 2


def sell_off(view: Outlook, player: str, actions: Sequence[Action]) -> SellShares | None:
    """A sale that is wanted whatever becomes of the money."""
    for company in view.running():
        held = company.held.get(player, 0)
        if held > 0 and (counts := _to_sell(view, player, company, held)):
            blocks = [s for s in only(SellShares, actions) if s.corporation == company.id]
            if fitting := [s for s in blocks if company.shares(s.percent) in counts]:
                return fitting[-1]
    return None


def _to_sell(view: Outlook, player: str, company: Corporation, held: int) -> range | None:
    """The numbers of shares whose sale would serve."""
    needed, mood = company.kind.president_shares, view.whim(player, company.id, view.state.cycle)
    if company.president == player:
        rival = rival_holding(company, player)
        if rival < needed or not is_burden(view, company):
            return None
        is_ruin = view.exposure(player) > means(view, player)
        return range(held - rival + 1, held + 1) if is_ruin or mood < _RUTHLESS else None
    if held >= needed and fears_dump(view, player, company):
        return range(held - needed + 1, held - needed + 2)
    is_new = not company.turns and company.price >= company.par
    if is_new and mood < _SPITEFUL and shares.drop_for(view.state, player, company, 1):
        return range(held, held + 1) if rival_holding(company, player) >= held + 3 else None
    return None


def is_burden(view: Outlook, company: Corporation) -> bool:
    """Whether its president will soon have to pay much for a train."""
    bill = view.replacement_price(company) - company.cash
    if bill <= 0 or not company.turns or not view.at_risk(company):
        return False
    return bill > _ROUNDS_OF_REVENUE * view.revenue(company)


def fears_dump(view: Outlook, player: str, company: Corporation) -> bool:
    """Whether a player keeps too few shares of a rival's company to be left with it."""
    if company.president == player or not is_burden(view, company):
        return False
    bill = view.replacement_price(company) - company.cash + view.exposure(player)
    return view.whim("wary", player, view.state.cycle) < _WARY or bill > means(view, player)
