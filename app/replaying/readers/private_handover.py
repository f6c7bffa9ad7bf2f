"""Privates that are handed to companies, and the lays, shares and choices that they bring."""

from collections.abc import Iterator

from rules18xx.engine.game import flow
from rules18xx.engine.game.actions import IPO, POOL, Action, BuyPrivate, Choose, LayTile
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.powers.assisted_lays import AssistLay, FurtherTile
from rules18xx.engine.mechanics.powers.grants import GiveTrain
from rules18xx.engine.mechanics.powers.purses import ShareShelter, ShelterShare
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, site_waits, unchecked, with_effect, with_step
from rules18xx.replaying.pieces import (
    Certificates,
    Tiles,
    Trains,
    operating_has,
    stem,
    uses_effect,
)
from rules18xx.replaying.site import Site

_HANDOVER = with_step("take_privates")

unchecked("private_buy_in", "upgrade_exits", "stubs", "most_owned", game=_HANDOVER)


@reads("acquire_company", BuyPrivate)
def acquire_company(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by, private = site.actor(state, logged), state.private(site.id(logged, "company"))
    for power in private.powers:
        if isinstance(power.effect, GiveTrain):
            site.memory(Trains).move(f"{power.effect.train}-0", by)
    yield BuyPrivate(by, private.id, 0)


@reads("lay_tile", LayTile, when=uses_effect(AssistLay))
def assisted_lay(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by, tile, name = site.actor(state, logged), site.id(logged, "tile"), site.id(logged, "hex")
    named = [site.id(logged, "entity")]
    if logged.fields.get("combo_entities"):
        named += (site.respelt(each, "private") for each in logged.texts("combo_entities"))
    site.memory(Tiles).lay(tile, name)
    rotation = logged.number("rotation")
    yield LayTile(by, name, stem(tile), rotation, named[0], "+".join(named[1:]) or None)
    pending = state.interrupts[0] if state.interrupts else None
    if isinstance(pending, FurtherTile) and pending.private != named[-1]:
        site.warn(logged, "privates", f"{pending.private} keeps its second tile for later")
        state.interrupts = state.interrupts[1:]
        flow.settle(state)


@site_waits("track", game=with_effect(AssistLay))
def holds_a_private_that_lays(state: State) -> bool:
    return operating_has(state, AssistLay)


@reads("choose_ability", ShelterShare, when=uses_effect(ShareShelter))
def shelter_share(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    name, _, where = logged.text("choice").rpartition("_")
    company = state.corporation(site.respelt(name, "corporation"))
    if where == IPO:
        site.memory(Certificates).take_first(company)
    by, private = site.actor(state, logged), site.id(logged, "entity")
    president = company.president
    yield ShelterShare(by, private, company.id, IPO if where == IPO else POOL)
    # A change of president that an acquisition left undone is not made now either.
    company.president = president


@reads("pass", Choose, game=with_step("player_order"), step="choose", entity="player")
def keep_cash_as_it_is(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The site offers the first option, or a pass."""
    yield [*flow.current_step(state).actions(state)][-1]
