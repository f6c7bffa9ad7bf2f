"""Minors that are exchanged for shares, and the site's habits in a game that has them."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import (
    IPO,
    POOL,
    Action,
    BuyTrain,
    Pass,
    PlaceStation,
    SellShares,
)
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.shares import TRADES
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.companies.minor_exchange.final_round import FINAL
from rules18xx.engine.mechanics.companies.minor_exchange.stock_turn import (
    FOUNDING,
    ChooseMinor,
    Exchanging,
)
from rules18xx.engine.mechanics.companies.minor_exchange.terms import (
    REACH,
    ExchangeMinor,
    minors_of,
)
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import extra_pass, reads, site_waits, unchecked
from rules18xx.replaying.pieces import Certificates, Tiles, Trains, corporation_of
from rules18xx.replaying.readers.train_buying import buy_train
from rules18xx.replaying.site import Site, waiting_step


def _exchanges(rules: GameRules) -> bool:
    return any(isinstance(part, Exchanging) for part in rules.mechanics)


def _is_a_pass_with_a_minor(state: State, action: Action) -> bool:
    return isinstance(action, Pass) and bool(minors_of(state, action.by))


def _is_beside_a_minor(state: State, action: Action) -> bool:
    cities = (at for minor in minors_of(state, action.by) for at in state.layout.stations(minor.id))
    return isinstance(action, PlaceStation) and any(name == action.hex for name, _ in cities)


unchecked(REACH, FINAL, game=_exchanges)
unchecked(FOUNDING, game=_exchanges, when=_is_beside_a_minor)
unchecked("holding_limit", "certificate_limit", game=_exchanges, when=_is_a_pass_with_a_minor)


class _Unasked:
    """The corporation that the site is about to ask whether it replaces a minor's station."""

    def __init__(self, site: Site) -> None:
        self.corporation: str | None = None


def _exchanged(site: Site, state: State, exchange: ExchangeMinor) -> Iterator[Action]:
    site.memory(Trains).drop_lost(state)
    if exchange.source == IPO:
        site.memory(Certificates).take_first(state.corporation(exchange.corporation))
    yield exchange


@reads("buy_shares", ExchangeMinor, game=_exchanges, entity="minor")
def exchange(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The certificate named tells only the corporation and the source."""
    minor, certificate = state.corporation(site.actor(state, logged)), site.ids(logged, "shares")[0]
    corporation = corporation_of(state, certificate)
    source = site.memory(Certificates).place(corporation, certificate)
    by = minor.president or minor.id
    yield from _exchanged(site, state, ExchangeMinor(by, minor.id, corporation.id, source))
    site.memory(_Unasked).corporation = corporation.id if source == IPO else None


@reads("place_token", ExchangeMinor, PlaceStation, step=FOUNDING)
def found(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    step, city = state.interrupts[0], site.memory(Tiles).city(state, logged)
    assert isinstance(step, ChooseMinor)
    for minor in minors_of(state, step.player):
        if city in state.layout.stations(minor.id):
            exchange = ExchangeMinor(step.player, minor.id, step.corporation)
            yield from _exchanged(site, state, exchange)
            return
    yield PlaceStation(step.player, *city)


@reads("place_token", PlaceStation, step="replace_station")
@reads("pass", Pass, step="replace_station")
def replace_station(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by, site.memory(_Unasked).corporation = site.actor(state, logged), None
    is_pass = logged.kind == "pass"
    yield Pass(by) if is_pass else PlaceStation(by, *site.memory(Tiles).city(state, logged))


@extra_pass(game=_exchanges)
def no_station_could_be_replaced(site: Site, state: State, logged: Logged) -> bool:
    unasked = site.memory(_Unasked)
    if waiting_step(state) == "replace_station" or site.actor(state, logged) != unasked.corporation:
        return False
    unasked.corporation = None
    return True


@reads("buy_train", BuyTrain, game=_exchanges)
def buy_a_train_that_may_have_been_lost(
    site: Site, state: State, logged: Logged
) -> Iterator[Action]:
    site.memory(Trains).drop_lost(state)
    return iter(buy_train(site, state, logged))


@site_waits("trade_shares", game=_exchanges)
def owns_a_minor(state: State) -> bool:
    has_bought = not all(isinstance(trade, SellShares) for trade in TRADES.get(state))
    return not has_bought and bool(minors_of(state, state.cursor.actor))


@site_waits(FINAL, game=_exchanges)
def a_pool_share_does_not_end_the_turn(state: State) -> bool:
    from_pool = any(getattr(trade, "source", None) == POOL for trade in TRADES.get(state))
    return from_pool and bool(minors_of(state, state.cursor.actor))
