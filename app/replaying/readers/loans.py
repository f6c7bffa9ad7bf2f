"""Companies' loans, and players' debts."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.debts import owed
from rules18xx.engine.game.lending import RepayLoan, TakeLoan
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.stock.player_debt import RepayDebt
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, unchecked, with_step
from rules18xx.replaying.site import Site, waiting_step

unchecked("bankruptcy", game=with_step("interest"), when=lambda state, act: act.by in state.players)


@reads("take_loan", TakeLoan)
def take_loan(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by = site.actor(state, logged)
    if waiting_step(state) == "trade_shares" and state.corporation(by).president == state.to_act:
        yield TakeLoan(state.cursor.actor, by)
    else:
        yield TakeLoan(by)


@reads("payoff_loan", RepayLoan)
def payoff_loan(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield RepayLoan(site.actor(state, logged))


@reads("payoff_player_debt", RepayDebt, entity="player")
def payoff_debt(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield RepayDebt(site.actor(state, logged))


@reads("payoff_player_debt_partial", RepayDebt, entity="player")
def payoff_some_debt(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by = site.actor(state, logged)
    cash = state.players[by].cash if by in state.players else 0
    yield RepayDebt(by, min(logged.number("amount"), owed(state, by), cash))
