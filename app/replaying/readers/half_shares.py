"""Trades in certificates of half a share."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import IPO, POOL, Action, BuyShare, SellShares
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.mechanics.stock.half_shares import BuyHalfShare, SellForHalfShare
from rules18xx.engine.mechanics.stock.reserved_shares import ReservedShares
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads
from rules18xx.replaying.pieces import Certificates, corporation_of
from rules18xx.replaying.site import Site, waiting_step


def _reserves(rules: GameRules) -> bool:
    return any(isinstance(part, ReservedShares) for part in rules.mechanics)


def _reserved(state: State, company: Corporation) -> dict[str, int]:
    """The size of each reserved certificate, by id. They are a company's last."""
    (rule,) = (part for part in state.rules.mechanics if isinstance(part, ReservedShares))
    sizes, kind = rule.percents.get(company.id, ()), company.kind
    others = (kind.shares - kind.president_shares - company.shares(sum(sizes))) // kind.parts
    return {f"{company.id}_{number}": size for number, size in enumerate(sizes, others + 1)}


def _size(state: State, company: Corporation, certificate: str) -> int:
    count = company.kind.president_shares if certificate.endswith("_0") else company.kind.parts
    return _reserved(state, company).get(certificate, company.percent(count))


def _source(site: Site, state: State, company: Corporation, certificate: str) -> str:
    """A reserved share is among the unsold only if they outnumber the ordinary ones left."""
    memory, reserved = site.memory(Certificates), _reserved(state, company)
    if certificate not in reserved:
        return memory.take(company, certificate)
    last = min(int(id_.rpartition("_")[2]) for id_ in reserved)
    left = sum(f"{company.id}_{number}" not in memory.issued for number in range(1, last))
    return IPO if company.unsold > left * company.kind.parts else POOL


@reads("buy_shares", BuyShare, BuyHalfShare, game=_reserves, entity="player")
def buy(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by = site.actor(state, logged)
    for certificate in site.ids(logged, "shares"):
        company = corporation_of(state, certificate)
        is_half = company.shares(_size(state, company, certificate)) < company.kind.parts
        if is_half or logged.fields.get("swap"):
            yield BuyHalfShare(by, company.id, swap=not is_half)
        else:
            yield BuyShare(by, company.id, _source(site, state, company, certificate))


@reads("sell_shares", SellShares, SellForHalfShare, game=_reserves, entity="player")
def sell(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The site ignores a swap in a forced sale."""
    by, certificates = site.actor(state, logged), site.ids(logged, "shares")
    company = corporation_of(state, certificates[0])
    percent = sum(_size(state, company, each) for each in certificates)
    if logged.fields.get("percent") is not None:
        percent = logged.number("percent")
    swaps = logged.fields.get("swap") and waiting_step(state) == "trade_shares"
    yield (SellForHalfShare if swaps else SellShares)(by, company.id, percent)
