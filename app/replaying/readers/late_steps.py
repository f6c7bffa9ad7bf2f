"""Where the site, in games with an acquisition round, takes things out of their order."""

from collections.abc import Iterator

from rules18xx.engine.game import flow
from rules18xx.engine.game.actions import Action, Bankrupt, BuyTrain, Pass, RunRoutes
from rules18xx.engine.game.lending import RepayLoan, TakeLoan
from rules18xx.engine.game.state import State
from rules18xx.engine.game.trains import DiscardTrains
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import extra_pass, reads, with_step
from rules18xx.replaying.readers import routes, train_buying
from rules18xx.replaying.site import Site, waiting_step

_GAMES = with_step("acquisitions")
_AT_LOANS = {"pass": Pass, "take_loan": TakeLoan, "payoff_loan": RepayLoan}


class Postponed:
    """The buyer whose interest and loans come before the discards that its train has caused."""

    def __init__(self, site: Site) -> None:
        self.buyer: str | None = None


@reads("buy_train", BuyTrain, game=_GAMES)
def buy_train(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield from train_buying.buy_train(site, state, logged)
    if waiting_step(state) == "discard" and state.cursor.round.operating:
        later = state.copy()
        later.interrupts = ()
        flow.settle(later)
        if waiting_step(later) == "loans" and later.to_act == state.cursor.actor:
            site.memory(Postponed).buyer, state.interrupts = later.to_act, ()
            flow.settle(state)


def _is_postponed(site: Site, state: State, logged: Logged) -> bool:
    return site.memory(Postponed).buyer is not None


@reads("pass", Pass, game=_GAMES, step="loans", when=_is_postponed)
@reads("take_loan", TakeLoan, game=_GAMES, step="loans", when=_is_postponed)
@reads("payoff_loan", RepayLoan, game=_GAMES, step="loans", when=_is_postponed)
def before_the_discards(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield _AT_LOANS[logged.kind](site.actor(state, logged))
    if waiting_step(state) != "loans" or state.to_act != site.memory(Postponed).buyer:
        site.memory(Postponed).buyer = None
        state.interrupt(DiscardTrains(state.rules.discards_to_pool))
        flow.settle(state)


@reads("bankrupt", Bankrupt, game=_GAMES, entity="player")
def bankrupt(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """After the last bankruptcy, the site still plays the steps of the turn that need nobody."""
    yield Bankrupt(site.actor(state, logged))
    if state.end is not None and state.cursor.round.operating:
        end, later = state.end, state.copy()
        later.end = None
        flow.settle(later)
        if later.cursor.label == state.cursor.label:
            state.end = None
            flow.settle(state)
            state.end, state.to_act = end, None


@reads("run_routes", RunRoutes, game=_GAMES)
def run_routes(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The site asks for the run of a company whose track leads only to a stub in the sea."""
    is_asked = waiting_step(state) == "routes" and state.to_act == site.actor(state, logged)
    if is_asked or logged.fields.get("routes") or waiting_step(state) in ("track", "station"):
        yield from routes.run_routes(site, state, logged)


@extra_pass(game=_GAMES)
def pass_with_no_company_to_bid_for(site: Site, state: State, logged: Logged) -> bool:
    """The site gives a turn to whoever could afford a bid, though every company has started."""
    is_late = logged.entity_type == "player" and site.actor(state, logged) != state.to_act
    return is_late and all(each.started for each in state.corporations.values())
