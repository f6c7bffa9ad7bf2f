"""Giving up a minor in a stock turn: for a share, or to start a corporation."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import shares, stations
from rules18xx.engine.game.actions import IPO, Action, Par, PlaceStation, SellShares
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.rounds import ACTED, Step
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.game.trains import DiscardTrains
from rules18xx.engine.mechanics.companies.minor_exchange.terms import (
    RULE,
    ExchangeMinor,
    ReplaceStation,
    Terms,
    absorb,
    minors_of,
    take_share,
)

FOUNDING = "founding_minor"


@frozen
class Exchanging(Move[ExchangeMinor]):
    """The turn's purchase. With `only_new`, the corporation must not have operated yet."""

    handles = (ExchangeMinor,)
    steps = ("trade_shares",)
    terms: Terms
    only_new: bool

    def candidates(self, state: State) -> Iterator[ExchangeMinor]:
        player = state.cursor.actor
        for corporation in state.corporations.values():
            if corporation.space and corporation.unsold and not self._is_too_old(corporation):
                for minor in minors_of(state, player):
                    yield ExchangeMinor(player, minor.id, corporation.id)

    def _is_too_old(self, corporation: Corporation) -> bool:
        return self.only_new and corporation.turns > 0

    def objections(self, state: State, action: ExchangeMinor) -> Iterator[RuleError]:
        corporation = state.corporation(action.corporation)
        if not all(isinstance(trade, SellShares) for trade in shares.TRADES.get(state)):
            yield RuleError("buys_per_turn", f"{action.by} has made this turn's purchase")
        if action.source != IPO:
            yield RuleError(RULE, "in a stock round a minor is exchanged only for an unsold share")
        if self._is_too_old(corporation):
            yield RuleError(RULE, f"{corporation.id} has operated, and takes no minor now")
        if (action.by, corporation.id) in shares.SOLD.get(state):
            yield RuleError("rebuy", f"{action.by} has sold {corporation.id} in this round")
        yield from self.terms.objections(state, action)
        yield from shares.objections_to_holding(state, action.by, corporation, 1, "exchange")

    def perform(self, state: State, action: ExchangeMinor) -> None:
        take_share(state, action)
        state.interrupt(DiscardTrains(state.rules.discards_to_pool))
        state.interrupt(ReplaceStation(action.corporation, action.minor))
        shares.TRADES.set(state, (*shares.TRADES.get(state), action))
        ACTED.set(state, True)


@frozen
class Founding:
    """`until` this moment, whoever starts a corporation gives up a minor to it."""

    until: Moment

    @objects_to(Par)
    def check(self, state: State, par: Par) -> Iterator[RuleError]:
        if self.until.reached(state):
            return
        if not minors_of(state, par.by):
            yield RuleError(RULE, f"before {self.until}, it takes a minor to start a corporation")
        limit = shares.certificate_limit(state, par.by)
        if limit is not None and shares.certificates(state, par.by) + 2 > limit:
            yield RuleError("certificate_limit", f"{par.by} has no room for both certificates")

    @stations.HOME_CHOICE.answered
    def offer(self, state: State, company: Corporation, usual: Step | None) -> Step | None:
        if self.until.reached(state) or not (company.kind.priced and company.president):
            return usual
        return ChooseMinor(company.president, company.id)


@frozen
class ChooseMinor(Step):
    """A new president gives up a minor for a share, and its city becomes the home."""

    name = FOUNDING
    handles = (ExchangeMinor, PlaceStation)
    player: str
    corporation: str

    def waiting(self, state: State) -> str | None:
        return self.player if minors_of(state, self.player) else None

    def actions(self, state: State) -> Iterator[Action]:
        for minor in minors_of(state, self.player):
            yield ExchangeMinor(self.player, minor.id, self.corporation)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError(FOUNDING, f"{self.player} must give up a minor to {self.corporation}")

    def apply(self, state: State, action: Action) -> None:
        corporation = state.corporations[self.corporation]
        if isinstance(action, PlaceStation):
            # Only a referee's waiver gives it a home without a minor.
            home = action.hex, action.stop
            state.enforce(self.objections_to_pass(state))
            state.enforce(stations.objections_to_space(state, corporation.id, home))
            stations.place(state, corporation, home, 0, RULE)
        elif isinstance(action, ExchangeMinor) and action in self.actions(state):
            home = state.layout.stations(action.minor)[0]
            take_share(state, action)
            absorb(state, corporation, action.minor, home)
        else:
            raise next(self.objections_to_pass(state))
        corporation.charter = replace(corporation.charter, home=home[0])
        self.finish(state)
