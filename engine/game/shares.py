"""Holding, buying and selling shares; floating; presidencies."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import market
from rules18xx.engine.game.actions import IPO, POOL
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.state import Account, Corporation, State
from rules18xx.engine.game.stations import place_home


@frozen
class SaleDrop:
    """How far a sale lowers the price."""

    per: Literal["share", "block", "certificate"]
    direction: str

    def steps(self, corporation: Corporation, player: str, percent: int) -> int:
        """The drop for a block that the player is about to sell."""
        if self.per == "block":
            return 1
        if self.per == "certificate" and corporation.president == player:
            singles = corporation.held[player] - corporation.president_percent
            return corporation.shares(min(percent, singles)) + (percent > singles)
        return corporation.shares(percent)


@frozen
class SaleTiming:
    """When a corporation's shares may first be sold."""

    first_round: bool
    after_operating: bool

    def objections(self, state: State, corporation: Corporation) -> Iterator[RuleError]:
        if not self.first_round and state.sets_done == 0 and not state.cursor.round.operating:
            yield RuleError("first_round_sales", "nothing may be sold in the first stock round")
        if self.after_operating and not corporation.turns:
            yield RuleError("first_sale", f"{corporation.id} has not operated yet")


@frozen
class ShareRules:
    """Limits are percentages, but for `certificate_limit`; zones are those of the market.

    Under `incremental` capitalisation the unsold shares are the corporation's own, at market price.
    With `falling_proceeds`, each share sold in a stock round fetches the price that those before it
    left. Without `closing_sale_paid`, such a sale fetches nothing if it closes the corporation.
    `merger_tie` settles a tie for a merged presidency that the first old president is not in.
    """

    float_percent: Mapping[str, int]
    incremental: bool
    unsold_to_pool: bool
    pool_limit: int
    holding_limit: int
    unlimited_zones: frozenset[str]
    certificate_limit: int | None
    uncounted_zones: frozenset[str]
    timing: SaleTiming
    drop: SaleDrop | None
    falling_proceeds: bool = False
    closing_sale_paid: bool = True
    presidency_counts_once: bool = True
    merger_tie: Literal["other_president", "clockwise", "priority"] = "other_president"

    def counts(self, corporation: Corporation) -> bool:
        """Whether its certificates count towards the limit."""
        return corporation.space is None or self.uncounted_zones.isdisjoint(corporation.space.zones)

    def most(self, corporation: Corporation) -> int:
        """The most of it that one player may hold."""
        space = corporation.space
        return 100 if space and space.zones & self.unlimited_zones else self.holding_limit


def certificates(state: State, player: str) -> int:
    """How many of a player's certificates count towards the limit, privates included."""
    count = [private.owner for private in state.privates.values()].count(player)
    rules = state.rules.shares
    for corporation in state.corporations.values():
        percent = corporation.held.get(player)
        if percent and rules.counts(corporation):
            if corporation.president == player and rules.presidency_counts_once:
                percent -= corporation.president_percent - corporation.charter.share_percent
            count += corporation.shares(percent)
    return count


def worth(state: State, player: str) -> int:
    """Cash, shares at market price, and open privates at face value."""
    shares = sum(c.value(c.held.get(player, 0)) for c in state.corporations.values())
    privates = sum(p.card.price for p in state.privates.values() if p.owner == player)
    return state.players[player].cash + shares + privates


def share_price(state: State, corporation: Corporation, source: str) -> int:
    """What one share costs from the unsold ones or from the pool."""
    at_par = source == IPO and not state.rules.shares.incremental
    return corporation.par if at_par else corporation.price


def seller(state: State, corporation: Corporation, source: str) -> Account:
    """Who is paid for a share."""
    return corporation if source == IPO and state.rules.shares.incremental else state.bank


def on_offer(corporation: Corporation, source: str) -> bool:
    """Whether an ordinary share is to be had there."""
    if source == POOL:
        return corporation.pool > 0
    reserved = 0 if corporation.president else corporation.president_percent
    return source == IPO and corporation.unsold > reserved


def objections_to_holding(
    state: State, player: str, corporation: Corporation, percent: int
) -> Iterator[RuleError]:
    """Why a player may not hold this much more of a corporation."""
    most = state.rules.shares.most(corporation)
    if corporation.held.get(player, 0) + percent > most:
        yield RuleError("holding_limit", f"{player} may hold at most {most}% of {corporation.id}")


def objections_to_certificate(state: State, player: str) -> Iterator[RuleError]:
    """Why a player may not take one more certificate that counts."""
    limit = state.rules.shares.certificate_limit
    if limit is not None and certificates(state, player) >= limit:
        yield RuleError("certificate_limit", f"{player} is at the limit of {limit} certificates")


def start(state: State, player: str, corporation: Corporation, space: market.Space) -> None:
    """Sets a corporation's price and hands over its president's certificate. No money moves."""
    corporation.par, corporation.president = space.price, player
    market.place(state, corporation, space)
    corporation.formed = corporation.arrival
    if state.rules.home_timing == "president_bought":
        place_home(state, corporation)
    take(state, player, corporation, IPO, corporation.president_percent)


