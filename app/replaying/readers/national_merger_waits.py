"""Where the site waits, or does not, in a game in which one company merges into the national."""

from dataclasses import replace

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import lays, privates, trains
from rules18xx.engine.game.actions import BANK, POOL
from rules18xx.engine.game.allowance import allowance
from rules18xx.engine.game.flow import current_step, open_moves
from rules18xx.engine.game.powers import LAID, Event, holds_turn, on
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import Note, Private, State, allowed
from rules18xx.engine.mechanics.operating.private_buying import LastCall
from rules18xx.engine.mechanics.operating.stations import PlaceStations
from rules18xx.engine.mechanics.operating.train_rationing import Rationing
from rules18xx.engine.mechanics.stock.trading import BuyingPrivates
from rules18xx.engine.track.tiles import BLANK
from rules18xx.replaying.parts import adapts_rules, site_waits, skipped_step
from rules18xx.replaying.readers.national_merger import may_still_buy, merges_one
from rules18xx.replaying.readers.power_waits import only_the_first_round_sale_could_bring_a_lay
from rules18xx.replaying.site import Site


def _is_early(state: State) -> bool:
    """Whether some private has terms of its own, and the usual time for buying is yet to come."""
    calls = (part for part in state.rules.parts if isinstance(part, LastCall))
    return privates.SaleTerms in state.rules.effects and not any(
        call.buy_in and call.buy_in.is_open(state) for call in calls
    )


def _sold_early(state: State) -> list[Private]:
    """The players' privates that companies may buy already, while the others' time is to come."""
    if not _is_early(state):
        return []
    owned = (each for each in state.privates.values() if each.owner in state.players)
    return [each for each in owned if privates.has(state, each, privates.SaleTerms)]


@site_waits("trade_shares", game=merges_one)
def a_private_sold_early_counts_even_to_its_owner(state: State) -> bool:
    has_cash = state.players[state.cursor.actor].cash > 0
    return has_cash and may_still_buy(state) and bool(_sold_early(state))


@skipped_step("trade_shares", game=merges_one)
def only_a_private_sold_early_counts(site: Site, state: State) -> bool:
    """Once companies have bought those, the site sees no private for players to trade."""
    return (
        _is_early(state)
        and not _sold_early(state)
        and not any(
            move.holds_turn(state)
            for move in open_moves(state)
            if not isinstance(move, BuyingPrivates)
        )
    )


skipped_step("track", game=merges_one)(only_the_first_round_sale_could_bring_a_lay)


@skipped_step("last_call", game=merges_one)
def an_early_sale_is_not_waited_for(site: Site, state: State) -> bool:
    return bool(_sold_early(state)) and not holds_turn(state, "own_turn")


@skipped_step("track", game=merges_one)
def a_minor_cannot_pay_for_its_home(site: Site, state: State) -> bool:
    minor = state.operating
    home = minor.charter.home
    if minor.kind.priced or home is None or home in state.layout.laid:
        return False
    return lays.cost(state, minor.id, home) > minor.cash


@site_waits("trains", game=merges_one)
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


@site_waits("station", game=merges_one)
def an_unused_free_station_hides_the_cost(state: State) -> bool:
    step = current_step(state)
    return (
        isinstance(step, PlaceStations)
        and holds_turn(state, "own_turn")
        and not step.rules.is_spent(state)
        and any(allowed(step.rules.objections(state, at)) for at in step.rules.spaces(state))
    )


_FLOATED_LATE = Note[tuple[str | None, ...]]("game", "floated_while_operating", ())


@frozen
class _LateFloats:
    @on("floated")
    def note(self, state: State, event: Event) -> None:
        if state.cursor.round.operating:
            _FLOATED_LATE.set(state, (*_FLOATED_LATE.get(state), event.corporation))


@adapts_rules(game=merges_one)
def watch_late_floats(rules: GameRules) -> GameRules:
    return replace(rules, mechanics=(*rules.mechanics, _LateFloats()))


@skipped_step("track", game=merges_one)
def the_first_turns_extra_tile_is_missed(site: Site, state: State) -> bool:
    """The site gives none to a company that floated during an operating round."""
    if state.cursor.actor not in _FLOATED_LATE.get(state):
        return False
    step, laid = current_step(state), LAID.get(state)
    usual = replace(allowance(state), more_yellow=0)
    return not usual.allows(laid, BLANK) and step.waiting(state) is None
