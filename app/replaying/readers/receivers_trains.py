"""The trains that receivers buy, which no logged action names until they are run or sold."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import trains
from rules18xx.engine.game.actions import POOL, Action, BuyTrain, DiscardTrain, RunRoutes
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import Note, State
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import adapts_rules, reads
from rules18xx.replaying.pieces import Trains, stem
from rules18xx.replaying.readers import routes, train_buying
from rules18xx.replaying.readers.receivership import has_receivers
from rules18xx.replaying.site import Site

_UNNUMBERED = Note[tuple[BuyTrain, ...]]("game", "trains_of_receivers", ())


@frozen
class _Purchases:
    """Notes each purchase of a receiver, until a reader gives the train its id."""

    @on("train_bought")
    def note(self, state: State, event: Event) -> None:
        buy = trains.LAST_PURCHASE.get(state)
        if buy and state.corporation(buy.by).in_receivership:
            _UNNUMBERED.set(state, (*_UNNUMBERED.get(state), buy))


@adapts_rules(game=has_receivers)
def note_what_receivers_buy(rules: GameRules) -> GameRules:
    return replace(rules, mechanics=(*rules.mechanics, _Purchases()))


def _number(site: Site, state: State) -> None:
    """A receiver takes the pool's copy of its train, or else the lowest that the bank has."""
    memory = site.memory(Trains)
    for buy in _UNNUMBERED.get(state):
        pile, holders = state.rules.trains[buy.train].pile, memory.holders
        used = (id_ for id_ in holders if holders[id_] == POOL and stem(id_) == pile)
        new = (id_ for number in count() if (id_ := f"{pile}-{number}") not in holders)
        train = next(used, None) if buy.source == POOL else next(new)
        if train:
            memory.move(train, buy.by)
            memory.faces[train] = buy.train
    _UNNUMBERED.set(state, ())


@reads("run_routes", RunRoutes, game=has_receivers)
def run(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    _number(site, state)
    yield from routes.run_routes(site, state, logged)


@reads("buy_train", BuyTrain, game=has_receivers)
def buy(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    _number(site, state)
    yield from train_buying.buy_train(site, state, logged)


@reads("discard_train", DiscardTrain, game=has_receivers)
def discard(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    _number(site, state)
    yield from train_buying.discard_train(site, state, logged)
