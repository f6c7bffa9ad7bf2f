"""A major's purchase of a minor, which the site logs as three actions, and exchange stations."""

from collections.abc import Iterator

from rules18xx.engine.game import exchange_stations, stations
from rules18xx.engine.game.actions import Action, Choose
from rules18xx.engine.game.flow import current_step, open_moves
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.companies.minor_acquisition import AcquireMinor, AcquireMinors
from rules18xx.engine.mechanics.powers.exchange_stations import (
    HOLD_BACK,
    RELEASE,
    PlaceExchangeStation,
    ReleaseStation,
)
from rules18xx.engine.mechanics.powers.standing import StationPrice
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, site_waits, skipped_step, unchecked, with_step
from rules18xx.replaying.pieces import Certificates, Trains, operating_has, uses_effect
from rules18xx.replaying.site import Site

STEP = AcquireMinors.name
_SHARES = {"money": 0, "one_share": 1, "two_shares": 2}

unchecked("acquisition_reach")
unchecked("certificate_limit", when=lambda _, action: isinstance(action, AcquireMinor))


class _Deal:
    """What has been logged so far of an acquisition."""

    def __init__(self, site: Site) -> None:
        self.minor, self.shares = "", 0


@reads("merge", step=STEP)
def name_minor(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    site.memory(_Deal).minor = site.id(logged, "corporation")
    return iter(())


@reads("choose", AcquireMinor, step=STEP)
def choose_terms(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    deal, choice = site.memory(_Deal), logged.text("choice")
    if choice in _SHARES:
        deal.shares = _SHARES[choice]
        return
    buyer = state.corporation(site.actor(state, logged))
    president, holders = buyer.president, site.memory(Trains).holders
    for _ in range(deal.shares):
        site.memory(Certificates).take_first(buyer)
    holders.update({train: buyer.id for train, owner in holders.items() if owner == deal.minor})
    yield AcquireMinor(buyer.id, deal.minor, choice, buyer.percent(deal.shares))
    if buyer.president != president:
        reason = f"{buyer.president} holds most of {buyer.id}, but {president} stays its president"
        site.warn(logged, "presidency_tie", reason)
        buyer.president = president


@site_waits(STEP, game=with_step(STEP))
def could_pay_connected_or_not(state: State) -> bool:
    step = current_step(state)
    return isinstance(step, AcquireMinors) and any(step.affordable(state))


@reads("choose_ability", Choose, when=uses_effect(ReleaseStation))
def release_station(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    choice = {"exchange": RELEASE, "available": HOLD_BACK}.get(logged.text("choice"), "")
    yield Choose(site.actor(state, logged), choice, site.private(logged))


@site_waits("station", game=with_step(STEP))
def has_a_station_power(state: State) -> bool:
    """Until the turn's station is placed, it waits whatever the cash and track."""
    company = state.operating
    if stations.PLACED.get(state):
        return False
    if exchange_stations.held(state, company) and operating_has(state, ReleaseStation):
        return True
    powers = [*company.powers]
    powers += (
        p for each in state.privates.values() if each.owner == company.id for p in each.powers
    )
    named = {
        name
        for power in powers
        if isinstance(effect := power.effect, StationPrice | PlaceExchangeStation)
        for name in (effect.hexes if isinstance(effect, StationPrice) else [effect.hex])
    }
    return bool(company.stations and named - {at for at, _ in state.layout.stations(company.id)})


@skipped_step("station", game=with_step(STEP))
def room_only_where_the_site_does_not_look(site: Site, state: State) -> bool:
    """It overlooks a hex on which the company has a station, and a last space that is wanted.

    With no place left to look at, the engine is waiting only for a power.
    """
    layout, moves = state.layout, open_moves(state)
    places = {getattr(action, "hex", "") for move in moves for action in move.legal(state)}
    taken = {name for name, _ in layout.stations(state.cursor.actor)}
    for company in state.corporations.values() if places else ():
        if not company.home_placed and company.id not in layout.reserved:
            sites = stations.HOME_SITES.ask(state, company, ())
            taken.update(name for name, _ in sites[:1] if _room(state, name) == 1)
    return places <= taken


def _room(state: State, name: str) -> int:
    """The spaces on a hex that are neither filled nor reserved."""
    layout = state.layout
    spaces = sum(layout.vacancies((name, city)) for city in stations.cities(state, name))
    return spaces - sum(home == name for home, _ in layout.reserved.values())
