"""Privates changing hands, paying and closing, and the standing effects that protect them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, TypeVar

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.powers import Effect, Event, Held, fire
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Account, Corporation, Note, Private, State, allowed

E = TypeVar("E", bound=Effect)
_SELLERS = Note[frozenset[str]]("round", "private_sellers", frozenset())
REMOVED = Note[tuple[str, ...]]("game", "removed_privates", ())
"""The privates that were left out at set-up."""


@frozen
class NotForSale(Effect):
    """The private's owner may not sell it, or not `to` one sort of buyer."""

    to: Literal["anyone", "players", "companies"] = "anyone"


@frozen
class SaleTerms(Effect):
    """These companies, or all, may buy the private whatever the phase, in their own price range.

    A price left out is the title's. With `only`, no other company may buy it.
    """

    least: int | None = None
    most: int | None = None
    buyers: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    only: bool = False

    def admits(self, buyer: Corporation) -> bool:
        is_named = not self.buyers or buyer.id in self.buyers
        return is_named and (not self.kinds or buyer.kind.name in self.kinds)


@frozen
class StayOpen(Effect):
    """The private survives the closing of all privates."""


def standing(state: State, private: Private, kind: type[E]) -> list[E]:
    """The standing effects of this sort that the private has in force."""
    return [
        power.effect
        for power in private.powers
        if isinstance(power.effect, kind) and Held(power, private).is_ready(state)
    ]


def has(state: State, private: Private, kind: type[Effect]) -> bool:
    """Whether a standing effect of this private is in force."""
    return bool(standing(state, private, kind))


def in_game(state: State) -> list[str]:
    """The privates that the game began with, in order, be they open or closed."""
    return [name for name in state.rules.privates if name not in REMOVED.get(state)]


def pay_income(state: State) -> None:
    """Each private that has an owner pays it."""
    for private in state.privates.values():
        if private.owner is not None and private.income:
            income = state.rules.money(private.income)
            state.say("privates", f"{private.id} pays {private.owner} {income}")
            state.pay(state.bank, state.account(private.owner), private.income)
            if "private_paid" in state.rules.hooks:
                fire(state, Event("private_paid", player=private.owner, private=private.id))


def award(state: State, private: Private, player: str, price: int, rule: str, why: str) -> None:
    """Sells a private from the bank to its first owner."""
    state.say(rule, f"{player} takes {private.id} for {state.rules.money(price)}: {why}")
    state.pay(state.players[player], state.bank, price)
    private.owner = player
    fire(state, Event("first_bought", player=player, private=private.id))
    fire(state, Event("private_awarded", player=player, private=private.id, amount=price))


def objections_to_resale(
    state: State, private: Private, buyer: Account, price: int
) -> Iterator[RuleError]:
    """Why a private may not be bought from its owner, whatever the title's price range."""
    if private.owner not in state.players or private.owner == buyer.id:
        yield RuleError("privates", f"{private.id} does not belong to a player who could sell it")
    sort = "players" if buyer.id in state.players else "companies"
    if any(ban.to in ("anyone", sort) for ban in standing(state, private, NotForSale)):
        yield RuleError("privates", f"{private.id} may not be sold")
    yield from state.objections_to_cost(buyer, price)


def resell(state: State, private: Private, buyer: Account, price: int, rule: str) -> None:
    """Sells a private from the player who owns it to another player or a corporation."""
    seller = state.players[private.owner or ""]
    money = state.rules.money(price)
    state.say(rule, f"{buyer.id} buys {private.id} from {seller.id} for {money}")
    state.pay(buyer, seller, price)
    private.owner = buyer.id
    if buyer.id in state.corporations:
        _SELLERS.set(state, _SELLERS.get(state) | {seller.id})
        sale = Event("sold_to_corporation", buyer.id, seller.id, private=private.id, amount=price)
        fire(state, sale)
    else:
        fire(state, Event("sold_to_player", player=buyer.id, private=private.id))


def close(state: State, private: Private, rule: str, why: str) -> None:
    """Takes a private out of the game."""
    del state.privates[private.id]
    state.say(rule, f"{private.id} closes: {why}")
    if company := state.corporations.get(private.owner or ""):
        company.powers += tuple(power for power in private.powers if power.outlives)
    fire(state, Event("private_closed", private=private.id))


@frozen
class BuyIn:
    """When corporations may buy privates, and for what percentages of face value.

    With `first_round_sale`, the first operating round has a sale of its own, at face value: before
    `start`, one private for each buyer and from each seller.
    """

    start: Moment | None
    until: Moment | None
    min_percent: int
    max_percent: int
    first_round_sale: bool = False

    def is_open(self, state: State) -> bool:
        started = self.start is None or self.start.reached(state)
        return started and not (self.until and self.until.reached(state))

    def prices(self, state: State, private: Private) -> tuple[int, int] | None:
        """The least and the most that the operating corporation may pay; None if it may not buy."""
        buyer, face, is_open = state.operating, private.card.price, self.is_open(state)
        if self.first_round_sale and state.operating_rounds == 1:
            has_one = any(each.owner == buyer.id for each in state.privates.values())
            is_barred = has_one or private.owner in _SELLERS.get(state)
            return (face, face) if is_open or not is_barred else None
        most = face * self.max_percent // 100
        least = max(min(1, self.max_percent), -(-face * self.min_percent // 100))
        has_terms = SaleTerms in state.rules.effects
        for terms in standing(state, private, SaleTerms) if has_terms else ():
            if terms.admits(buyer):
                least = least if terms.least is None else terms.least
                return least, most if terms.most is None else terms.most
            is_open = is_open and not terms.only
        return (least, most) if is_open else None

    def buyable(self, state: State) -> Iterator[Private]:
        """The privates that the operating corporation could buy now."""
        if state.privates and (
            self.first_round_sale or SaleTerms in state.rules.effects or self.is_open(state)
        ):
            for private in state.privates.values():
                if private.owner in state.players and (span := self.prices(state, private)):
                    objections = objections_to_resale(state, private, state.operating, span[0])
                    if span[0] <= span[1] and allowed(objections):
                        yield private
