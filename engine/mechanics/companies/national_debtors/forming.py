"""Loans fall due, and the companies that are not cleared of them become the national railway."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, growth, lending, trains
from rules18xx.engine.game.actions import Action, DiscardTrain, Par, Pass
from rules18xx.engine.game.growth import Merge, RemoveStation
from rules18xx.engine.game.nationals import RULE, National
from rules18xx.engine.game.order import CUTS_IN, by_market
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.rounds import OPERATED, Step
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.mechanics.companies.national_debtors.exchange import TwoForOne
from rules18xx.engine.mechanics.companies.national_debtors.running import is_permanent
from rules18xx.engine.words import a_train


@frozen
class CallInLoans:
    """The first of these trains makes every loan due."""

    national: National
    train: str
    exchange: TwoForOne

    @objects_to(Par)
    def is_not_started(self, state: State, par: Par) -> Iterator[RuleError]:
        if par.corporation == self.national.id:
            yield RuleError(RULE, f"{par.corporation} is formed from companies in debt")

    @on("first_train")
    def call_in(self, state: State, event: Event) -> None:
        terms = lending.terms(state)
        if event.train != self.train or terms is None:
            return
        state.say(RULE, f"The first {self.train}-train makes every loan due")
        for company in state.corporations.values():
            terms.repay_from_cash(state, company)
        buyer = state.corporations.get(state.cursor.actor)
        seats = tuple(state.seats_from((buyer and buyer.president) or state.priority))
        priced = (each.id for each in by_market(state.corporations.values()))
        order = dict.fromkeys((*OPERATED.get(state), state.cursor.actor, *priced))
        listed = [state.corporations[name] for name in order if name in state.corporations]
        debtors = tuple(c.id for player in seats for c in listed if c.president == player)
        state.interrupt(RepayOrJoin(self, terms.amount, seats, debtors))

    def form(self, state: State, parts: list[Corporation], seats: tuple[str, ...]) -> None:
        """`seats` is the order in which players are served."""
        name = self.national.id
        if not parts:
            state.say(RULE, f"No company joins {name}, which leaves the game")
            state.corporations.pop(name, None)
            return
        railway, begun = self.national.company(state), (*OPERATED.get(state), state.cursor.actor)
        homes = _join_stations(state, railway, parts)
        self.exchange.launch(state, railway, parts, seats)
        self.national.take_over(state, parts, lambda *_: None)
        if state.cursor.actor and not any(old.id in begun for old in parts):
            CUTS_IN.set(state, name)
        most = self.national.most_stations
        sequel = ThinStations(name, most and max(most, len(homes)), RULE, homes), ThinTrains(name)
        state.interrupts = (*sequel, *state.interrupts)


def _join_stations(state: State, railway: Corporation, parts: list[Corporation]) -> frozenset[str]:
    """A home station displaces the others on its hex. Returns the hexes of those homes."""
    stops = [(at, old) for old in parts for at in state.layout.stations(old.id)]
    homes = [at for at, old in stops if at[0] == old.charter.home]
    hexes = frozenset(name for name, _ in homes)
    for old in parts:
        state.layout = state.layout.without(old.id)
    for stop in dict.fromkeys((*homes, *(at for at, _ in stops if at[0] not in hexes))):
        state.layout = state.layout.with_station(railway.id, stop)
        state.say(RULE, f"{railway.id} gets a station on {stop[0]}")
    return hexes


@frozen
class RepayOrJoin(Step):
    """Each company in debt joins the national railway; or it passes, and its president pays."""

    name = "repay_or_join"
    handles = (Merge,)
    terms: CallInLoans
    loan: int
    seats: tuple[str, ...]
    companies: tuple[str, ...]
    joined: tuple[str, ...] = ()

    def _debtors(self, state: State) -> list[str]:
        return [name for name in self.companies if lending.held(state, name)]

    def waiting(self, state: State) -> str | None:
        return next(iter(self._debtors(state)), None)

    def shortfall(self, state: State) -> int:
        """What the president of the company that is to decide would have to pay."""
        company = state.corporations[state.to_act or ""]
        return max(0, lending.held(state, company.id) * self.loan - company.cash)

    def actions(self, state: State) -> Iterator[Action]:
        yield Merge(state.to_act or "", self.terms.national.id)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        president = state.president(state.corporations[state.to_act or ""])
        return state.objections_to_cost(president, self.shortfall(state))

    def decline(self, state: State, action: Pass) -> None:
        company, short = state.corporations[action.by], self.shortfall(state)
        president, loans = state.president(company), lending.held(state, company.id)
        state.say(RULE, f"{president.id} pays {state.rules.money(short)} to clear {company.id}")
        state.pay(president, company, short)
        state.pay(company, state.bank, loans * self.loan)
        lending.add(state, company.id, -loans)

    def takes(self, state: State, action: Action) -> bool:
        return isinstance(action, Merge) and action.by in self._debtors(state)

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, Merge)
        national, old = self.terms.national, state.corporations[action.by]
        if action.corporation != national.id:
            raise RuleError(RULE, f"{old.id} can join only {national.id}")
        if action.by != state.to_act:
            state.enforce([RuleError("debtor_order", f"{state.to_act} decides before {old.id}")])
        state.say(RULE, f"{old.id} joins {national.id}, and its loans are cancelled")
        lending.add(state, old.id, -lending.held(state, old.id))
        if national.keeps_assets:
            companies.take_assets(state, national.company(state), old)
        state.interrupts = (replace(self, joined=(*self.joined, old.id)), *state.interrupts[1:])

    def lapse(self, state: State) -> None:
        self.terms.form(state, [state.corporations[name] for name in self.joined], self.seats)


@frozen
class ThinStations(growth.RemoveStations):
    """One station goes from each hex that has two, and then any too many that are not `homes`."""

    homes: frozenset[str]

    def actions(self, state: State) -> Iterator[Action]:
        stops = state.layout.stations(self.corporation)
        hexes = [name for name, _ in stops]
        spare = [stop for stop in stops if hexes.count(stop[0]) > 1]
        if not spare and self.most is not None and len(stops) > self.most:
            spare = [stop for stop in stops if stop[0] not in self.homes]
        return (RemoveStation(self.corporation, *stop) for stop in spare)

    def lapse(self, state: State) -> None:
        railway = state.corporations[self.corporation]
        railway.stations = railway.charter.stations[len(state.layout.stations(railway.id)) :]


@frozen
class ThinTrains(Step):
    """The new railway discards down to its limit, permanent trains last, and may discard more."""

    name = "discard"
    handles = (DiscardTrain,)
    corporation: str

    def waiting(self, state: State) -> str | None:
        return self.corporation if any(self.actions(state)) else None

    def actions(self, state: State) -> Iterator[Action]:
        railway = state.corporations[self.corporation]
        lasting = [train for train in railway.trains if is_permanent(state, train)]
        for train in dict.fromkeys(railway.trains):
            if train not in lasting or len(lasting) > trains.limit(state, railway):
                yield DiscardTrain(railway.id, train)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        railway = state.corporations[self.corporation]
        if len(railway.trains) > trains.limit(state, railway):
            yield RuleError(RULE, f"{railway.id} is over its train limit and must discard")

    def apply(self, state: State, action: Action) -> None:
        if not isinstance(action, DiscardTrain) or action not in self.actions(state):
            raise RuleError(RULE, f"{action.by} has no such train that it may discard")
        railway = state.corporations[self.corporation]
        railway.trains = trains.without(railway.trains, action.train)
        trains.give_up(state, action.train, state.rules.discards_to_pool)
        state.say(RULE, f"{railway.id} discards {a_train(action.train)}")
