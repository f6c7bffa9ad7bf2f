"""Where the site waits, or does not, for the power of a private."""

from rules18xx.engine.game import trains
from rules18xx.engine.game.flow import current_step, open_moves
from rules18xx.engine.game.powers import Effect, holds_turn, in_force, speaks_for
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
    return (
        isinstance(step, LastCall)
        and not (step.buy_in and step.buy_in.is_open(state))
        and not holds_turn(state, "own_turn")
        and not (upcoming and upcoming.fields.get("entity") == state.to_act)
    )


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
    """The site looks at the limit only straight after a purchase from the bank at face value."""
    last, buyer = trains.LAST_PURCHASE.get(state), state.operating
    if last is None or not (last.private or last.source in state.corporations):
        return False
    prices = [card.price for card, _ in trains.for_sale(state)]
    prices += (offer.price for offer in trains.DISCOUNTED.ask(state, buyer, ()))
    has_room = len(buyer.trains) < trains.limit(state, buyer)
    return has_room and any(price <= buyer.cash for price in prices)
