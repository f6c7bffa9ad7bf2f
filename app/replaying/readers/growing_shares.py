"""The site's numbering of certificates, where companies grow, merge and are sold short.

Only a certificate's number tells a purchase from the treasury from one from the pool.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from rules18xx.engine.game.actions import IPO, POOL, Action, BidForCompany, BuyShare, SellShares
from rules18xx.engine.game.growth import Merge
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.mechanics.stock.issuing import RedeemShare
from rules18xx.engine.mechanics.stock.shorts import SellShort, Shorting, pool_shorts
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, unchecked
from rules18xx.replaying.pieces import corporation_of
from rules18xx.replaying.readers import growth, issuing, trading
from rules18xx.replaying.site import Site, waiting_step

_FIRST_EXTRA = 10

# The site takes a short from a player who ought first to sell.
unchecked("certificate_limit", when=lambda _, action: isinstance(action, SellShort))


@dataclass(slots=True)
class Book:
    """One company's ordinary certificates and shorts, by number, in the order of their making."""

    size: int = 2
    numbers: list[int] = field(default_factory=list)
    treasury: list[int] = field(default_factory=list)
    pool: list[int] = field(default_factory=list)
    shorts: dict[str, list[int]] = field(default_factory=dict)

    def fresh(self) -> Iterator[int]:
        return count(max(_FIRST_EXTRA, max(self.numbers, default=0) + 1))

    def grow(self, size: int) -> None:
        new = range(self.size - 1, size - 1)
        self.size = size
        self.numbers += new
        self.treasury += new

    def take(self, numbers: list[int]) -> None:
        """They leave the treasury or the pool."""
        self.treasury = [number for number in self.treasury if number not in numbers]
        self.pool = [number for number in self.pool if number not in numbers]

    def destroy(self, *numbers: int) -> None:
        self.numbers = [number for number in self.numbers if number not in numbers]

    def absorb(self, other: "Book") -> None:
        """The other's certificates are replaced in order, its president's first, by two."""
        ordinary, fresh = list(range(self.size - 1, 2 * self.size - 1))[2:], self.fresh()
        shorts = {number for numbers in other.shorts.values() for number in numbers}
        self.size *= 2
        for number in other.numbers:
            new = ordinary.pop(0) if ordinary and number not in shorts else next(fresh)
            if number in other.treasury:
                self.treasury.append(new)


class Books:
    def __init__(self, site: Site) -> None:
        self.by_company: dict[str, Book] = {}

    def of(self, state: State, company: Corporation) -> Book:
        """Its book, brought up to date with what needs no action of the log."""
        book = self.by_company.setdefault(company.id, Book())
        book.grow(company.kind.shares)
        for player in [player for player in book.shorts if player in state.out]:
            book.shorts.setdefault(POOL, []).extend(book.shorts.pop(player))
        pooled = book.shorts.get(POOL, [])
        # The bank closes the pool's shorts with the treasury's oldest shares.
        while len(book.treasury) > company.unsold:
            book.destroy(book.treasury.pop(0), *pooled[:1])
            del pooled[:1]
        while len(pooled) > pool_shorts(company) and book.pool:
            book.destroy(book.pool.pop(0), pooled.pop(0))
        return book


def _has_shorts(rules: GameRules) -> bool:
    return any(isinstance(part, Shorting) for part in rules.mechanics)


def _numbers(site: Site, logged: Logged) -> list[int]:
    tails = [each.rpartition("_")[2] for each in site.ids(logged, "shares")]
    if not all(tail.isdecimal() and len(tail) < 9 for tail in tails):
        raise logged.error("bad-action", '"shares" is not a list of numbered certificates')
    return [int(tail) for tail in tails]


@reads("bid", BidForCompany, game=_has_shorts, entity="player", when=growth.is_for_company)
def bid(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    if waiting_step(state) == "trade_shares":
        site.memory(Books).by_company.pop(site.id(logged, "corporation"), None)
    yield from growth.bid_for_company(site, state, logged)


@reads("buy_shares", BuyShare, game=_has_shorts, entity="player")
def buy(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by = site.actor(state, logged)
    for id_, number in zip(site.ids(logged, "shares"), _numbers(site, logged), strict=True):
        company = corporation_of(state, id_)
        book = site.memory(Books).of(state, company)
        source = IPO if number in book.treasury else POOL
        book.take([number])
        if company.held.get(by, 0) < 0 and book.shorts.get(by):
            book.destroy(number, book.shorts[by].pop(0))
        yield BuyShare(by, company.id, source)


@reads("buy_shares", RedeemShare, game=_has_shorts, entity="corporation")
def buy_back(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    book = site.memory(Books).of(state, state.corporation(site.actor(state, logged)))
    book.take(numbers := _numbers(site, logged))
    book.treasury += numbers
    yield from issuing.redeem(site, state, logged)


@reads("sell_shares", SellShares, game=_has_shorts, entity="player")
def sell(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    numbers = _numbers(site, logged)
    book = site.memory(Books).of(state, corporation_of(state, site.ids(logged, "shares")[0]))
    book.pool += filter(None, numbers)
    yield from trading.sell_shares(site, state, logged)


@reads("short", SellShort, game=_has_shorts)
def short(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by, company = site.actor(state, logged), state.corporation(site.id(logged, "corporation"))
    book = site.memory(Books).of(state, company)
    share = next(book.fresh())
    book.numbers += (share, share + 1)
    book.pool.append(share)
    book.shorts.setdefault(by, []).append(share + 1)
    yield SellShort(by, company.id)


@reads("merge", Merge, game=_has_shorts, step="merge_or_convert")
def merge(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by, target = site.actor(state, logged), site.id(logged, "corporation")
    book, other = (site.memory(Books).of(state, state.corporation(name)) for name in (by, target))
    survivor = state.corporations[by]
    if book.size == other.size > survivor.kind.president_shares:
        book.absorb(other)
    elif survivor.president != state.corporations[target].president:
        book.grow(5)
        book.take([1])
    yield Merge(by, target)
