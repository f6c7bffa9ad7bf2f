"""Effects that hand out shares, or take them out of the game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, holdings, privates, shares
from rules18xx.engine.game.actions import BANK, IPO, POOL, Action, Exchange, Par
from rules18xx.engine.game.market import objections_to_price, par_spaces
from rules18xx.engine.game.powers import Effect, Event, Held
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import State, allowed


@frozen
class GiveShare(Effect):
    """The owner takes one unsold share, free."""

    corporation: str

    def happen(self, state: State, held: Held, event: Event) -> None:
        corporation = state.corporations.get(self.corporation)
        if held.owner in state.players and corporation and shares.on_offer(corporation, IPO):
            state.say(held.power.rule, f"{held.owner} receives a share of {corporation.id}")
            holdings.transfer(state, corporation, IPO, held.owner, 1)


@frozen
class GivePresidency(Effect):
    """The owner starts a corporation, free: the one named, or else one drawn at set-up.

    `percent` overrides the size of its president's certificate.
    """

    corporation: str | None = None
    percent: int | None = None

    def prepare(self, state: State, held: Held) -> None:
        if held.private is not None:
            tied = self.corporation or state.shuffled("presidency", state.corporations)[0]
            held.private.tied = tied
            if self.percent is not None:
                corporation = state.corporations[tied]
                kind = replace(corporation.kind, president_shares=corporation.shares(self.percent))
                companies.convert(state, corporation, kind)

    def happen(self, state: State, held: Held, event: Event) -> None:
        if held.private and held.private.tied and held.owner in state.players:
            state.interrupt(ChoosePar(held.owner, held.private.tied))


@frozen
class ChoosePar(Step):
    """A player who has been given a presidency sets the par price."""

    name = "par"
    handles = (Par,)
    player: str
    corporation: str

    def waiting(self, state: State) -> str | None:
        corporation = state.corporations.get(self.corporation)
        return self.player if corporation and not corporation.started else None

    def actions(self, state: State) -> Iterator[Action]:
        return (Par(self.player, self.corporation, price) for price in par_spaces(state))

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError("starting_price", f"{self.player} must price {self.corporation}")

    def apply(self, state: State, action: Action) -> None:
        if not isinstance(action, Par) or action.corporation != self.corporation:
            raise next(self.objections_to_pass(state))
        state.enforce(objections_to_price(state, action.price))
        price = state.rules.money(action.price)
        state.say("starting_price", f"{self.player} starts {self.corporation} at {price}")
        space = state.rules.market.pars[action.price]
        companies.start(state, self.player, state.corporations[self.corporation], space)


@frozen
class ExchangeForShare(Effect):
    """The owner hands in the private for one share, even before the corporation has a price."""

    handles = (Exchange,)
    corporation: str
    sources: tuple[str, ...] = (IPO,)

    def actions(self, state: State, held: Held) -> Iterator[Action]:
        if held.private and held.owner in state.players and self.corporation in state.corporations:
            for source in self.sources:
                exchange = Exchange(held.owner, held.private.id, self.corporation, source)
                if allowed(self._objections(state, exchange)):
                    yield exchange

    def _objections(self, state: State, exchange: Exchange) -> Iterator[RuleError]:
        corporation = state.corporation(exchange.corporation)
        if corporation.id != self.corporation or exchange.source not in self.sources:
            wanted = f"{self.corporation} from the {' or '.join(self.sources)}"
            yield RuleError("privates", f"{exchange.private} is exchanged for a share of {wanted}")
        if exchange.by not in state.players:
            yield RuleError("privates", "only a player can hold a share")
        if not shares.on_offer(corporation, exchange.source):
            yield RuleError("shares", f"no share of {corporation.id} is in the {exchange.source}")
        yield from shares.objections_to_holding(state, exchange.by, corporation, 1, "exchange")

    def use(self, state: State, held: Held, action: Action) -> None:
        assert isinstance(action, Exchange)
        state.enforce(self._objections(state, action))
        corporation = state.corporations[action.corporation]
        why = f"{action.by} exchanges it for a share of {corporation.id}"
        privates.close(state, state.privates[action.private], held.power.rule, why)
        holdings.transfer(state, corporation, action.source, action.by, 1)


@frozen
class RetirePoolShare(Effect):
    """One pool share of the corporation concerned leaves the game."""

    def happen(self, state: State, held: Held, event: Event) -> None:
        corporation = state.corporations.get(event.corporation or "")
        if corporation and corporation.pool:
            holdings.transfer(state, corporation, POOL, BANK, 1)
            state.say(held.power.rule, f"A pool share of {corporation.id} leaves the game")
