"""Effects that hand out shares, change privates, export trains or end the game."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import privates, shares, trains
from rules18xx.engine.game.actions import IPO, Action, Exchange, Par
from rules18xx.engine.game.ending import Timing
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
            shares.take(state, held.owner, corporation, IPO, corporation.charter.share_percent)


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
                state.corporations[tied].president_percent = self.percent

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
        return self.player if corporation and corporation.president is None else None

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
        shares.start(state, self.player, state.corporations[self.corporation], space)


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
        percent = corporation.charter.share_percent
        yield from shares.objections_to_holding(state, exchange.by, corporation, percent)

    def use(self, state: State, held: Held, action: Action) -> None:
        assert isinstance(action, Exchange)
        state.enforce(self._objections(state, action))
        corporation = state.corporations[action.corporation]
        why = f"{action.by} exchanges it for a share of {corporation.id}"
        privates.close(state, state.privates[action.private], held.power.rule, why)
        shares.take(state, action.by, corporation, action.source, corporation.charter.share_percent)


@frozen
class RetirePoolShare(Effect):
    """One pool share of the corporation concerned leaves the game."""

    def happen(self, state: State, held: Held, event: Event) -> None:
        corporation = state.corporations.get(event.corporation or "")
        if corporation and corporation.pool:
            corporation.pool -= corporation.charter.share_percent
            corporation.retired += corporation.charter.share_percent
            state.say(held.power.rule, f"A pool share of {corporation.id} leaves the game")


@frozen
class Close(Effect):
    """The private closes."""

    def happen(self, state: State, held: Held, event: Event) -> None:
        if held.private is not None:
            privates.close(state, held.private, held.power.rule, _cause(state, event))


@frozen
class ClosePrivates(Effect):
    """Every private closes, but for those that stay open by their own power."""

    def happen(self, state: State, held: Held, event: Event) -> None:
        for private in list(state.privates.values()):
            if not privates.has(state, private, privates.StayOpen):
                privates.close(state, private, held.power.rule, _cause(state, event))


@frozen
class SetIncome(Effect):
    """The private's income changes."""

    income: int

    def happen(self, state: State, held: Held, event: Event) -> None:
        if held.private is not None:
            held.private.income = self.income
            change = f"{held.private.id} now pays {state.rules.money(self.income)}"
            state.say(held.power.rule, f"{change}: {_cause(state, event)}")


@frozen
class ExportTrain(Effect):
    """The next new train leaves the game as if bought, if it is among `trains` (None for any).

    Of a type in `all_of`, every unsold train goes at once.
    """

    trains: tuple[str, ...] | None = None
    all_of: tuple[str, ...] = ()

    def happen(self, state: State, held: Held, event: Event) -> None:
        train = trains.next_train(state)
        if train is None or (self.trains is not None and train not in self.trains):
            return
        for _ in range((state.depot[train] or 1) if train in self.all_of else 1):
            trains.draw(state, train)
            state.scrapped += (train,)
            state.say(held.power.rule, f"A {train}-train is exported")
        trains.introduce(state, train)


@frozen
class TriggerEnd(Effect):
    """Schedules the end of the game; `rounds` fixes the length of a last set not yet begun."""

    timing: Timing
    reason: str = "event"
    rounds: int | None = None

    def happen(self, state: State, held: Held, event: Event) -> None:
        state.rules.end.trigger(state, self.reason, held.power.rule, self.timing, self.rounds)


def _cause(state: State, event: Event) -> str:
    if event.trigger == "phase_starts":
        return f"phase {state.phase.id} has begun"
    if event.trigger == "first_train":
        return f"the first {event.train}-train has arrived"
    if event.trigger == "train_bought":
        return f"{event.corporation} has bought a train"
    return event.trigger.replace("_", " ")
