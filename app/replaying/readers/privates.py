"""Buying privates, and using their powers."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, BuyPrivate, Choose
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.powers.hex_markers import Assign
from rules18xx.engine.mechanics.stock.private_selling import SellPrivate
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import extra_pass, not_on_the_site, reads, site_option, unchecked
from rules18xx.replaying.pieces import Trains
from rules18xx.replaying.site import Site

unchecked("power_timing")
not_on_the_site(SellPrivate, why="no title that is both playable and on the site has it")
site_option("LN_home_city_moved", "ln-home-city-moved")
# 1888 takes any entry among its optional rules, even an empty one, for the published game.
site_option("", "small-bank", title="1888")


@reads("buy_company", BuyPrivate)
def buy_company(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by, private = site.actor(state, logged), state.private(site.id(logged, "company"))
    yield BuyPrivate(by, private.id, logged.number("price"))
    if private.tied and private.tied not in state.corporations:
        site.memory(Trains).hand_over(private.tied, by)


@reads("assign", Assign, entity="company")
def assign(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by, private = site.actor(state, logged), site.id(logged, "entity")
    if logged.text("target_type") == "hex":
        yield Assign(by, private, hex=site.respelt(logged.text("target"), "hex"))
    else:
        yield Assign(by, private, corporation=site.respelt(logged.text("target"), "corporation"))


@reads("choose", Choose)
@reads("choose_ability", Choose)
def choose(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield Choose(site.actor(state, logged), logged.text("choice"), site.private(logged))


@extra_pass()
def pass_by_a_private_with_no_choice(site: Site, state: State, logged: Logged) -> bool:
    return (
        logged.entity_type == "company"
        and not state.interrupts
        and site.private(logged) in state.privates
    )
