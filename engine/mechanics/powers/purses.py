"""Privates with money of their own, which their owners cannot spend."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import holdings, shares
from rules18xx.engine.game.actions import IPO, POOL, Action, BuyShare, SellShares
from rules18xx.engine.game.facts import GAME_FACTS, Facts
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.powers import Effect, Event, Held, note_use, on
from rules18xx.engine.game.queries import other_objections
from rules18xx.engine.game.rounds import ACTED
from rules18xx.engine.game.shares import SOLD, TRADES, WORTH
from rules18xx.engine.game.state import Account, Note, State, allowed

RULE = "privates"
PURSES = Note[Mapping[str, int]]("game", "purses", {})
_BOUGHT = Note("round", "sheltered_shares", frozenset[str]())


@frozen
class ShelterShare(Action):
    """Buys a share that belongs to the `private`, as the turn's purchase."""

    name = "shelter_share"
    private: str
    corporation: str
    source: str = IPO

    @property
    def uses_power(self) -> bool:
        return True


def _fill(state: State, private: str, payer: Account, amount: int) -> None:
    """Pays into a purse, or with a negative amount out of it."""
    purse = Account(private, PURSES.get(state).get(private, 0))
    state.pay(payer, purse, amount)
    PURSES.set(state, {**PURSES.get(state), private: purse.cash})


def _held(state: State, private: str) -> dict[str, int]:
    held = ((c.id, c.elsewhere.get(private)) for c in state.corporations.values())
    return {name: count for name, count in held if count}


@frozen
class Purses:
    """A company that takes a private gets its purse, and the bank gets that of one that closes."""

    @on("sold_to_corporation", "private_closed")
    def empty(self, state: State, event: Event) -> None:
        if amount := PURSES.get(state).get(private := event.private or ""):
            taker = state.corporations.get(event.corporation or "") or state.bank
            state.say(RULE, f"The {state.rules.money(amount)} on {private} goes to {taker.id}")
            _fill(state, private, taker, -amount)

    @on("paid_out")
    def collect(self, state: State, event: Event) -> None:
        company = state.corporations[event.corporation or ""]
        for holder, count in company.elsewhere.items():
            if count and holder in state.privates and holder not in state.corporations:
                amount = event.amount * count // company.kind.shares
                state.say(RULE, f"{holder} collects {state.rules.money(amount)} for its share")
                _fill(state, holder, state.bank, amount)

    @GAME_FACTS.answered
    def tell(self, state: State, _: None, facts: Facts) -> Facts:
        return facts | {"purses": dict.fromkeys(state.rules.privates, 0) | dict(PURSES.get(state))}


@frozen
class FillPurse(Effect):
    """The bank pays `amount`, or what `by_phase` gives, onto the private."""

    amount: int = 0
    by_phase: tuple[tuple[str, int], ...] = ()

    def parts(self) -> Iterable[object]:
        return (Purses(),)

    def happen(self, state: State, held: Held, event: Event) -> None:
        if held.owner and (amount := dict(self.by_phase).get(state.phase.id, self.amount)):
            state.say(RULE, f"{held.bearer} collects {state.rules.money(amount)}")
            _fill(state, held.bearer, state.bank, amount)


@frozen
class ShareShelter(Effect):
    """The owner buys the private a share. It, and its dividends, count only in the final score.

    With `reinvests`, the purse may buy one of another company in each later stock round.
    """

    handles = (ShelterShare,)
    reinvests: bool = False

    def parts(self) -> Iterable[object]:
        return (Purses(),)

    def actions(self, state: State, held: Held) -> Iterator[Action]:
        if held.owner == state.cursor.actor and (self.reinvests or not _held(state, held.bearer)):
            for company in state.corporations.values():
                for source in (IPO, POOL) if company.started else ():
                    buy = ShelterShare(state.cursor.actor, held.bearer, company.id, source)
                    if allowed(self._objections(state, buy)):
                        yield buy

    def _objections(self, state: State, buy: ShelterShare) -> Iterator[RuleError]:
        company, own = state.corporation(buy.corporation), _held(state, buy.private)
        if buy.by != state.cursor.actor or buy.by not in state.players or state.interrupts:
            yield RuleError("turn", f"{buy.private} buys only in its owner's stock turn")
        if company.space is None or not shares.on_offer(company, buy.source):
            yield RuleError("shares", f"no share of {company.id} is on sale in the {buy.source}")
        if (own and not self.reinvests) or company.id in own or buy.private in _BOUGHT.get(state):
            yield RuleError(RULE, f"{buy.private} may buy no further share of {company.id} now")
        if not all(isinstance(trade, SellShares) for trade in TRADES.get(state)):
            yield RuleError("buys_per_turn", f"{buy.by} has made this turn's purchase")
        if (buy.by, company.id) in SOLD.get(state):
            yield RuleError("rebuy", f"{buy.by} has sold {company.id} in this round")
        if own:
            purse = Account(buy.private, PURSES.get(state).get(buy.private, 0))
            yield from state.objections_to_cost(purse, company.value(1))
        else:
            yield from shares.objections_to_spending(state, buy.by, company.value(1))
        yield from current_step(state).objections_to_pass(state)
        yield from other_objections(state, BuyShare(buy.by, company.id, buy.source))

    def use(self, state: State, held: Held, action: Action) -> None:
        assert isinstance(action, ShelterShare)
        state.enforce(self._objections(state, action))
        company, private = state.corporations[action.corporation], action.private
        is_own = action.source == IPO and company.kind.incremental
        seller, price = company if is_own else state.bank, company.value(1)
        state.say(RULE, f"{private} buys a share of {company.id} for {state.rules.money(price)}")
        if _held(state, private):
            _fill(state, private, seller, -price)
        else:
            state.pay(state.players[action.by], seller, price)
        holdings.transfer(state, company, action.source, private, 1)
        _BOUGHT.set(state, _BOUGHT.get(state) | {private})
        TRADES.set(state, (*TRADES.get(state), action))
        ACTED.set(state, True)
        note_use(state, held)

    @WORTH.by_power
    def worth(self, state: State, held: Held, player: Account, worth: int) -> int:
        own = _held(state, held.bearer).items()
        invested = sum(state.corporations[name].value(count) for name, count in own)
        return worth + invested + PURSES.get(state).get(held.bearer, 0)
