"""Where the site, in games with an acquisition round, takes things out of their order."""

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import flow
from rules18xx.engine.game.actions import Action, Bankrupt, BuyTrain, RunRoutes
from rules18xx.engine.game.ending import Ending
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import Note, State
from rules18xx.engine.game.trains import DiscardTrains
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import adapts_rules, reads, with_step
from rules18xx.replaying.readers import routes, train_buying
from rules18xx.replaying.site import Site, waiting_step

_GAMES = with_step("acquisitions")
_POSTPONED = Note("turn", "discards_postponed", False)


@frozen
class _DiscardsAfterTheTurn:
    @on("turn_ends")
    def call_in(self, state: State, event: Event) -> None:
        if _POSTPONED.get(state):
            state.interrupt(DiscardTrains(state.rules.discards_to_pool))


@adapts_rules(game=_GAMES)
def discards_may_wait(rules: GameRules) -> GameRules:
    return replace(rules, mechanics=(*rules.mechanics, _DiscardsAfterTheTurn()))


@reads("buy_train", BuyTrain, game=_GAMES)
def buy_train(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """If the purchase ends the step, the rest of the turn comes before the discards."""
    yield from train_buying.buy_train(site, state, logged)
    if waiting_step(state) == "discard" and state.cursor.round.operating:
        later = state.copy()
        later.interrupts = ()
        flow.settle(later)
        if (waiting_step(later), later.to_act) != ("trains", state.cursor.actor):
            _POSTPONED.set(state, True)
            state.interrupts = ()
            flow.settle(state)


@reads("bankrupt", Bankrupt, game=_GAMES, entity="player")
def bankrupt(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """After the last bankruptcy, the site still plays the steps of the round that need nobody."""
    yield Bankrupt(site.actor(state, logged))
    if state.end is not None and state.cursor.round.operating:
        end, ending = state.end, state.ending
        state.end, state.ending = None, Ending(end, "bankruptcy", (0, 0), cut="round")
        flow.settle(state)
        state.end, state.ending, state.to_act = end, ending, None


@reads("run_routes", RunRoutes, game=_GAMES)
def run_routes(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The site asks for the run of a company whose track leads only to a stub in the sea."""
    is_due = waiting_step(state) in ("track", "station", "routes")
    if logged.fields.get("routes") or (is_due and state.to_act == site.actor(state, logged)):
        yield from routes.run_routes(site, state, logged)
