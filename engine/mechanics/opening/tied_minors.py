"""Companies with no share price that come with a private, and go wherever it goes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, holdings, privates, stations, trains
from rules18xx.engine.game.actions import BuyPrivate
from rules18xx.engine.game.powers import Effect, Event, Held, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.rounds import OPERATED
from rules18xx.engine.game.runs import RESTING
from rules18xx.engine.game.state import Corporation, State

_RULE = "privates"
_OUT_OF_THE_GAME = companies.Disposal(trains="removed")


@frozen
class GiveCompany(Effect):
    """The private's owner starts this company."""

    private: str
    corporation: str

    def parts(self) -> Iterable[object]:
        return (Tie(self.private, self.corporation),)

    def prepare(self, state: State, held: Held) -> None:
        state.privates[self.private].tied = self.corporation

    def happen(self, state: State, held: Held, event: Event) -> None:
        minor = state.corporations.get(self.corporation)
        if minor and not minor.started and held.owner in state.players:
            state.say(_RULE, f"{held.owner} receives the company {minor.id} with {self.private}")
            companies.start(state, held.owner, minor, None)


@frozen
class Tie:
    """Either closes with the other. A corporation that buys the private absorbs the company."""

    private: str
    corporation: str

    def _minor(self, state: State, private: str | None) -> Corporation | None:
        return state.corporations.get(self.corporation) if private == self.private else None

    @on("private_closed")
    def close_company(self, state: State, event: Event) -> None:
        if minor := self._minor(state, event.private):
            companies.close(state, minor, _RULE, _OUT_OF_THE_GAME)

    @on("closed")
    def close_private(self, state: State, event: Event) -> None:
        if event.corporation == self.corporation and self.private in state.privates:
            privates.close(state, state.privates[self.private], _RULE, "its company has closed")

    @on("phase_given")
    def has_folded(self, state: State, event: Event) -> None:
        """One that a scenario gives to nobody is gone, if its time to fold has come."""
        private, minor = state.privates.get(self.private), state.corporations.get(self.corporation)
        if private is None or private.owner or minor is None or minor.started:
            return
        folds = (Held(p, private) for p in private.powers if isinstance(p.effect, FoldCompany))
        if any(each.power.condition.from_phase and each.is_ready(state) for each in folds):
            privates.close(state, private, _RULE, "its company has folded")

    @on("sold_to_player")
    def hand_over(self, state: State, event: Event) -> None:
        if (minor := self._minor(state, event.private)) and minor.president and event.player:
            holdings.transfer(state, minor, minor.president, event.player, minor.kind.shares)

    @objects_to(BuyPrivate)
    def needs_room(self, state: State, action: BuyPrivate) -> Iterator[RuleError]:
        minor, buyer = self._minor(state, action.private), state.corporations.get(action.by)
        if minor and buyer and len(buyer.trains + minor.trains) > trains.limit(state, buyer):
            yield RuleError("phases", f"{buyer.id} has no room for the trains of {minor.id}")

    @on("sold_to_corporation")
    def absorb(self, state: State, event: Event) -> None:
        minor, buyer = self._minor(state, event.private), state.corporation(event.corporation or "")
        if minor is None:
            return
        state.say("acquisition", f"{buyer.id} takes over the cash and trains of {minor.id}")
        cities = state.layout.stations(minor.id)
        if minor.id in OPERATED.get(state):
            RESTING.set(state, (*RESTING.get(state), *((buyer.id, t) for t in minor.trains)))
        companies.absorb(state, buyer, [minor], lambda *_: None)
        for stop in cities:
            if stop not in state.layout.stations(buyer.id):
                stations.place(state, buyer, stop, 0, "acquisition", extra=True)


@frozen
class FoldCompany(Effect):
    """The private closes with its company, whose cash goes to `cash_to` or else to the bank."""

    cash_to: str | None = None

    def happen(self, state: State, held: Held, event: Event) -> None:
        if held.private is None:
            return
        minor = state.corporations.get(held.private.tied or "")
        if minor and (heir := state.corporations.get(self.cash_to or "")):
            cash = state.rules.money(minor.cash)
            state.say(held.power.rule, f"{heir.id} receives {cash} from {minor.id}")
            state.pay(minor, heir, minor.cash)
        privates.close(state, held.private, held.power.rule, "its company folds")
