"""Minors that become majors, and what the site does in games that have them."""

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import allowance, lending, shares, stations
from rules18xx.engine.game.actions import Action, BuyShare, Par, Pass, PlaceStation
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.growth import Merge, RemoveStation
from rules18xx.engine.game.order import by_market
from rules18xx.engine.game.queries import objects_to, other_objections
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import Corporation, State, allowed
from rules18xx.engine.mechanics.companies.minor_mergers import (
    CONNECTION,
    MAJOR,
    MINOR,
    ChooseMajor,
    ConvertingMinor,
    Gathering,
    MergingMinors,
)
from rules18xx.engine.mechanics.opening.lot_auction.in_turn import SALE, LotAuction
from rules18xx.engine.mechanics.operating.stations import PlaceStations
from rules18xx.engine.mechanics.stock.availability import Availability
from rules18xx.engine.track.board import StopId
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import (
    adapts_rules,
    extra_pass,
    reads,
    site_waits,
    skipped_step,
    unchecked,
)
from rules18xx.replaying.pieces import Certificates, Tiles
from rules18xx.replaying.readers import trading
from rules18xx.replaying.site import Site, waiting_step

# With this much cash the site gives a stock turn to a player who could only start a major.
_CASH_FOR_A_TURN = 100


def has_minor_mergers(rules: GameRules) -> bool:
    return any(isinstance(part, MergingMinors | ConvertingMinor) for part in rules.mechanics)


def _is_a_minors(state: State, action: Action) -> bool:
    return waiting_step(state) == "merge_or_convert" and every_minor_is_asked(state)


def _is_no_green_minor(state: State, action: Action) -> bool:
    """The site's own engine checks neither the phase of a major's start nor who is first."""
    later = (part.start for part in state.rules.mechanics if isinstance(part, Availability))
    return all(getattr(action, "corporation", "") not in each for each in later)


unchecked(CONNECTION, "token_costs", game=has_minor_mergers)
unchecked("upgrade_exits", "closed_hexes", "stubs", game=has_minor_mergers)
unchecked("conversion", game=has_minor_mergers, when=_is_a_minors)
unchecked("availability", game=has_minor_mergers, when=_is_no_green_minor)


class _Formation:
    """The certificates of the major that is being formed, and the first station that it got."""

    def __init__(self, site: Site) -> None:
        self.issued = site.memory(Certificates).issued
        self.treasury: list[str] = []
        self.hands: dict[str, list[str]] = {}
        self.has_president = False
        self.first_station: StopId | None = None

    def begin(self, major: Corporation) -> None:
        """A major that has been in play before has the same ids again."""
        self.treasury = [f"{major.id}_{n}" for n in range(1, major.kind.shares - 1)]
        self.hands, self.has_president = {}, False
        self.issued.difference_update(self.treasury)

    def give(self, player: str, bought: str | None = None) -> None:
        """A minor brings the last in the treasury. The first player to have two gives them back."""
        if not (certificate := bought or "".join(self.treasury[-1:])):
            return
        self.treasury = [each for each in self.treasury if each != certificate]
        self.issued.add(certificate)
        hand = self.hands[player] = [*self.hands.get(player, ()), certificate]
        if len(hand) == 2 and not self.has_president:
            self.has_president = True
            self.treasury += hand[::-1] if bought is None else hand
            self.issued.difference_update(hand)


