"""The merger of one company into the national railway, and the site's habits in such a game."""

from collections.abc import Iterator

from rules18xx.engine.game import lays, privates, shares, trains
from rules18xx.engine.game.actions import BANK, POOL, Action, PlaceStation, SellShares
from rules18xx.engine.game.flow import current_step, open_moves
from rules18xx.engine.game.growth import Merge
from rules18xx.engine.game.powers import holds_turn
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import Private, State, allowed
from rules18xx.engine.mechanics.companies.national_merger import (
    MERGED,
    Conscripts,
    NationalMerger,
    Volunteers,
)
from rules18xx.engine.mechanics.operating.private_buying import LastCall
from rules18xx.engine.mechanics.operating.train_rationing import Rationing
from rules18xx.engine.mechanics.stock.trading import BuyingPrivates
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, site_waits, skipped_step
from rules18xx.replaying.readers.power_waits import only_the_first_round_sale_could_bring_a_lay
from rules18xx.replaying.site import Site


def _merges_one(rules: GameRules) -> bool:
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


def _may_still_buy(state: State) -> bool:
    return all(isinstance(trade, SellShares) for trade in shares.TRADES.get(state))


@site_waits("trade_shares", game=_merges_one)
def the_merged_company_seems_startable(state: State) -> bool:
    """It costs the lowest par, twice over if its president's certificate never left it."""
    merged, player = MERGED.get(state), state.players[state.cursor.actor]
    return (
        merged is not None
        and _may_still_buy(state)
        and player.cash >= min(state.rules.market.pars) * (1 if merged[1] else 2)
        and allowed(shares.objections_to_certificate(state, player.id))
    )


def _sold_early(state: State) -> list[Private]:
    """The players' privates that companies may buy already, while the others' time is to come."""
    calls = (part for part in state.rules.parts if isinstance(part, LastCall))
    if privates.SaleTerms not in state.rules.effects or any(
        call.buy_in and call.buy_in.is_open(state) for call in calls
    ):
        return []
    owned = (each for each in state.privates.values() if each.owner in state.players)
    return [each for each in owned if privates.has(state, each, privates.SaleTerms)]


@site_waits("trade_shares", game=_merges_one)
def a_private_sold_early_counts_even_to_its_owner(state: State) -> bool:
    has_cash = state.players[state.cursor.actor].cash > 0
    return has_cash and _may_still_buy(state) and bool(_sold_early(state))


@skipped_step("trade_shares", game=_merges_one)
def only_a_private_sold_early_counts(site: Site, state: State) -> bool:
    """Once companies have bought those, the site sees no private for players to trade."""
    calls = (part for part in state.rules.parts if isinstance(part, LastCall))
    return (
        privates.SaleTerms in state.rules.effects
        and not any(call.buy_in and call.buy_in.is_open(state) for call in calls)
        and not _sold_early(state)
        and not any(
            move.holds_turn(state)
            for move in open_moves(state)
            if not isinstance(move, BuyingPrivates)
        )
    )


skipped_step("track", game=_merges_one)(only_the_first_round_sale_could_bring_a_lay)


@skipped_step("last_call", game=_merges_one)
def an_early_sale_is_not_waited_for(site: Site, state: State) -> bool:
    return bool(_sold_early(state)) and not holds_turn(state, "own_turn")


@skipped_step("track", game=_merges_one)
def a_minor_cannot_pay_for_its_home(site: Site, state: State) -> bool:
    minor = state.operating
    home = minor.charter.home
    if minor.kind.priced or home is None or home in state.layout.laid:
        return False
    return lays.cost(state, minor.id, home) > minor.cash


@site_waits("trains", game=_merges_one)
def face_value_is_forgotten(state: State) -> bool:
    """The site looks at it only straight after a bank purchase, while those are rationed."""
    last, buyer = trains.LAST_PURCHASE.get(state), state.operating
    rations = (part for part in state.rules.mechanics if isinstance(part, Rationing))
    is_rationed = any(not (each.until and each.until.reached(state)) for each in rations)
    if is_rationed and last is not None and last.source in (BANK, POOL):
        return False
    sellers = (c for c in state.corporations.values() if c.kind.priced and c is not buyer)
    has_room = len(buyer.trains) < trains.limit(state, buyer)
    return has_room and buyer.cash > 0 and any(each.trains for each in sellers)