def take(state: State, player: str, corporation: Corporation, source: str, percent: int) -> None:
    """Moves shares to a player, with any change of president and floating. No money moves."""
    if source == POOL:
        corporation.pool -= percent
    else:
        corporation.unsold -= percent
    corporation.held[player] = corporation.held.get(player, 0) + percent
    if corporation.president is not None:
        _settle_presidency(state, corporation)
        _float(state, corporation)


def _float(state: State, corporation: Corporation) -> None:
    rules = state.rules.shares
    sold, needed = 100 - corporation.unsold, rules.float_percent[corporation.id]
    if corporation.floated or sold < needed:
        return
    corporation.floated = True
    state.say("float_percent", f"{corporation.id} floats: {sold}% is sold, and it needs {needed}%")
    if not rules.incremental:
        capital = corporation.par * corporation.shares(100)
        state.say("capitalisation", f"{corporation.id} receives {state.rules.money(capital)}")
        state.pay(state.bank, corporation, capital)
    if rules.unsold_to_pool:
        state.say("unsold_at_float", f"The unsold {corporation.unsold}% goes to the pool")
        corporation.pool, corporation.unsold = corporation.pool + corporation.unsold, 0
    if state.rules.home_timing == "float":
        place_home(state, corporation)
    fire(state, Event("floated", corporation.id))


def _settle_presidency(state: State, corporation: Corporation) -> None:
    old, held = corporation.president, corporation.held
    assert old is not None
    most = max(held.values())
    if most > held[old]:
        new = next(player for player in state.seats_after(old) if held.get(player) == most)
        corporation.president = new
        state.say("presidency_tie", f"{new} becomes president of {corporation.id} with {most}%")


def rival_holding(corporation: Corporation, player: str) -> int:
    """The largest holding of any other player."""
    return max((held for name, held in corporation.held.items() if name != player), default=0)


def objections_to_sale(
    state: State, player: str, corporation: Corporation, percent: int
) -> Iterator[RuleError]:
    """Why a block may not be sold, in any round."""
    rules, name, held = state.rules.shares, corporation.id, corporation.held.get(player, 0)
    if not 0 < percent <= held or percent % corporation.charter.share_percent:
        yield RuleError("shares", f"{player} holds {held}% of {name} and cannot sell {percent}%")
    if corporation.space is None:
        yield RuleError("shares", f"{name} has no price yet")
    yield from rules.timing.objections(state, corporation)
    yield from objections_to_pooling(state, corporation, percent)
    needed = corporation.president_percent
    if (
        corporation.president == player
        and held - percent < needed
        and rival_holding(corporation, player) < needed
    ):
        yield RuleError("presidency_in_pool", f"nobody holds {needed}% of {name} to take it over")


def objections_to_pooling(
    state: State, corporation: Corporation, percent: int
) -> Iterator[RuleError]:
    """Why the pool has no room for this much more of a corporation."""
    most = state.rules.shares.pool_limit
    if corporation.pool + percent > most:
        yield RuleError("pool_limit", f"the pool holds at most {most}% of {corporation.id}")


def blocks(corporation: Corporation, player: str) -> range:
    """The percentages that a player might offer for sale, smallest first."""
    step = corporation.charter.share_percent
    return range(step, corporation.held.get(player, 0) + 1, step)


def drop_for(state: State, player: str, corporation: Corporation, percent: int) -> int:
    """How many spaces the price falls for a block that the player is about to sell."""
    drop = state.rules.shares.drop
    return 0 if drop is None else drop.steps(corporation, player, percent)


def sell(state: State, player: str, corporation: Corporation, percent: int) -> None:
    """Sells a block in a stock round, then lowers the price."""
    steps = drop_for(state, player, corporation, percent)
    amount = _proceeds(state, corporation, corporation.shares(percent), steps)
    sell_for(state, player, corporation, percent, amount)
    lower_price(state, corporation, steps)


def _proceeds(state: State, corporation: Corporation, count: int, steps: int) -> int:
    rules, space, beside = state.rules.shares, corporation.space, state.rules.market.beside
    if rules.drop is None or space is None:
        return count * corporation.price
    direction = rules.drop.direction
    if not rules.closing_sale_paid and "closes" in beside(space, direction, steps).zones:
        return 0
    if rules.falling_proceeds and rules.drop.per != "block":
        return sum(beside(space, direction, min(sold, steps - 1)).price for sold in range(count))
    return count * corporation.price


def sell_for(
    state: State, player: str, corporation: Corporation, percent: int, amount: int
) -> None:
    """Sells a block to the pool for this much, and leaves the price as it is."""
    state.say(
        "shares", f"{player} sells {percent}% of {corporation.id} for {state.rules.money(amount)}"
    )
    corporation.held[player] -= percent
    corporation.pool += percent
    state.pay(state.bank, state.players[player], amount)
    _settle_presidency(state, corporation)


def lower_price(state: State, corporation: Corporation, steps: int) -> None:
    """Moves the price after a sale."""
    if (drop := state.rules.shares.drop) is not None:
        why = f"one space for each {drop.per} sold"
        market.move(state, corporation, drop.direction, steps, "sale_price_drop", why)
