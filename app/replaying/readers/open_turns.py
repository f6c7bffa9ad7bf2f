"""The site's habits in titles whose companies build in any order and raise money meanwhile.

It waits if a company could find the money, and hardly looks at the map.
"""

from collections.abc import Iterator

from rules18xx.engine.game import allowance, stations, trains
from rules18xx.engine.game.actions import Action, LayTile, Pass, PlaceStation
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.powers import Held, borne
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import Corporation, State, allowed
from rules18xx.engine.mechanics.opening.removals import Removal
from rules18xx.engine.mechanics.operating.reserved_stations import ReservedStation
from rules18xx.engine.mechanics.operating.stations import Placing
from rules18xx.engine.mechanics.powers.standing import LayDiscount
from rules18xx.engine.mechanics.powers.station_grants import SpecialStation
from rules18xx.engine.mechanics.powers.tile_lays import LayTiles, PowerLay
from rules18xx.engine.mechanics.stock.issuing import DealBeforeDividend, IssueShare
from rules18xx.engine.track.tiles import BLANK
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import draws_at_set_up, reads, site_waits, skipped_step, unchecked
from rules18xx.replaying.pieces import Tiles
from rules18xx.replaying.site import Site

_BUILDING = "track_and_station"
_LEAST_FOR_A_TILE = 20


def _deals_while_building(rules: GameRules) -> bool:
    return any(isinstance(move, DealBeforeDividend) for move in rules.moves.get(_BUILDING, ()))


def _from_minors(state: State, company: Corporation) -> int:
    """What it would gain by buying each player's minor for 1."""
    if not (company.cash and company.kind.priced):
        return 0
    minors = (c for c in state.corporations.values() if not c.kind.priced and c.president)
    return sum(minor.cash - 1 for minor in minors if minor.cash)


def _from_issue(state: State, company: Corporation) -> int:
    move = next(m for m in state.rules.moves[_BUILDING] if isinstance(m, DealBeforeDividend))
    terms = move.dealing.issuing
    for count in range(company.unsold if terms and company.space else 0, 0, -1):
        if terms and allowed(
            move.objections(state, IssueShare(company.id, company.percent(count)))
        ):
            return terms.proceeds(state, company, count)
    return 0


def _can_find(state: State, company: Corporation, amount: int) -> bool:
    if company.cash >= amount:
        return True
    minors = _from_minors(state, company) if len(company.trains) <= 3 else 0
    return company.cash + minors + _from_issue(state, company) >= amount


def _own_powers(state: State, company: Corporation) -> list[Held]:
    return [held for held in borne(state) if held.owner == company.id and held.is_ready(state)]


def _could_lay(state: State, company: Corporation) -> bool:
    if not allowance.may_cover(state, BLANK):
        return False
    return _can_find(state, company, _LEAST_FOR_A_TILE) or any(
        state.layout.tile(name).color == BLANK
        for held in _own_powers(state, company)
        if isinstance(effect := held.power.effect, LayTiles | LayDiscount)
        for name in effect.hexes
    )


def _could_place(state: State, company: Corporation) -> bool:
    if stations.PLACED.get(state) or not company.stations:
        return False
    rules = next(m for m in state.rules.moves[_BUILDING] if isinstance(m, Placing)).rules
    if not any(allowed(rules.objections(state, stop)) for stop in rules.spaces(state)):
        return False
    built = {name for name, _ in state.layout.stations(company.id)}
    prices = [company.stations[0]]
    for part in state.rules.mechanics:
        if isinstance(part, ReservedStation) and part.corporation == company.id:
            prices += [] if part.hex in built else [part.price]
    for held in _own_powers(state, company):
        if isinstance(effect := held.power.effect, SpecialStation):
            prices += [effect.price] if effect.holds_turn(state, held) else []
    return _can_find(state, company, min(prices))


@site_waits(_BUILDING, game=_deals_while_building)
def _could_build(state: State) -> bool:
    return _could_lay(state, state.operating) or _could_place(state, state.operating)


@site_waits("trains", game=_deals_while_building)
def _could_buy_train(state: State) -> bool:
    """Any train of another corporation counts as one on offer for 1, even if it is not for sale."""
    company = state.operating
    if len(company.trains) >= trains.limit(state, company):
        return False
    others = (c for c in state.corporations.values() if c is not company and c.kind.priced)
    if any(other.trains for other in others):
        return company.cash > 0
    funds = company.cash + (_from_minors(state, company) if 0 < len(company.trains) < 3 else 0)
    return trains.has_any(state) and funds >= trains.cheapest(state)


@skipped_step(_BUILDING, game=_deals_while_building)
def nothing_could_be_paid_for(site: Site, state: State) -> bool:
    return not _could_build(state)


def _by_the_company(site: Site, state: State, logged: Logged) -> bool:
    return logged.entity_type != "company"


@reads("pass", Pass, game=_deals_while_building, step=PowerLay.name, when=_by_the_company)
@reads(
    "lay_tile", Pass, LayTile, game=_deals_while_building, step=PowerLay.name, when=_by_the_company
)
def give_up_the_second_tile(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """Whatever the company does in its own name gives up what is left of a private's lays."""
    yield Pass(state.cursor.actor)
    yield from site.read(state, logged)


@reads("place_token", Pass, PlaceStation, game=_deals_while_building, step=PowerLay.name)
def give_it_up_for_a_station(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The station may be another private's, so it is read once the lay has been given up."""
    yield from give_up_the_second_tile(site, state, logged)


def _leaves_a_link_open(state: State, action: Action) -> bool:
    step = current_step(state)
    return isinstance(action, Pass) and isinstance(step, PowerLay) and step.effect.links


unchecked("privates", game=_deals_while_building, when=_leaves_a_link_open)


@skipped_step(PowerLay.name, game=_deals_while_building, surely=False)
def second_tile_may_be_given_up(site: Site, state: State) -> bool:
    return True


def _private_for_the_city(site: Site, state: State, logged: Logged) -> str | None:
    company = state.corporations.get(site.actor(state, logged))
    if company is None or state.interrupts:
        return None
    name, city = site.memory(Tiles).city(state, logged)
    for held in _own_powers(state, company):
        effect = held.power.effect
        if isinstance(effect, SpecialStation) and (effect.hexes, effect.city) == ((name,), city):
            return held.bearer
    return None


@reads(
    "place_token",
    PlaceStation,
    game=_deals_while_building,
    entity="corporation",
    when=lambda site, state, logged: bool(_private_for_the_city(site, state, logged)),
)
def use_the_private_unasked(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """In the one city that a company's private gives it, the site makes that the turn's station."""
    private = _private_for_the_city(site, state, logged)
    stations.PLACED.set(state, stations.PLACED.get(state) + 1)
    city = site.memory(Tiles).city(state, logged)
    yield PlaceStation(site.actor(state, logged), *city, private=private)


@draws_at_set_up(order=25, game=_deals_while_building)
def draw_for_absent_privates(site: Site) -> None:
    """The site draws for two groups of four privates even in a title that removes none."""
    removals = (part for part in site.rules.mechanics if isinstance(part, Removal))
    if not any(each.privates for each in removals):
        site.generator.shuffle(range(8))
