"""Companies that fail are nationalised: their prices fall, and the bank pays their holders off."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, lending, market, stations
from rules18xx.engine.game.actions import Action, Choose
from rules18xx.engine.game.nationals import RULE, National, PaidOff
from rules18xx.engine.game.order import by_market
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Corporation, State

NATIONALISE = "nationalise"
MINOR = "minor"


@frozen
class Failures:
    """The first train of a type in `reviews_on` takes the trainless minors, and asks the majors.

    That of `minors_on` takes every minor, and that of `privates_on` every private.
    """

    national: National
    drop: int
    drop_per_loan: int
    paid: PaidOff
    takes_trainless: bool
    reviews_on: tuple[str, ...]
    minors_on: str | None
    privates_on: str | None

    def nationalise(self, state: State, company: Corporation, why: str) -> None:
        """A minor is gone for good, and any other company may be started afresh."""
        name = company.id
        state.say(RULE, f"{name} is nationalised: {why}")
        if loans := lending.terms(state):
            loans.repay_from_cash(state, company)
        if steps := self.drop + self.drop_per_loan * lending.held(state, name):
            market.move(state, company, "left", steps, RULE, "it is nationalised")
        if name not in state.corporations:
            return
        self.national.take_stations(state, company)
        self.national.take_over(state, [company], self.paid)
        if company.kind.name != MINOR:
            companies.reopen(state, name)

    def _going(self, state: State) -> list[Corporation]:
        going = (c for c in state.corporations.values() if c.floated and c.id != self.national.id)
        return by_market(going)

    @on("defaulted")
    def take_defaulter(self, state: State, event: Event) -> None:
        if company := state.corporations.get(event.corporation or ""):
            self.nationalise(state, company, "it cannot pay its interest")

    @on("step_ends")
    def take_trainless(self, state: State, event: Event) -> None:
        if event.other == "trains" and self.takes_trainless:
            company = state.corporations.get(event.corporation or "")
            if company and not company.trains and company in self._going(state):
                self.nationalise(state, company, "it has no train")

    @on("first_train")
    def review(self, state: State, event: Event) -> None:
        arrived = f"the first {event.train}-train has arrived"
        if event.train == self.privates_on:
            self._buy_privates(state)
        for company in self._going(state) if event.train == self.minors_on else ():
            if company.kind.name == MINOR:
                self.nationalise(state, company, arrived)
        for company in self._going(state) if event.train in self.reviews_on else ():
            if company.trains or not company.turns:
                continue
            if company.kind.name == MINOR:
                self.nationalise(state, company, f"it has no train, and {arrived}")
            else:
                state.interrupt(GiveUp(company.id, self))

    def _buy_privates(self, state: State) -> None:
        for private in state.privates.values():
            if private.owner not in (None, self.national.id):
                owner, price = state.account(private.owner or ""), private.card.price
                terms = f"the bank pays {owner.id} {state.rules.money(price)}"
                state.say(RULE, f"{self.national.id} takes {private.id}: {terms}")
                state.pay(state.bank, owner, price)
                private.owner = self.national.id


@frozen
class GiveUp(Step):
    """A major that has been left with no train may be nationalised at once, or play on."""

    name = "offer_nationalisation"
    handles = (Choose,)
    corporation: str
    failures: Failures

    def waiting(self, state: State) -> str | None:
        company = state.corporations.get(self.corporation)
        return self.corporation if company and company.floated else None

    def actions(self, state: State) -> Iterator[Action]:
        yield Choose(self.corporation, NATIONALISE)

    def apply(self, state: State, action: Action) -> None:
        if action not in self.actions(state):
            raise RuleError(RULE, f'{self.corporation} may choose "{NATIONALISE}", or pass')
        self.finish(state)
        company = state.corporations[self.corporation]
        self.failures.nationalise(state, company, "it has no train, and its president so chooses")


@frozen
class StationWithTile:
    """The national railway gets a station on this tile as it is laid."""

    national: National
    tile: str

    @on("tile_laid")
    def place(self, state: State, event: Event) -> None:
        name, layout = event.hex or "", state.layout
        if layout.tile(name).name == self.tile and self.national.has_station_for(state, name):
            stops = ((name, city) for city in stations.cities(state, name))
            if stop := next((each for each in stops if layout.vacancies(each) > 0), None):
                self.national.place(state, stop)
