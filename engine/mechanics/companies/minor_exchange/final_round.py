"""The round in which every minor that is left is exchanged or closed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, shares
from rules18xx.engine.game.actions import IPO, POOL, Action, Pass
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Corporation, Note, State
from rules18xx.engine.mechanics.companies.minor_exchange.terms import (
    RULE,
    ExchangeMinor,
    ReplaceStation,
    Terms,
    minors_of,
    take_share,
)

FINAL = "final_exchange"
_FIRST_BUYERS = Note[Mapping[str, str]]("game", "first_buyers", {})
"""By type of train, the player whose company bought the first."""


@frozen
class MinorOwners:
    """Clockwise until no minor is left, from whoever bought the train that brought the round."""

    def next(self, state: State) -> str | None:
        if state.cursor.actor:
            seats = state.seats_after(state.cursor.actor)
        else:
            train = state.rules.sequence.slots[state.cursor.slot].from_train
            seats = state.seats_from(_FIRST_BUYERS.get(state).get(train or "", state.priority))
        return next((player for player in seats if minors_of(state, player)), None)


def _source(corporation: Corporation) -> str | None:
    return next((each for each in (IPO, POOL) if shares.on_offer(corporation, each)), None)


@frozen
class FinalExchange(Step):
    """A player exchanges one minor for a share, or passes and so closes all of theirs."""

    name = FINAL
    handles = (ExchangeMinor,)
    terms: Terms

    @on("first_train")
    def note_buyer(self, state: State, event: Event) -> None:
        buyer = state.corporations.get(state.cursor.actor)
        if buyer and buyer.president and event.train:
            _FIRST_BUYERS.set(state, {**_FIRST_BUYERS.get(state), event.train: buyer.president})

    def waiting(self, state: State) -> str | None:
        return None if shares.TRADES.get(state) else state.cursor.actor

    def actions(self, state: State) -> Iterator[Action]:
        player = state.cursor.actor
        for minor in minors_of(state, player):
            for corporation in self.terms.partners(state, minor):
                if source := _source(corporation):
                    yield ExchangeMinor(player, minor.id, corporation.id, source)

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, ExchangeMinor)
        state.enforce(self.terms.objections(state, action))
        if action.source != _source(state.corporations[action.corporation]):
            raise RuleError(RULE, f"{action.corporation} has a share of its own to give")
        if shares.TRADES.get(state):
            state.enforce([RuleError(FINAL, f"{action.by} has exchanged this turn's minor")])
        take_share(state, action)
        if action.source == IPO:
            state.interrupt(ReplaceStation(action.corporation, action.minor))
        shares.TRADES.set(state, (action,))

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        """A minor may be offered to a corporation that has no share left, and then gets nothing."""
        for minor in minors_of(state, state.cursor.actor):
            partners = self.terms.partners(state, minor)
            if partners and all(map(_source, partners)):
                yield RuleError(FINAL, f"{minor.id} can be exchanged, and so must be")

    def decline(self, state: State, action: Pass) -> None:
        for minor in minors_of(state, action.by):
            companies.close(state, minor, RULE)
        self.finish(state)
