"""Mail: income that goes straight to the treasury as a turn begins."""

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.state import State


@frozen
class Mail:
    """`amount` is None where the value of the home city is paid."""

    amount: int | None

    @on("turn_begins")
    def pay(self, state: State, event: Event) -> None:
        company = state.operating
        if company.kind.priced and (company.trains or company.rusted):
            amount = self.amount or _home_value(state, company.charter.home)
            state.say("mail", f"{company.id} receives {state.rules.money(amount)} for mail")
            state.pay(state.bank, company, amount)


def _home_value(state: State, home: str | None) -> int:
    stops = state.layout.tile(home).stops if home else ()
    return max((stop.value(state.phase.tile_colors) for stop in stops), default=0)
