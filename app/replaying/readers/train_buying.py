"""Buying and discarding trains."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import BANK, POOL, Action, BuyTrain, DiscardTrain
from rules18xx.engine.game.state import State
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, site_option
from rules18xx.replaying.pieces import Trains
from rules18xx.replaying.site import Site


@reads("buy_train", BuyTrain)
def buy_train(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by, train, traded = site.actor(state, logged), site.id(logged, "train"), None
    site.memory(Trains).follow(state)
    source = site.memory(Trains).move(train, by)
    if source != BANK and source not in state.corporations:
        # A company that closes leaves its trains in the pool.
        source = POOL
    if logged.fields.get("exchange"):
        old = site.id(logged, "exchange")
        site.memory(Trains).move(old, POOL)
        traded = site.memory(Trains).name(old)
    if logged.fields.get("variant") and source in (BANK, POOL):
        site.memory(Trains).faces[train] = site.respelt(logged.text("variant"), "train")
    yield BuyTrain(
        by,
        site.memory(Trains).name(train),
        logged.number("price"),
        source,
        traded,
        site.private(logged),
    )


@reads("discard_train", DiscardTrain)
def discard_train(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    train = site.id(logged, "train")
    site.memory(Trains).move(train, POOL)
    yield DiscardTrain(site.actor(state, logged), site.memory(Trains).name(train))


# On the site each of these adds a train by itself. Our second option comes on top of the first.
site_option("second_extra_three_train", "extra-three-train")
site_option("extra_three_train+second_extra_three_train", "second-extra-three-train")
