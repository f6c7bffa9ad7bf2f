"""Buying and discarding trains."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import POOL, Action, BuyTrain, DiscardTrain
from rules18xx.engine.game.state import State
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads
from rules18xx.replaying.pieces import Trains, stem
from rules18xx.replaying.site import Site


@reads("buy_train", BuyTrain)
def buy_train(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by, train, traded = site.actor(state, logged), site.id(logged, "train"), None
    source = site.memory(Trains).move(train, by)
    if logged.fields.get("exchange"):
        old = site.id(logged, "exchange")
        site.memory(Trains).move(old, POOL)
        traded = stem(old)
    yield BuyTrain(by, stem(train), logged.number("price"), source, traded)


@reads("discard_train", DiscardTrain)
def discard_train(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    train = site.id(logged, "train")
    site.memory(Trains).move(train, POOL)
    yield DiscardTrain(site.actor(state, logged), stem(train))
