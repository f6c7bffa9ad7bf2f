"""Privates changing hands, paying and closing, and the standing effects that protect them."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.powers import Effect, Event, Held, fire
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Account, Private, State, allowed


@frozen
class NotForSale(Effect):
    """The private's owner may not sell it."""


@frozen
class StayOpen(Effect):
    """The private survives the closing of all privates."""


def has(state: State, private: Private, kind: type[Effect]) -> bool:
    """Whether a standing effect of this private is in force."""
    for power in private.powers:
        if isinstance(power.effect, kind) and power.condition.holds(
            state, Held(power, private), None
        ):
            return True
    return False


def pay_income(state: State) -> None:
    """Each private that has an owner pays it."""
    for private in state.privates.values():
        if private.owner is not None and private.income:
            income = state.rules.money(private.income)
            state.say("privates", f"{private.id} pays {private.owner} {income}")
            state.pay(state.bank, state.account(private.owner), private.income)


def award(state: State, private: Private, player: str, price: int, rule: str, why: str) -> None:
    """Sells a private from the bank to its first owner."""
    state.say(rule, f"{player} takes {private.id} for {state.rules.money(price)}: {why}")
    state.pay(state.players[player], state.bank, price)
    private.owner = player
    fire(state, Event("first_bought", player=player, private=private.id))


def objections_to_resale(
    state: State, private: Private, buyer: Account, price: int
) -> Iterator[RuleError]:
    """Why a private may not be bought from its owner, whatever the title's price range."""
    if private.owner not in state.players or private.owner == buyer.id:
        yield RuleError("privates", f"{private.id} does not belong to a player who could sell it")
    if has(state, private, NotForSale):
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
        fire(state, Event("sold_to_corporation", buyer.id, seller.id, private=private.id))


def close(state: State, private: Private, rule: str, why: str) -> None:
    """Takes a private out of the game."""
    del state.privates[private.id]
    state.say(rule, f"{private.id} closes: {why}")


@frozen
class BuyIn:
    """When corporations may buy privates, and for what percentages of face value."""

    start: Moment | None
    until: Moment | None
    min_percent: int
    max_percent: int

    def is_open(self, state: State) -> bool:
        started = self.start is None or self.start.reached(state)
        return started and not (self.until and self.until.reached(state))

    def prices(self, private: Private) -> tuple[int, int]:
        """The least and the most that may be paid."""
        face = private.card.price
        return max(1, -(-face * self.min_percent // 100)), face * self.max_percent // 100

    def buyable(self, state: State) -> Iterator[Private]:
        """The privates that the operating corporation could buy now."""
        if state.privates and self.is_open(state):
            buyer = state.operating
            for private in state.privates.values():
                least, most = self.prices(private)
                for_sale = private.owner in state.players and least <= most
                if for_sale and allowed(objections_to_resale(state, private, buyer, least)):
                    yield private
