"""The stock market, and how markers move on it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.state import Corporation, State

# Each direction is a (row, column) step, then what the marker tries if there is no such space.
_DIRECTIONS = {
    "up": ((-1, 0),),
    "down": ((1, 0),),
    "left": ((0, -1), (1, 0)),
    "right": ((0, 1), (-1, 0)),
    "down_right": ((1, 1),),
}


class Space(NamedTuple):
    """One space; rows and columns count from 0 at the top left."""

    row: int
    column: int
    price: int
    zones: frozenset[str] = frozenset()


@frozen
class Market:
    """A grid of spaces by (row, column), and those on which a corporation may start by price.

    With `closes_after_turn`, a corporation that falls to a closing space in its turn plays it out.
    With `lowest_moves_first`, markers that move at one moment do so in reverse operating order.
    """

    spaces: Mapping[tuple[int, int], Space]
    pars: Mapping[int, Space]
    blocked_rise_restacks: bool = False
    closes_after_turn: bool = False
    lowest_moves_first: bool = False

    def beside(self, space: Space, direction: str, steps: int = 1) -> Space:
        """Where a marker ends up, stopping early where it can go no further."""
        for _ in range(steps):
            for rows, columns in _DIRECTIONS[direction]:
                if found := self.spaces.get((space.row + rows, space.column + columns)):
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
    """Moves a marker, which may close the corporation."""
    old, money = corporation.space, state.rules.money
    assert old is not None
    new = state.rules.market.beside(old, direction, steps)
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
    if not (state.rules.market.closes_after_turn and state.cursor.actor == corporation.id):
        close_if_due(state, corporation)


def close_if_due(state: State, corporation: Corporation) -> None:
    """Closes a corporation whose marker is on a closing space."""
    if corporation.space is not None and "closes" in corporation.space.zones:
        close(state, corporation, "market")


def close(state: State, corporation: Corporation, rule: str) -> None:
    """Takes a corporation out of the game. Its cash goes to the bank and its trains to the pool."""
    state.pay(corporation, state.bank, corporation.cash)
    state.pool_trains += corporation.trains
    state.scrapped += corporation.rusted
    state.layout = state.layout.without(corporation.id)
    state.privates = {key: p for key, p in state.privates.items() if p.owner != corporation.id}
    del state.corporations[corporation.id]
    if state.cursor.actor == corporation.id:
        state.cursor.passed = True
    state.say(rule, f"{corporation.id} closes")


def par_spaces(state: State) -> dict[int, Space]:
    """Where a corporation may start in this phase, by price."""
    pars = state.rules.market.pars
    low, high = state.phase.par_range or (0, max(pars, default=0))
    return {price: space for price, space in pars.items() if low <= price <= high}


def objections_to_price(state: State, price: int) -> Iterator[RuleError]:
    """Why a corporation may not start at this price."""
    if price not in (pars := par_spaces(state)):
        yield RuleError("market", f"the par prices are {', '.join(map(str, pars))}, not {price}")
