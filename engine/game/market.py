"""The stock market, and how markers move on it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import field
from typing import NamedTuple

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.state import Corporation, State

# Each direction is a (row, column) step, then what the marker tries if there is no such space.
_DIRECTIONS = {
    "up": ((-1, 0),),
    "down": ((1, 0),),
    "left": ((0, -1), (1, 0)),
    "right": ((0, 1), (-1, 0)),
    "down_right": ((1, 1),),
    "down_left": ((1, -1), (1, 0), (0, -1)),
}
LEDGE = "ignore_one_sale"
"""The zone that lies below and to the right of a ledge."""
LIQUIDATION = "liquidation"
"""The zone in which a company waits to be wound up. No move of its price leads there."""
FAILING = frozenset({LIQUIDATION, "acquisition"})
"""The zones in which a company must be sold."""


class Space(NamedTuple):
    """One space; rows and columns count from 0 at the top left."""

    row: int
    column: int
    price: int
    zones: frozenset[str] = frozenset()


class PriceMove(NamedTuple):
    corporation: Corporation
    direction: str


STEPS = Query[PriceMove, int]("price_steps", lambda move: move.corporation.id)
"""How many spaces of a move the marker really makes."""


@frozen
class Market:
    """A grid of spaces by (row, column), and those on which a corporation may start by price.

    With `lowest_moves_first`, markers that move at one moment do so in reverse operating order.
    With `ledge_turns_up`, a marker goes up rather than to the right across a ledge. `own_pars` is
    by company or by kind, for those that do not start on the usual spaces.
    """

    spaces: Mapping[tuple[int, int], Space]
    pars: Mapping[int, Space]
    blocked_rise_restacks: bool = False
    lowest_moves_first: bool = False
    ledge_turns_up: bool = False
    own_pars: Mapping[str, Mapping[int, Space]] = field(default_factory=dict)

    def pars_of(self, corporation: Corporation) -> Mapping[int, Space]:
        """The spaces on which this corporation may start, phases aside."""
        own = self.own_pars
        return own.get(corporation.id) or own.get(corporation.kind.name) or self.pars

    def beside(self, space: Space, direction: str, steps: int = 1, ceiling: str = "") -> Space:
        """Where a marker ends up, stopping early where it can go no further.

        It does not go right from a space in the `ceiling` zone.
        """
        for _ in range(steps):
            for rows, columns in _DIRECTIONS[direction]:
                if found := self.spaces.get((space.row + rows, space.column + columns)):
                    if LIQUIDATION in found.zones or (columns > 0 and ceiling in space.zones):
                        continue
                    is_across = LEDGE in found.zones and LEDGE not in space.zones
                    if self.ledge_turns_up and is_across and (rows, columns) == (0, 1):
                        continue
                    space = found
                    break
        return space


def place(state: State, corporation: Corporation, space: Space) -> None:
    """Puts a marker on a space, underneath any that are there."""
    state.arrivals += 1
    corporation.space, corporation.arrival = space, state.arrivals


def move(
    state: State, corporation: Corporation, direction: str, steps: int, rule: str, why: str
) -> None:
    """Moves a marker, with whatever its new space sets off. A company may have none."""
    old, money = corporation.space, state.rules.money
    if old is None:
        return
    steps = STEPS.ask(state, PriceMove(corporation, direction), steps)
    new = state.rules.market.beside(old, direction, steps, corporation.kind.ceiling)
    if new == old:
        if state.rules.market.blocked_rise_restacks and direction in ("up", "right"):
            place(state, corporation, old)
        state.say(rule, f"{corporation.id} cannot move from {money(old.price)}: {why}")
        return
    place(state, corporation, new)
    if state.log is not None:
        change = f"{direction.replace('_', ' and ')} from {money(old.price)} to {money(new.price)}"
        state.say(rule, f"{corporation.id} moves {change}: {why}")
    timing = state.rules.end.top_of_market
    if timing is not None and "ends_game" in new.zones:
        state.rules.end.trigger(state, "stock_market", "top_of_market", timing)
    fire(state, Event("price_moved", corporation.id))


def at_most(state: State, price: int) -> Space:
    """The dearest space that is not above a price; of equals, the highest."""
    spaces = state.rules.market.spaces.values()
    fitting = [space for space in spaces if 0 < space.price <= price]
    if not fitting:
        return min((space for space in spaces if space.price), key=lambda space: space.price)
    return max(fitting, key=lambda space: space.price)


def is_failing(corporation: Corporation) -> bool:
    """Whether it stands in the liquidation or the acquisition zone."""
    return corporation.space is not None and not FAILING.isdisjoint(corporation.space.zones)


def in_liquidation(corporation: Corporation) -> bool:
    return corporation.space is not None and LIQUIDATION in corporation.space.zones


def par_spaces(state: State, corporation: Corporation | None = None) -> dict[int, Space]:
    """Where a corporation may start in this phase, by price."""
    pars = state.rules.market.pars_of(corporation) if corporation else state.rules.market.pars
    low, high = state.phase.par_range or (0, max(pars, default=0))
    return {price: space for price, space in pars.items() if low <= price <= high}


def objections_to_price(
    state: State, price: int, corporation: Corporation | None = None
) -> Iterator[RuleError]:
    """Why a corporation may not start at this price."""
    if price not in (pars := par_spaces(state, corporation)):
        yield RuleError("market", f"the par prices are {', '.join(map(str, pars))}, not {price}")
