"""Effects that change privates, export trains or end the game."""

from __future__ import annotations

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import privates, trains
from rules18xx.engine.game.ending import Timing
from rules18xx.engine.game.powers import Effect, Event, Held
from rules18xx.engine.game.state import State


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
