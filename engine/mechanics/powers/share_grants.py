"""Effects that hand out shares, or take them out of the game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, holdings, privates, shares
from rules18xx.engine.game.actions import BANK, IPO, POOL, Action, Exchange, Par
from rules18xx.engine.game.market import objections_to_price, par_spaces
from rules18xx.engine.game.powers import Effect, Event, Held
from rules18xx.engine.game.queries import other_objections
from rules18xx.engine.game.rounds import ACTED, Step
from rules18xx.engine.game.state import State, allowed


@frozen
class GiveShare(Effect):
    """The owner takes one unsold share, free: of the corporation named, or else of one drawn.

    A draw `among` some is the private's own; without them it is the draw for a presidency.
    With `reserved`, it is the reserved certificate of that percentage.
    """

    corporation: str | None = None
    among: tuple[str, ...] = ()
    reserved: int | None = None

    @property
    def draw(self) -> str:
        return "private_share" if self.among else "presidency"

    def prepare(self, state: State, held: Held) -> None:
        if held.private is not None and self.corporation is None:
            held.private.tied = state.shuffled(self.draw, self.among or state.corporations)[0]

    def happen(self, state: State, held: Held, event: Event) -> None:
        tied = held.private.tied if held.private else None
        corporation = state.corporations.get(self.corporation or tied or "")
        if held.owner not in state.players or corporation is None:
            return
        if self.reserved:
            count = corporation.shares(self.reserved)
            if 0 < count <= holdings.count(corporation, holdings.RESERVED):
                gift = f"the reserved {self.reserved}% of {corporation.id}"
                state.say(held.power.rule, f"{held.owner} receives {gift}")
                holdings.transfer(state, corporation, holdings.RESERVED, held.owner, count)
        elif shares.on_offer(corporation, IPO):
            state.say(held.power.rule, f"{held.owner} receives a share of {corporation.id}")
            holdings.transfer(state, corporation, IPO, held.owner, corporation.kind.parts)


@frozen
class GivePresidency(Effect):
    """The owner starts a corporation, free: the one named, or else one drawn at set-up.

    `percent` overrides the size of its president's certificate. If it is `funded`, the bank pays
    the corporation par for every share that players hold once the price is set.
    """

    corporation: str | None = None
    percent: int | None = None
    funded: bool = False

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
            state.interrupt(ChoosePar(held.owner, held.private.tied, self.funded))


@frozen
class ChoosePar(Step):
    """A player who has been given a presidency sets the par price."""

    name = "par"
    handles = (Par,)
    player: str
    corporation: str
    funded: bool = False

    def waiting(self, state: State) -> str | None:
        return self.player if self._is_unstarted(state) and any(self.actions(state)) else None

    def _is_unstarted(self, state: State) -> bool:
        corporation = state.corporations.get(self.corporation)
        return corporation is not None and not corporation.started

    def lapse(self, state: State) -> None:
        if self._is_unstarted(state):
            message = f"{self.corporation} may not be started now, so {self.player} does not get it"
            state.say("privates", message)

    def actions(self, state: State) -> Iterator[Action]:
        corporation = state.corporations[self.corporation]
        prices = par_spaces(state, corporation) if corporation.kind.priced else ()
        pars = (Par(self.player, self.corporation, price) for price in prices)
        return (par for par in pars if allowed(other_objections(state, par)))

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError("starting_price", f"{self.player} must price {self.corporation}")

    def apply(self, state: State, action: Action) -> None:
        if not isinstance(action, Par) or action.corporation != self.corporation:
            raise next(self.objections_to_pass(state))
        corporation = state.corporations[self.corporation]
        state.enforce(objections_to_price(state, action.price, corporation))
        price = state.rules.money(action.price)
        state.say("starting_price", f"{self.player} starts {self.corporation} at {price}")
        space = state.rules.market.pars_of(corporation)[action.price]
        if self.funded:
            given = sum(corporation.held.values()) + corporation.kind.president_shares
            state.pay(state.bank, corporation, given * action.price // corporation.kind.parts)
            state.say("privates", f"The bank pays {corporation.id} {price} for each share given")
        companies.start(state, self.player, corporation, space)


@frozen
class ExchangeForShare(Effect):
    """The owner hands in the private for one share, even before the corporation has a price.

    With no `corporation`, any will do, if it has a station on any hex named in `station_on`.
    A `purchase` is the whole of the owner's stock turn.
    """

    handles = (Exchange,)
    corporation: str | None = None
    sources: tuple[str, ...] = (IPO,)
    station_on: str | None = None
    purchase: bool = False

    def _offered(self, state: State) -> list[str]:
        names = [self.corporation] if self.corporation else state.corporations
        return [
            name
            for name in names
            if name in state.corporations
            and self.station_on in (None, *(where for where, _ in state.layout.stations(name)))
        ]

    def actions(self, state: State, held: Held) -> Iterator[Action]:
        if held.private and held.owner in state.players:
            for name, source in product(self._offered(state), self.sources):
                exchange = Exchange(held.owner, held.private.id, name, source)
                if allowed(self._objections(state, exchange)):
                    yield exchange

    def _objections(self, state: State, exchange: Exchange) -> Iterator[RuleError]:
        corporation = state.corporation(exchange.corporation)
        if self.purchase and (state.cursor.actor != exchange.by or shares.TRADES.get(state)):
            yield RuleError("buys_per_turn", f"{exchange.private} takes its owner's whole turn")
        if corporation.id not in self._offered(state) or exchange.source not in self.sources:
            where = f" with a station on {self.station_on}" if self.station_on else ""
            wanted = (
                f"{self.corporation or 'a corporation'}{where} from the {' or '.join(self.sources)}"
            )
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
        holdings.transfer(state, corporation, action.source, action.by, corporation.kind.parts)
        if self.purchase:
            shares.TRADES.set(state, (action,))
            ACTED.set(state, True)


@frozen
class RetirePoolShare(Effect):
    """One pool share of the corporation concerned leaves the game."""

    def happen(self, state: State, held: Held, event: Event) -> None:
        corporation = state.corporations.get(event.corporation or "")
        if corporation and corporation.pool:
            holdings.transfer(state, corporation, POOL, BANK, 1)
            state.say(held.power.rule, f"A pool share of {corporation.id} leaves the game")
