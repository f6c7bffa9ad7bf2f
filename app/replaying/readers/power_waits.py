"""Where the site waits, or does not, for the power of a private."""

from rules18xx.engine.game import trains
from rules18xx.engine.game.actions import Action, BuyPrivate, BuyTrain
from rules18xx.engine.game.flow import current_step, open_moves
from rules18xx.engine.game.powers import Effect, holds_turn, in_force, speaks_for
from rules18xx.engine.game.queries import other_objections
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State, allowed
from rules18xx.engine.mechanics.operating.private_buying import LastCall
from rules18xx.engine.mechanics.operating.stations import PlaceStations
from rules18xx.engine.mechanics.operating.track import LayTrack
from rules18xx.engine.mechanics.operating.train_rationing import Rationing
from rules18xx.engine.mechanics.powers.hex_markers import HexMarker
from rules18xx.engine.mechanics.powers.station_grants import SpecialStation
from rules18xx.replaying.parts import site_waits, skipped_step, unchecked, with_effect
from rules18xx.replaying.site import Site

unchecked("train_discount", "bank_trains_per_turn")


def _waiting_powers(state: State, window: str) -> list[tuple[Effect, bool]]:
    """Each effect that keeps the step open, with whether it could be used."""
    return [
        (effect, any(effect.actions(state, held)))
        for held in in_force(state, window)
        if speaks_for(state, held.owner, state.cursor.actor)
        and (effect := held.power.effect).holds_turn(state, held)
    ]


def _has_first_round_sale(rules: GameRules) -> bool:
    return any(
        isinstance(p, LayTrack) and p.buy_in and p.buy_in.first_round_sale for p in rules.parts
    )


@skipped_step("track", game=_has_first_round_sale)
def only_the_first_round_sale_could_bring_a_lay(site: Site, state: State) -> bool:
    step = current_step(state)
    return (
        isinstance(step, LayTrack)
        and not (step.buy_in and step.buy_in.is_open(state))
        and not holds_turn(state, "track_step")
        and not any(move.holds_turn(state) for move in open_moves(state))
    )


@skipped_step("last_call", game=_has_first_round_sale)
def the_first_round_sale_is_not_waited_for(site: Site, state: State) -> bool:
    """One recorded game shows this, so a log in which the company does go on is followed too."""
    step, upcoming = current_step(state), site.upcoming
    while upcoming and upcoming.is_remark and not upcoming.fields.get("auto_actions"):
        upcoming = site.following(upcoming)
    return (
        isinstance(step, LastCall)
        and not (step.buy_in and step.buy_in.is_open(state))
        and not holds_turn(state, "own_turn")
        and not (upcoming and upcoming.fields.get("entity") == state.to_act)
    )


def _is_a_second_sale(state: State, action: Action) -> bool:
    """Whether all that bars a purchase in the first round is that its seller has sold before."""
    return (
        isinstance(action, BuyPrivate)
        and state.operating_rounds == 1
        and action.price == state.private(action.private).card.price
        and all(private.owner != action.by for private in state.privates.values())
    )


unchecked("private_buy_in", game=_has_first_round_sale, when=_is_a_second_sale)


@skipped_step("last_call", game=with_effect(HexMarker))
def only_a_marker_that_needs_a_route(site: Site, state: State) -> bool:
    step, powers = current_step(state), _waiting_powers(state, "own_turn")
    return (
        isinstance(step, LastCall)
        and bool(powers)
        and all(isinstance(effect, HexMarker) and effect.connected for effect, _ in powers)
        and not (step.buy_in and any(step.buy_in.buyable(state)))
    )


@skipped_step("station", game=with_effect(SpecialStation))
def no_room_for_a_remote_station(site: Site, state: State) -> bool:
    """While such a power is held the site ignores cash. One for trackless hexes always waits."""
    step, powers = current_step(state), _waiting_powers(state, "station_step")
    return (
        isinstance(step, PlaceStations)
        and bool(powers)
        and all(
            isinstance(e, SpecialStation) and not (e.trackless or usable) for e, usable in powers
        )
        and not any(allowed(step.rules.objections(state, at)) for at in step.rules.spaces(state))
    )


@site_waits("trains", game=lambda rules: any(isinstance(p, Rationing) for p in rules.parts))
def the_limit_on_bank_trains_is_forgotten(state: State) -> bool:
    """The site looks at the limit only straight after a purchase from the bank at face value.

    Even then it waits if the limit leaves something on offer, or another corporation has a train.
    """
    last, buyer = trains.LAST_PURCHASE.get(state), state.operating
    if last is None:
        return False
    offers = [BuyTrain(buyer.id, c.id, c.price, source) for c, source in trains.for_sale(state)]
    if not (last.private or last.source in state.corporations):
        others = (c for c in state.corporations.values() if c is not buyer and c.kind.priced)
        theirs = (BuyTrain(buyer.id, t, 1, each.id) for each in others for t in each.trains)
        if not any(allowed(other_objections(state, buy)) for buy in (*offers, *theirs)):
            return False
    cards = [state.rules.trains[buy.train] for buy in offers]
    prices = [card.cost(old) for card in cards for old in card.trade_in if old in buyer.trains]
    if len(buyer.trains) < trains.limit(state, buyer):
        prices += (buy.price for buy in (*offers, *trains.DISCOUNTED.ask(state, buyer, ())))
    return any(price <= buyer.cash for price in prices)
