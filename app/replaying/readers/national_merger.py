"""The merger of one company into the national railway."""

from collections.abc import Iterator

from rules18xx.engine.game import shares
from rules18xx.engine.game.actions import Action, PlaceStation, SellShares
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.growth import Merge
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State, allowed
from rules18xx.engine.mechanics.companies.national_merger import (
    MERGED,
    Conscripts,
    NationalMerger,
    Volunteers,
)
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, site_waits
from rules18xx.replaying.site import Site


def merges_one(rules: GameRules) -> bool:
    return any(isinstance(part, NationalMerger) for part in rules.mechanics)


@reads("merge", Merge, step=Volunteers.name)
def volunteer(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """A company names itself."""
    step = current_step(state)
    assert isinstance(step, Volunteers)
    yield Merge(site.actor(state, logged), step.merger.national.id)


class _Declined:
    """How many of the companies that it could take the national railway has passed over."""

    def __init__(self, site: Site) -> None:
        self.count = 0


@reads("merge", Merge, step=Conscripts.name)
def pick(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield Merge(site.actor(state, logged), site.id(logged, "corporation"))


@reads("pass", Merge, step=Conscripts.name)
def pass_over(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The site offers them one by one, and takes the last unasked."""
    step, declined = current_step(state), site.memory(_Declined)
    assert isinstance(step, Conscripts)
    declined.count += 1
    if declined.count == len(step.among) - 1:
        yield Merge(site.actor(state, logged), step.among[-1])


@reads("assign", PlaceStation, step="pick_station")
def pick_station(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    name = site.respelt(logged.text("target"), "hex")
    offers = (each for each in current_step(state).actions(state) if isinstance(each, PlaceStation))
    yield next((o for o in offers if o.hex == name), PlaceStation(site.actor(state, logged), name))


def may_still_buy(state: State) -> bool:
    return all(isinstance(trade, SellShares) for trade in shares.TRADES.get(state))


@site_waits("trade_shares", game=merges_one)
def the_merged_company_seems_startable(state: State) -> bool:
    """It costs the lowest par, twice over if its president's certificate never left it."""
    merged, player = MERGED.get(state), state.players[state.cursor.actor]
    return (
        merged is not None
        and may_still_buy(state)
        and player.cash >= min(state.rules.market.pars) * (1 if merged[1] else 2)
        and allowed(shares.objections_to_certificate(state, player.id))
    )
