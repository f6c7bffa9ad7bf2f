"""Redeeming from players and reissuing, and the site's habits in the titles that do so."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules18xx.engine.game import flow
from rules18xx.engine.game.actions import POOL, Action, BuyShare, SellShares
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.mechanics.stock.issuing import RedeemInStockTurn, RedeemShare
from rules18xx.engine.mechanics.stock.reissuing import Reissue, Reissuing
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, skipped_step, unchecked
from rules18xx.replaying.pieces import Certificates, corporation_of, percent_of, stem
from rules18xx.replaying.readers import trading
from rules18xx.replaying.site import Site


def reissues(rules: GameRules) -> bool:
    return any(isinstance(part, Reissuing) for part in rules.mechanics)


class Hands:
    """Who has each ordinary certificate, the longest held first.

    A redemption names its seller only by the certificate, so changes of president are followed too.
    """

    def __init__(self, site: Site) -> None:
        self._holders: dict[str, str] = {}

    def holder(self, state: State, certificate: str) -> str:
        self._deal_gifts(corporation_of(state, certificate))
        return self._holders.get(certificate, POOL)

    @contextmanager
    def moving(self, state: State, certificates: list[str], to: str) -> Iterator[None]:
        """Put around the engine's actions for a trade."""
        company = corporation_of(state, certificates[0])
        self._deal_gifts(company)
        before = company.president
        yield
        ordinary = [each for each in certificates if not each.endswith("_0")]
        self._move(ordinary, to)
        if before and company.president and company.president != before:
            given = self._of(company, company.president)[: company.kind.president_shares]
            self._move(given, before if ordinary == certificates else POOL)
            self._move(self._of(company, POOL)[: self._lacks(company, before)], before)

    def _move(self, certificates: list[str], to: str) -> None:
        for certificate in certificates:
            self._holders.pop(certificate, None)
            self._holders[certificate] = to

    def _of(self, company: Corporation, holder: str) -> list[str]:
        held = (id_ for id_, whose in self._holders.items() if whose == holder)
        return [id_ for id_ in held if stem(id_, "_") == company.id]

    def _lacks(self, company: Corporation, player: str) -> int:
        presidency = company.kind.president_shares * (company.president == player)
        return max(0, company.held.get(player, 0) - presidency - len(self._of(company, player)))

    def _deal_gifts(self, company: Corporation) -> None:
        """A share that comes with a private is the first of its corporation."""
        for player in company.held:
            ids = (f"{company.id}_{number}" for number in range(1, company.kind.shares))
            unseen = [id_ for id_ in ids if id_ not in self._holders]
            self._move(unseen[: self._lacks(company, player)], player)


@reads("buy_shares", BuyShare, game=reissues, entity="player")
def buy(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    with site.memory(Hands).moving(state, site.ids(logged, "shares"), site.actor(state, logged)):
        yield from trading.buy_shares(site, state, logged)


@reads("sell_shares", SellShares, game=reissues, entity="player")
def sell(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    with site.memory(Hands).moving(state, site.ids(logged, "shares"), POOL):
        yield from trading.sell_shares(site, state, logged)


@reads("buy_shares", RedeemShare, game=reissues, entity="corporation")
def redeem(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    company, certificates = state.corporation(site.actor(state, logged)), site.ids(logged, "shares")
    hands, percent = site.memory(Hands), percent_of(site, state, logged)
    source = hands.holder(state, certificates[0])
    with hands.moving(state, certificates, company.id):
        yield RedeemShare(company.president or company.id, percent, company.id, source)


@reads("sell_shares", Reissue, game=reissues, entity="corporation")
def reissue(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    company = state.corporation(site.actor(state, logged))
    site.memory(Certificates).issued.difference_update(site.ids(logged, "shares"))
    yield Reissue(company.president or company.id, company.id)


unchecked("reissue_proceeds")
unchecked("stock_turn_order", when=lambda state, action: isinstance(action, Reissue))
unchecked(
    "certificate_limit",
    game=reissues,
    when=lambda state, action: isinstance(action, Reissue | RedeemShare),
)


@skipped_step("trade_shares", game=reissues)
def only_a_corporation_could_trade(site: Site, state: State) -> bool:
    own = (m for m in flow.open_moves(state) if not isinstance(m, Reissuing | RedeemInStockTurn))
    return not any(move.holds_turn(state) for move in own)
