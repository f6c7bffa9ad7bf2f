"""The merger of one company into the national railway."""

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import shares
from rules18xx.engine.game.actions import Action, PlaceStation, SellShares
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.growth import Merge
from rules18xx.engine.game.nationals import RULE
from rules18xx.engine.game.order import ENTRANTS
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rounds import OPERATED, Step
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import Note, State, allowed
from rules18xx.engine.mechanics.companies.national_merger import (
    MERGED,
    Conscripts,
    NationalMerger,
    PickStation,
    Volunteers,
)
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import adapts_rules, reads, site_waits
from rules18xx.replaying.site import Site

_PUT_OFF = Note[tuple[Step, ...]]("round", "national_decisions_put_off", ())


def merges_one(rules: GameRules) -> bool:
    return any(isinstance(part, NationalMerger) for part in rules.mechanics)


@reads("merge", Merge, step=Volunteers.name)
def volunteer(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """A company names itself."""
    step = current_step(state)
    assert isinstance(step, Volunteers)
    yield Merge(site.actor(state, logged), step.merger.national.id)
    if _PUT_OFF.get(state):
        reason = f"the site begins the next turn before {step.merger.national.id} has decided"
        site.warn(logged, RULE, reason)


@frozen
class _NextTurnFirst:
    """Once the buyer of the train has merged, the site begins the next turn.

    The national railway picks its station after that company's mail, and discards after its
    dividend.
    """

    @on("acted")
    def put_off(self, state: State, event: Event) -> None:
        if event.other != Merge.name or state.cursor.actor in state.corporations:
            return
        to_come = {each.id for each in ENTRANTS.get(state)}.difference(OPERATED.get(state))
        if not to_come.isdisjoint(state.corporations):
            _PUT_OFF.set(state, tuple(step for step in state.interrupts if step.waiting(state)))
            state.interrupts = ()

    @on("turn_begins")
    def pick(self, state: State, event: Event) -> None:
        for step in _PUT_OFF.get(state):
            if isinstance(step, PickStation):
                state.interrupt(step)

    @on("step_ends")
    def discard(self, state: State, event: Event) -> None:
        if event.other == "dividend" and (steps := _PUT_OFF.get(state)):
            state.interrupts += tuple(step for step in steps if not isinstance(step, PickStation))
            _PUT_OFF.set(state, ())


@adapts_rules(game=merges_one)
def the_next_turn_does_not_wait(rules: GameRules) -> GameRules:
    return replace(rules, mechanics=(*rules.mechanics, _NextTurnFirst()))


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
