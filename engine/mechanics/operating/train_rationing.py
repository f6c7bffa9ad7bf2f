"""A limit on the trains that a company buys from the bank in one turn."""

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import BANK, POOL, BuyTrain
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Note, State
from rules18xx.engine.words import counted

_BOUGHT = Note[tuple[str, ...]]("turn", "bank_trains", ())


@frozen
class Rationing:
    """The phase at the moment of buying decides whether it holds. `pool` trains may count too."""

    limit: int
    per_type: bool
    pool: bool
    until: Moment | None

    def _covers(self, source: str | None) -> bool:
        return source == BANK or (self.pool and source == POOL)

    @on("train_bought")
    def count(self, state: State, event: Event) -> None:
        if self._covers(event.other) and event.corporation == state.cursor.actor:
            _BOUGHT.set(state, (*_BOUGHT.get(state), event.train or ""))

    @objects_to(BuyTrain)
    def objections(self, state: State, buy: BuyTrain) -> Iterator[RuleError]:
        if self._covers(buy.source) and not (self.until and self.until.reached(state)):
            bought = _BOUGHT.get(state)
            if (bought.count(buy.train) if self.per_type else len(bought)) >= self.limit:
                most = counted(self.limit, "train") + " of each type" * self.per_type
                reason = f"{buy.by} may buy only {most} from the bank in a turn"
                yield RuleError("bank_trains_per_turn", reason)
