"""A corporation's trade in its own shares."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.stock.issuing import IssueShare, RedeemShare
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads
from rules18xx.replaying.pieces import Certificates, percent_of
from rules18xx.replaying.site import Site


@reads("sell_shares", IssueShare, entity="corporation")
def issue(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    site.memory(Certificates).issued.update(site.ids(logged, "shares"))
    yield IssueShare(site.actor(state, logged), percent_of(site, state, logged))


@reads("buy_shares", RedeemShare, entity="corporation")
def redeem(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by, percent = site.actor(state, logged), percent_of(site, state, logged)
    site.memory(Certificates).give_back(state.corporation(by), site.ids(logged, "shares"))
    if state.to_act in state.players and state.corporation(by).president == state.to_act:
        yield RedeemShare(state.to_act, percent, by)
    else:
        yield RedeemShare(by, percent)
