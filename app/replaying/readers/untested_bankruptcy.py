"""In titles that charge interest late, the site takes any bankruptcy that is declared."""

from collections.abc import Callable, Iterator

from rules18xx.engine.game import holdings
from rules18xx.engine.game.actions import Action, Bankrupt, SellShares
from rules18xx.engine.game.debts import ForcedSales
from rules18xx.engine.game.ending import BANKRUPT
from rules18xx.engine.game.flow import current_step, open_moves
from rules18xx.engine.game.order import by_market
from rules18xx.engine.game.play import refusal
from rules18xx.engine.game.state import Note, State, allowed
from rules18xx.engine.mechanics.operating.forced_train import ForcedTrain
from rules18xx.engine.mechanics.stock.cash_crisis import CashCrisis
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads
from rules18xx.replaying.readers import trading
from rules18xx.replaying.readers.late_charges import charges_late
from rules18xx.replaying.site import Site

_HAS_SOLD = Note("turn", "sold_for_this_debt", False)


@reads("sell_shares", SellShares, game=charges_late, step=CashCrisis.name)
def sell_for_a_debt(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield from trading.sell_shares(site, state, logged)
    _HAS_SOLD.set(state, state.players[site.actor(state, logged)].cash < 0)


def _presidency_is_open(state: State) -> bool:
    """After one sale for a debt, the site lets the operating company change hands."""
    company = state.corporations.get(state.cursor.actor)
    if not (company and _HAS_SOLD.get(state)):
        return False
    return holdings.rival_holding(company, state.to_act or "") >= company.kind.president_shares


def _breaks_a_rule(site: Site, state: State, logged: Logged) -> bool:
    by = site.actor(state, logged)
    if not state.cursor.round.operating or by != state.to_act:
        return False
    return _presidency_is_open(state) or refusal(state, Bankrupt(by)) is not None


def _debt(state: State, player: str) -> tuple[ForcedSales, Callable[[], int]] | None:
    """The terms on which the player may sell now, with how much is still lacking."""
    if isinstance(step := current_step(state), CashCrisis):
        return step.terms.sales, lambda: -state.players[player].cash
    duty = next((move for move in open_moves(state) if isinstance(move, ForcedTrain)), None)
    if duty and duty.forced(state):
        cash, short = state.players[player].cash, duty.short(state)
        return duty.sales, lambda: short + cash - state.players[player].cash
    return None


@reads("bankrupt", game=charges_late, when=_breaks_a_rule)
def bankrupt_regardless(site: Site, state: State, logged: Logged) -> tuple[()]:
    """Of each company the site sells the most that the player could, and then takes all cash."""
    by, on_turn = site.actor(state, logged), state.cursor.actor
    player = state.players.get(by) or state.president(state.corporation(by))
    if refusal(state, Bankrupt(by)):
        site.warn(logged, "bankruptcy", f"{player.id} goes bankrupt with no need to")
    else:
        site.warn(logged, "emergency_sales", f"the bankrupt may sell the presidency of {on_turn}")
    if debt := _debt(state, player.id):
        sales, short = debt
        # Only the presidency of the company on turn is protected.
        state.cursor.actor = "" if _presidency_is_open(state) else on_turn
        for company in by_market(state.corporations.values()):
            own = (s for s in sales.offers(state, player.id) if s.corporation == company.id)
            if blocks := [sale for sale in own if allowed(sales.objections(state, sale, short()))]:
                sales.sell(state, blocks[-1])
        state.cursor.actor = on_turn
    state.pay(player, state.bank, player.cash)
    BANKRUPT.set(state, (*BANKRUPT.get(state), player.id))
    state.rules.end.stop(state, "bankrupt", "bankruptcy", f"{player.id} is bankrupt")
    state.to_act = None
    return ()
