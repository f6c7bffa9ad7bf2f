"""What befalls a company that ends its buying of trains without one."""

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, market, trains
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.runs import FIXED_PAYOUT, LEASING
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.game.trains import TrainDuty

RULE = "trainless_penalty"


def _left_trainless(state: State, event: Event) -> Corporation | None:
    """The company that has just left the trains step, if it has no train and no excuse."""
    company = state.corporations.get(state.cursor.actor) if event.other == "trains" else None
    if company is None or trains.ordinary(state, company) or trains.EXCUSED.get(state):
        return None
    return company


def _cannot_pay(state: State, company: Corporation) -> bool:
    return trains.has_any(state) and company.cash < trains.cheapest(state)


@frozen
class TrainlessDrop:
    """Its price falls so many `spaces`."""

    spaces: int

    @on("step_ends")
    def drop(self, state: State, event: Event) -> None:
        if (company := _left_trainless(state, event)) and company.space:
            market.move(state, company, "left", self.spaces, RULE, "it has no train")


@frozen
class Failure:
    """It is liquidated if it cannot pay for a train; with a `duty`, only if it must own one."""

    rule: str
    duty: TrainDuty | None

    @on("step_ends")
    def fail(self, state: State, event: Event) -> None:
        company = _left_trainless(state, event)
        if company and (self.duty.is_owed(state) if self.duty else _cannot_pay(state, company)):
            companies.liquidate(state, company, self.rule, "it cannot pay for a train")


@frozen
class Insolvency:
    """With a route and too little cash, it runs the bank's next train and withholds."""

    @on("step_ends")
    def lease(self, state: State, event: Event) -> None:
        if event.other != "trains":
            return
        company, name, before = (
            _left_trainless(state, event),
            state.cursor.actor,
            LEASING.get(state),
        )
        leases = company is not None and _cannot_pay(state, company)
        if company and leases and state.rules.running.has_route(state, company):
            state.say(RULE, f"{name} cannot pay for a train, and leases one from the bank")
            LEASING.set(state, tuple(dict.fromkeys((*before, name))))
        else:
            LEASING.set(state, tuple(each for each in before if each != name))

    @FIXED_PAYOUT.answered
    def withhold(self, state: State, company: Corporation, usual: int | None) -> int | None:
        return 0 if company.id in LEASING.get(state) else usual
