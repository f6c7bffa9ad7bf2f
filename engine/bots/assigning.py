"""What to do with a private: its marker, a choice that it offers, and its sale."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.outlook import Outlook, only
from rules18xx.engine.game.actions import Action, Choose, Pass
from rules18xx.engine.game.reach import reached
from rules18xx.engine.mechanics.powers.hex_markers import MARKERS, Assign
from rules18xx.engine.mechanics.stock.private_selling import SellPrivate


@habit(Assign, rank=85)
def assign_marker(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """A marker serves one of the owner's companies, on a hex that the company reaches."""
    state, offers = view.state, only(Assign, actions)
    if not offers:
        return None
    by = offers[0].by
    own = [by] if by in state.corporations else [each.id for each in view.presided(by)]
    near = {name for company in own for name, _ in reached(state, company).stops}
    for offer in offers:
        placed = [marker for marker in MARKERS.get(state) if marker.private == offer.private]
        if offer.corporation in own and all(marker.company not in own for marker in placed):
            return offer
        if offer.hex in near and all(m.hex not in near or m.terms.placing == "new" for m in placed):
            return offer
    return None


@habit(Choose, rank=900)
def choose(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Has no way to weigh an option that is only a name, so chooses by whim if it must."""
    if only(Pass, actions):
        return None
    return max(only(Choose, actions), key=lambda c: view.whim(c.by, c.choice), default=None)


@habit(SellPrivate, rank=900)
def sell_private(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Sells a private only once it has stopped paying."""
    idle = (s for s in only(SellPrivate, actions) if not view.state.privates[s.private].income)
    return next(idle, None)
