"""What shares cost and fetch, and the limits on holding and selling them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import holdings, market
from rules18xx.engine.game.actions import IPO, POOL, Action
from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.sales import SaleDrop, SaleTiming
from rules18xx.engine.game.state import Account, Corporation, Note, State

TRADES = Note[tuple[Action, ...]]("turn", "trades", ())
"""What the player has done so far in this stock turn."""
SOLD = Note[frozenset[tuple[str, str]]]("round", "sold", frozenset())
"""Each player who has sold in this round, with the corporation."""


class Block(NamedTuple):
    """Shares that a player is about to sell."""

    player: str
    corporation: Corporation
    shares: int


class Pledge(NamedTuple):
    """What a player has promised and not yet paid for, as by leading bids."""

    cash: int = 0
    certificates: int = 0


_NO_PLEDGE = Pledge()
PLEDGED = Query[Account, Pledge]("pledged")
START_CREDIT = Query[Corporation, int | None]("start_credit")
"""What its starter's concession is worth towards the president's certificate, which replaces it."""


class PendingDrop(NamedTuple):
    """A sale for which the price has yet to fall. `president` is as before the sale."""

    seller: str
    corporation: str
    shares: int
    steps: int
    president: str | None


PENDING = Note[tuple[PendingDrop, ...]]("game", "pending_drops", ())
DROP_WAITS = Query[Block, bool]("drop_waits", lambda block: block.corporation.id)
"""Whether a block joins `PENDING`, for the mechanic that says so to settle."""
PAID_FOR_UNSOLD = Query[Corporation, bool]("paid_for_unsold")
CASH_TO_REDEEM = Query[Corporation, int]("cash_to_redeem")
WORTH = Query[Account, int]("worth")
CERTIFICATE_LIMIT = Query[Account, int | None]("certificate_limit")
SALE_DROP = Query[Block, int]("sale_drop", lambda block: block.corporation.id)
PROCEEDS = Query[Block, int]("proceeds", lambda block: block.corporation.id)
"""What a block fetches in a stock round."""


@frozen
class ShareRules:
    """Limits are percentages, but for `certificate_limit`, and holding limits are by kind.

    With `falling_proceeds`, each share sold in a stock round fetches the price that those before it
    left. Without `closing_sale_paid`, such a sale fetches nothing if it closes the corporation.
    Without `has_par`, unsold shares cost the market price. The exceptions to the pool and holding
    limits are named as in a ruleset.
    """

    pool_limit: int
    holding_limits: Mapping[str, int]
    unlimited_zones: frozenset[str]
    certificate_limit: int | None
    uncounted_zones: frozenset[str]
    timing: SaleTiming
    drop: SaleDrop | None
    falling_proceeds: bool = False
    closing_sale_paid: bool = True
    presidency_counts_once: bool = True
    presidency_tie: Literal["left_of_seller", "turn_order", "last_in_order", "longest_held"] = (
        "left_of_seller"
    )
    has_par: bool = True
    own_shares_at_par: bool = False
    sold_to: str = POOL
    pool_certificates: int | None = None
    pool_exceptions: frozenset[str] = frozenset()
    holding_exceptions: frozenset[str] = frozenset()
    sells_down: bool = True
    privates_count: bool = True
    whole_companies_count: bool = True
    uncounted_below: int = 0

    def counts(self, corporation: Corporation, at: market.Space | None = None) -> bool:
        """Whether its certificates count towards the limit, where it stands or `at` a space."""
        space, kind = at or corporation.space, corporation.kind
        if not self.whole_companies_count and kind.president_shares == kind.shares:
            return False
        if space is None:
            return kind.priced
        return space.price >= self.uncounted_below and self.uncounted_zones.isdisjoint(space.zones)

    def most(self, corporation: Corporation) -> int:
        """The greatest percentage of it that one player may hold."""
        space, kind = corporation.space, corporation.kind
        if kind.president_shares == kind.shares or (space and space.zones & self.unlimited_zones):
            return 100
        return self.holding_limits[kind.name]


def certificate_limit(state: State, player: str) -> int | None:
    """The most certificates that a player may hold; None without a limit."""
    usual = state.rules.shares.certificate_limit
    return CERTIFICATE_LIMIT.ask(state, state.players[player], usual)


def certificates(state: State, player: str) -> int:
    """How many of a player's certificates count towards the limit, privates included."""
    rules = state.rules.shares
    count = 0
    for private in state.privates.values() if rules.privates_count else ():
        count += private.owner == player and private.card.counts
    due = _after_drops(state) if PENDING.get(state) and player == state.cursor.actor else {}
    for name, corporation in state.corporations.items():
        if (
            player in corporation.held
            and (held := corporation.held[player]) > 0
            and rules.counts(corporation, due.get(name))
            and not _is_a_private(state, corporation)
        ):
            count += _places(state, corporation, player, held)
    return count


