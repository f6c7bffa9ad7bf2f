"""The forming of a national railway from companies in debt, and its certificates."""

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import holdings
from rules18xx.engine.game.actions import BANK, Action, BuyShare
from rules18xx.engine.game.growth import Merge
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.shares import CERTIFICATE_LIMIT
from rules18xx.engine.game.state import Account, Note, State
from rules18xx.engine.mechanics.companies.national_debtors.forming import CallInLoans, RepayOrJoin
from rules18xx.engine.mechanics.companies.national_debtors.running import BorrowTrain
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import adapts_rules, reads, unchecked
from rules18xx.replaying.pieces import Certificates, Trains, corporation_of
from rules18xx.replaying.site import Site

_RESET = Note("game", "certificate_limit_reset", False)
_FORMED_WITH = Note("game", "national_unsold", 0)
# The numbers of its ordinary certificates, with those that a split adds.
_NUMBERS = (*range(1, 9), *range(20, 30))


def _railway(rules: GameRules) -> str:
    return next((p.national.id for p in rules.mechanics if isinstance(p, CallInLoans)), "")


def _forms_from_debtors(rules: GameRules) -> bool:
    return bool(_railway(rules))


unchecked("debtor_order", "permanent_trains_only")


@reads("merge", Merge, step=RepayOrJoin.name)
def join(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    name, railway = site.id(logged, "corporation"), _railway(state.rules)
    yield Merge(name, railway)
    site.memory(Trains).hand_over(name, railway)


@reads("borrow_train", BorrowTrain)
def borrow_train(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield BorrowTrain(site.actor(state, logged))


def _is_of_the_railway(site: Site, state: State, logged: Logged) -> bool:
    return corporation_of(state, site.ids(logged, "shares")[0]).id == _railway(state.rules)


@reads("buy_shares", BuyShare, game=_forms_from_debtors, when=_is_of_the_railway)
def buy_shares(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The exchange leaves the lowest numbers unsold. One that completes a presidency stays put."""
    railway, certificates = state.corporations[_railway(state.rules)], site.memory(Certificates)
    certificates.issued.update(f"{railway.id}_{n}" for n in _NUMBERS[_FORMED_WITH.get(state) :])
    for certificate in site.ids(logged, "shares"):
        kept, before = holdings.count(railway, BANK), set(certificates.issued)
        source = certificates.take(railway, certificate)
        yield BuyShare(site.actor(state, logged), railway.id, source)
        if holdings.count(railway, BANK) < kept:
            certificates.issued = before


@frozen
class _Bookkeeping:
    """On the site, any closure on the market puts the certificate limit back to where it began."""

    @on("closed", "nationalised")
    def note(self, state: State, event: Event) -> None:
        _RESET.set(state, event.trigger == "closed")
        if event.other:
            _FORMED_WITH.set(state, state.corporations[event.other].unsold)

    @CERTIFICATE_LIMIT.answered
    def limit(self, state: State, player: Account, usual: int | None) -> int | None:
        return state.rules.shares.certificate_limit if _RESET.get(state) else usual


@adapts_rules(game=_forms_from_debtors)
def keep_the_sites_books(rules: GameRules) -> GameRules:
    return replace(rules, mechanics=(*rules.mechanics, _Bookkeeping()))