@reads("par", Par, game=has_minor_mergers)
def par(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    site.memory(_Formation).begin(state.corporation(site.id(logged, "corporation")))
    yield from trading.par(site, state, logged)


@reads("merge", Merge, step="merge_or_convert", game=has_minor_mergers)
@reads("merge", Merge, step=ChooseMajor.name)
@reads("merge", Merge, step=Gathering.name)
def merge(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    step, named = current_step(state), state.corporation(site.id(logged, "corporation"))
    names = step.minors if isinstance(step, Gathering) else (state.to_act or "",)
    minors, formation = by_market(state.corporations[n] for n in names), site.memory(_Formation)
    first = next(iter(state.layout.stations(minors[0].id)), None)
    yield Merge(site.actor(state, logged), named.id)
    if named.kind.name == MAJOR:
        formation.begin(named)
        formation.first_station = first
        for minor in minors if minors[1:] else ():
            formation.give(minor.president or "")


@extra_pass(game=has_minor_mergers)
def no_more_minors(site: Site, state: State, logged: Logged) -> bool:
    """On the site a pass closes the list of minors. Here naming the major does."""
    return waiting_step(state) == Gathering.name and site.actor(state, logged) == state.to_act


@reads("buy_shares", BuyShare, step="founders_offer")
def founder_buys(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield from trading.buy_shares(site, state, logged)
    for certificate in site.ids(logged, "shares"):
        site.memory(_Formation).give(site.actor(state, logged), certificate)


@reads("pass", Pass, step="founders_offer")
def founder_passes(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """A pass that ends the founders' buying also costs that player the first turn of the offer."""
    by = site.actor(state, logged)
    yield Pass(by)
    if waiting_step(state) == "share_offer" and state.to_act == by:
        yield Pass(by)


@reads("remove_token", RemoveStation, step="remove_stations", game=has_minor_mergers)
def remove_token(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """A major left with one station, and not its first, has its next for nothing on the site."""
    by = site.actor(state, logged)
    yield RemoveStation(by, *site.memory(Tiles).city(state, logged))
    stops, major = state.layout.stations(by), state.corporations[by]
    if len(stops) == 1 and stops[0] != site.memory(_Formation).first_station:
        major.stations = (0, *major.stations[1:])


@frozen
class _FreeStationWarning:
    @objects_to(PlaceStation)
    def is_free(self, state: State, action: PlaceStation) -> Iterator[RuleError]:
        if waiting_step(state) == PlaceStations.name and state.operating.stations[:1] == (0,):
            yield RuleError("token_costs", f"the site charges {action.by} nothing for this station")


@adapts_rules(game=has_minor_mergers)
def warn_of_free_stations(rules: GameRules) -> GameRules:
    return replace(rules, mechanics=(*rules.mechanics, _FreeStationWarning()))


@site_waits("merge_or_convert", game=has_minor_mergers)
def every_minor_is_asked(state: State) -> bool:
    return state.operating.kind.name == MINOR


@site_waits("trade_shares", game=has_minor_mergers)
def any_major_seems_affordable(state: State) -> bool:
    """The site does not look at the least price of a major, nor for a home."""
    player = state.cursor.actor
    if state.players[player].cash < _CASH_FOR_A_TURN:
        return False
    if not all(trade.name == "sell_shares" for trade in shares.TRADES.get(state)):
        return False
    return allowed(shares.objections_to_certificate(state, player)) and any(
        all(each.rule == "homes" for each in other_objections(state, Par(player, major, 0)))
        for major in state.unstarted(MAJOR)[:1]
    )


@site_waits(PlaceStations.name, game=has_minor_mergers)
def only_the_base_cost_is_looked_at(state: State) -> bool:
    step, company = current_step(state), state.operating
    assert isinstance(step, PlaceStations)
    return allowed(step.rules.objections_to_another(state, company.stations)) and any(
        allowed(stations.objections_to_space(state, company.id, stop))
        for stop in step.rules.spaces(state)
    )


@skipped_step("track", game=has_minor_mergers)
def loans_over_the_limit_count_against_cash(site: Site, state: State) -> bool:
    company, loans = state.operating, lending.terms(state)
    if loans is None:
        return False
    excess = lending.held(state, company.id) - loans.most(state, company)
    return excess > 0 and company.cash - excess * loans.proceeds < allowance.fee(state)


@skipped_step(LotAuction.name, game=has_minor_mergers)
def the_first_fall_brings_in_nobody_new(site: Site, state: State) -> bool:
    """Only those who could have paid the opening price are offered the next."""
    step, sale = current_step(state), SALE.get(state)
    if not (isinstance(step, LotAuction) and sale and sale.asked and sale.fallen):
        return False
    opening = step.lots.least(state, sale.lot)
    return sale.price == opening - step.price_drop and state.players[sale.asked[0]].cash < opening
