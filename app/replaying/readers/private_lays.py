"""Where the site waits for privates in the titles that reissue shares, which share its steps."""

from dataclasses import replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.game import allowance
from rules18xx.engine.game.actions import Action, LayTile
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.powers import Condition, Held
from rules18xx.engine.game.privates import BuyIn, NotForSale, SaleTerms, has
from rules18xx.engine.game.state import Private, State
from rules18xx.engine.mechanics.operating.private_buying import LastCall
from rules18xx.engine.mechanics.operating.track import LayTrack
from rules18xx.engine.mechanics.powers.hex_markers import MARKERS, HexMarker
from rules18xx.engine.mechanics.powers.tile_lays import LayTiles
from rules18xx.engine.track.tiles import BLANK
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, site_waits, skipped_step, unchecked
from rules18xx.replaying.readers.reissuing import reissues
from rules18xx.replaying.site import Site


def _buy_in(state: State) -> BuyIn | None:
    step = current_step(state)
    return step.buy_in if isinstance(step, LayTrack | LastCall) else None


def _is_open(state: State) -> bool:
    return bool((buy_in := _buy_in(state)) and buy_in.is_open(state))


def _has_a_lay(state: State, private: Private) -> bool:
    """Whether it has a lay left in this round, even one that could not be made."""
    return any(
        Held(replace(power, condition=Condition(used=power.condition.used)), private).is_ready(
            state
        )
        for power in private.powers
        if isinstance(power.effect, LayTiles)
    )


@site_waits("track", game=reissues)
def a_lay_is_left(state: State) -> bool:
    company = state.operating

    def is_at_hand(private: Private) -> bool:
        is_offered = private.owner in state.players and not has(state, private, NotForSale)
        is_affordable = is_offered and _is_open(state) and 2 * company.cash >= private.card.price
        return private.owner == company.id or is_affordable

    return allowance.may_cover(state, BLANK) or any(
        is_at_hand(private) and _has_a_lay(state, private) for private in state.privates.values()
    )


@skipped_step("track", game=reissues)
def no_lay_is_left(site: Site, state: State) -> bool:
    return not a_lay_is_left(state)


@site_waits("last_call", game=reissues)
def named_as_an_early_buyer(state: State) -> bool:
    """The site waits for such a company even once the private has been sold."""
    company = state.operating
    return not _is_open(state) and any(
        company.id in terms.buyers
        and company.cash >= (terms.least or 0)
        and power.condition.until_phase
        for private in state.rules.privates.values()
        for power in private.powers
        if isinstance(terms := power.effect, SaleTerms)
    )


@skipped_step("last_call", game=reissues)
def early_sale_to_anybody(site: Site, state: State) -> bool:
    return not (_is_open(state) or named_as_an_early_buyer(state))


def _by_a_private(state: State, action: Action) -> bool:
    return isinstance(action, LayTile) and action.private is not None


unchecked("tile_lays", game=reissues, when=_by_a_private)


def _turned_over(private: Private) -> list[Held]:
    return [
        Held(power, private)
        for power in private.powers
        if isinstance(power.effect, HexMarker) and power.effect.placing == "in_place"
    ]


def _is_another_hex(site: Site, state: State, logged: Logged) -> bool:
    private, name = state.private(site.id(logged, "entity")), site.id(logged, "target")
    placed = (marker for marker in MARKERS.get(state) if marker.private == private.id)
    return bool(_turned_over(private)) and any(
        marker.hex != name and name in marker.terms.hexes for marker in placed
    )


@reads("assign", game=reissues, entity="company", when=_is_another_hex)
def move_the_marker(site: Site, state: State, logged: Logged) -> tuple[()]:
    """Naming another hex moves, for good, a marker that may only be turned over."""
    private, name = state.private(site.id(logged, "entity")), site.id(logged, "target")
    markers = MARKERS.get(state)
    MARKERS.set(
        state, tuple(m._replace(hex=name) if m.private == private.id else m for m in markers)
    )
    _turned_over(private)[0].spend()
    site.warnings.append(
        (logged.id, RuleError("privates", f"the marker of {private.id} may not be moved"))
    )
    return ()


@site_waits("last_call", game=reissues)
def marker_that_was_moved(state: State) -> bool:
    """The site waits for as long as the company has a private whose marker could be turned over."""
    own = (each for each in state.privates.values() if each.owner == state.cursor.actor)
    return any(_turned_over(replace(each, powers=each.card.powers)) for each in own)