def has_places(state: State, player: str, wanted: int) -> bool:
    """Whether a player would be within the certificate limit with so many more."""
    if (limit := certificate_limit(state, player)) is None:
        return True
    # Most players are so far below it that there is no need to ask which certificates count.
    most = len(state.privates)
    for corporation in state.corporations.values():
        if player in corporation.held and (held := corporation.held[player]) > 0:
            most += held
    return most + wanted <= limit or certificates(state, player) + wanted <= limit


def _after_drops(state: State) -> dict[str, market.Space]:
    """Where the turn's sales would leave their corporations. The seller counts them as there."""
    due, drop = dict[str, market.Space](), state.rules.shares.drop
    for sale in PENDING.get(state):
        company = state.corporations.get(sale.corporation)
        if drop and company and (space := due.get(company.id) or company.space):
            due[company.id] = state.rules.market.beside(space, drop.direction, sale.steps)
    return due


def _places(state: State, corporation: Corporation, player: str, held: int) -> int:
    """How many places under the limit a holding takes. One that is part filled counts."""
    kind = corporation.kind
    presides = corporation.president == player and state.rules.shares.presidency_counts_once
    held -= corporation.halves.get(player, 0)
    singles = max(0, held - kind.president_shares) if presides else held
    return presides - (-singles // (kind.shares_per_certificate * kind.parts))


def needs_a_place(state: State, corporation: Corporation, player: str) -> bool:
    """Whether one more share would add to the player's count of certificates."""
    held = corporation.held.get(player, 0)
    if held < 0 or not state.rules.shares.counts(corporation):
        return False
    after = _places(state, corporation, player, held + corporation.kind.parts)
    return after > _places(state, corporation, player, held)


def _is_a_private(state: State, company: Corporation) -> bool:
    """Whether it came with a private, which is its certificate."""
    return not company.kind.priced and any(p.tied == company.id for p in state.privates.values())


def worth(state: State, player: str) -> int:
    """Cash, shares at market price, and open privates at face value."""
    shares = sum(c.value(c.held.get(player, 0)) for c in state.corporations.values())
    privates = sum(p.card.price for p in state.privates.values() if p.owner == player)
    account = state.players[player]
    return WORTH.ask(state, account, account.cash + shares + privates)


def share_price(state: State, corporation: Corporation, source: str) -> int:
    """What one share costs from the unsold ones or from the pool."""
    at_par = source == IPO and state.rules.shares.has_par
    if not state.rules.shares.own_shares_at_par:
        at_par = at_par and not holdings.is_incremental(state, corporation)
    return (corporation.par if at_par else corporation.price) * corporation.kind.price_multiple


def seller(state: State, corporation: Corporation, source: str) -> Account:
    """Who is paid for a share."""
    is_own = source == IPO and PAID_FOR_UNSOLD.ask(
        state, corporation, holdings.is_incremental(state, corporation)
    )
    return corporation if is_own else state.bank


def on_offer(corporation: Corporation, source: str) -> bool:
    """Whether an ordinary share is to be had there."""
    if source == POOL:
        return corporation.pool + corporation.uncancelled > corporation.halves.get(POOL, 0)
    reserved = 0 if corporation.started else corporation.kind.president_shares
    return source == IPO and corporation.unsold > reserved


def objections_to_holding(
    state: State, player: str, corporation: Corporation, count: int, by: str = ""
) -> Iterator[RuleError]:
    """Why a player may not hold this many more shares, gained `by` the `pool` or an `exchange`."""
    if by in state.rules.shares.holding_exceptions:
        return
    most = state.rules.shares.most(corporation)
    if corporation.percent(corporation.held.get(player, 0) + count) > most:
        yield RuleError("holding_limit", f"{player} may hold at most {most}% of {corporation.id}")


def objections_to_spending(state: State, player: str, price: int) -> Iterator[RuleError]:
    """Why a player cannot pay a price out of the cash that is not pledged."""
    account, money = state.players[player], state.rules.money
    pledged = PLEDGED.ask(state, account, _NO_PLEDGE).cash
    if not pledged:
        yield from state.objections_to_cost(account, price)
    elif price > (free := account.cash - pledged):
        yield RuleError("cash", f"{player} has {money(free)} beside bids, and needs {money(price)}")


def objections_to_certificate(state: State, player: str) -> Iterator[RuleError]:
    """Why a player may not take one more certificate that counts."""
    pledged = PLEDGED.ask(state, state.players[player], _NO_PLEDGE).certificates
    if not has_places(state, player, pledged + 1):
        limit = certificate_limit(state, player)
        yield RuleError("certificate_limit", f"{player} is at the limit of {limit} certificates")


def objections_to_sale(
    state: State, player: str, corporation: Corporation, percent: int
) -> Iterator[RuleError]:
    """Why a block, given as an action gives it, may not be sold in any round."""
    name, held = corporation.id, corporation.held.get(player, 0)
    count, needed = corporation.shares(percent), corporation.kind.president_shares
    if not 0 < count <= held or corporation.percent(count) != percent:
        has = corporation.percent(held)
        yield RuleError("shares", f"{player} holds {has}% of {name} and cannot sell {percent}%")
    if corporation.kind.parts > 1 and not _is_a_block(corporation, player, count):
        reason = f"a sale of {name} is of whole shares that {player} has, or of one half share"
        yield RuleError("shares", reason)
    if corporation.space is None:
        yield RuleError("shares", f"{name} has no price{' yet' if corporation.kind.priced else ''}")
    yield from state.rules.shares.timing.objections(state, player, corporation)
    if not (state.cursor.round.operating and "emergency" in state.rules.shares.pool_exceptions):
        yield from objections_to_pooling(state, corporation, count)
    if (
        corporation.president == player
        and held - count < needed
        and holdings.rival_holding(corporation, player) < needed
    ):
        part = corporation.percent(needed)
        yield RuleError("presidency_in_pool", f"nobody holds {part}% of {name} to take it over")


def _is_a_block(corporation: Corporation, player: str, count: int) -> bool:
    if count == 1:
        return player in corporation.halves
    return count % 2 == 0 and count <= 2 * holdings.whole_shares(corporation, player)


def objections_to_pooling(
    state: State, corporation: Corporation, count: int
) -> Iterator[RuleError]:
    """Why the pool has no room for this many more shares of a corporation."""
    rules, name = state.rules.shares, corporation.id
    pooled = corporation.pool + (1 if "last_block" in rules.pool_exceptions else count)
    # Shorts can bring more than 100% into being, and a limit of 100% is no limit.
    if rules.pool_limit < min(100, corporation.percent(pooled)):
        yield RuleError("pool_limit", f"the pool holds at most {rules.pool_limit}% of {name}")
    if (most := rules.pool_certificates) is not None and pooled > most:
        yield RuleError("pool_limit", f"the pool holds at most {most} certificates of {name}")


def blocks(corporation: Corporation, player: str) -> Iterator[int]:
    """The percentages that a player might offer for sale, smallest first."""
    return map(corporation.percent, range(1, corporation.held.get(player, 0) + 1))


def drop_for(state: State, player: str, corporation: Corporation, count: int) -> int:
    """How many spaces the price falls for a block that the player is about to sell."""
    drop = state.rules.shares.drop
    usual = 0 if drop is None else drop.steps(state.rules.market, corporation, player, count)
    return SALE_DROP.ask(state, Block(player, corporation, count), usual)


def sell(state: State, player: str, corporation: Corporation, count: int) -> None:
    """Sells a block in a stock round, then lowers the price."""
    steps = drop_for(state, player, corporation, count)
    usual = _proceeds(state, corporation, count, steps)
    amount = PROCEEDS.ask(state, Block(player, corporation, count), usual)
    steps = steps_due(state, Block(player, corporation, count), steps)
    sell_for(state, player, corporation, count, amount)
    lower_price(state, corporation, steps)


def steps_due(state: State, block: Block, steps: int) -> int:
    """The drop that a block about to be sold brings at once: all of it, unless it waits."""
    if not DROP_WAITS.ask(state, block, False):
        return steps
    player, company, count = block
    sale = PendingDrop(player, company.id, count, steps, company.president)
    PENDING.set(state, (*PENDING.get(state), sale))
    return 0


def _proceeds(state: State, corporation: Corporation, count: int, steps: int) -> int:
    rules, space, beside = state.rules.shares, corporation.space, state.rules.market.beside
    if rules.drop is None or space is None:
        return corporation.value(count)
    direction = rules.drop.direction
    if not rules.closing_sale_paid and "closes" in beside(space, direction, steps).zones:
        return 0
    if steps and rules.falling_proceeds and rules.drop.per != "block":
        return sum(beside(space, direction, min(sold, steps - 1)).price for sold in range(count))
    return corporation.value(count)


def sell_for(state: State, player: str, corporation: Corporation, count: int, amount: int) -> None:
    """Sells a block to the bank for this much, and leaves the price as it is."""
    block = f"{corporation.percent(count)}% of {corporation.id}"
    state.say("shares", f"{player} sells {block} for {state.rules.money(amount)}")
    state.pay(state.bank, state.players[player], amount)
    holdings.transfer(state, corporation, player, state.rules.shares.sold_to, count)


def lower_price(state: State, corporation: Corporation, steps: int) -> None:
    """Moves the price after a sale."""
    if steps and (drop := state.rules.shares.drop) is not None:
        why = f"one space for each {drop.per.replace('_', ' ')} sold"
        market.move(state, corporation, drop.direction, steps, "sale_price_drop", why)
