"""Effects that change privates, export trains or end the game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import privates, trains
from rules18xx.engine.game.ending import Timing
from rules18xx.engine.game.facts import GIVEN
from rules18xx.engine.game.powers import Effect, Event, Held, borne
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Note, State
from rules18xx.engine.words import a_train

_RELEASED = Note[tuple[str, ...]]("game", "released_trains", ())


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

    def parts(self) -> Iterable[object]:
        return (GivenIncomes(),)

    def happen(self, state: State, held: Held, event: Event) -> None:
        if held.private is not None:
            held.private.income = self.income
            change = f"{held.private.id} now pays {state.rules.money(self.income)}"
            state.say(held.power.rule, f"{change}: {_cause(state, event)}")


@frozen
class GivenIncomes:
    """A private that a scenario gives to a corporation pays what it would after its sale."""

    @GIVEN.answered
    def arrange(self, state: State, given: Mapping[str, Any], _: None) -> None:
        for held in borne(state, "sold_to_corporation"):
            if held.owner in state.corporations and isinstance(held.power.effect, SetIncome):
                event = Event("sold_to_corporation", held.owner, private=held.bearer)
                if held.power.condition.holds(state, held, event):
                    held.power.effect.happen(state, held, event)


@frozen
class ExportTrain(Effect):
    """The next new train leaves the game as if bought, if it is among `trains` (None for any).

    Of a type in `all_of`, every unsold train goes at once. It works from `start` until `until`.
    """

    trains: tuple[str, ...] | None = None
    all_of: tuple[str, ...] = ()
    start: Moment | None = None
    until: Moment | None = None

    def happen(self, state: State, held: Held, event: Event) -> None:
        if (self.start and not self.start.reached(state)) or (
            self.until and self.until.reached(state)
        ):
            return
        train = trains.next_train(state)
        if train is None or (self.trains is not None and train not in self.trains):
            return
        count = (state.depot[train] or 1) if train in self.all_of else 1
        for _ in range(count):
            trains.draw(state, train)
        state.scrapped += (train,) * count
        what = f"The last {count} {train}-trains are" if count > 1 else f"A{a_train(train)[1:]} is"
        state.say(held.power.rule, f"{what} exported")
        trains.announce(state, train)


@frozen
class ReleaseReserveTrain(Effect):
    """If the next new train is of a type that has a reserve, one of those goes on sale first."""

    def happen(self, state: State, held: Held, event: Event) -> None:
        train = trains.next_train(state)
        if train and _RELEASED.get(state).count(train) < state.rules.trains[train].reserve:
            _RELEASED.set(state, (*_RELEASED.get(state), train))
            state.scrapped = trains.without(state.scrapped, train)
            state.depot[train] = (state.depot[train] or 0) + 1
            state.say(held.power.rule, f"The reserve {train}-train goes on sale")


@frozen
class TriggerEnd(Effect):
    """Schedules the end of the game; `rounds` fixes the length of a last set not yet begun.

    Or `rounds_by_round` does, by the operating round of its set in which this happens. With
    `first_round_counts`, a set that is still in its first round becomes that last set.
    `more_rounds` are played after the operating round that `timing` means.
    """

    timing: Timing
    reason: str = "event"
    rounds: int | None = None
    rounds_by_round: tuple[int, ...] = ()
    first_round_counts: bool = False
    more_rounds: int = 0

    def happen(self, state: State, held: Held, event: Event) -> None:
        rounds = next(reversed(self.rounds_by_round[: state.cursor.repeat]), self.rounds)
        cursor, timing = state.cursor, self.timing
        if self.first_round_counts and cursor.round.operating and cursor.repeat == 1:
            cursor.repeats, timing = rounds or cursor.repeats, "this_set"
        state.rules.end.trigger(
            state, self.reason, held.power.rule, timing, rounds, self.more_rounds
        )


def _cause(state: State, event: Event) -> str:
    if event.trigger == "phase_starts":
        return f"phase {state.phase.id} has begun"
    if event.trigger == "first_train":
        return f"the first {event.train}-train has arrived"
    if event.trigger == "train_bought":
        return f"{event.corporation} has bought a train"
    if event.trigger in ("power_used", "used_up"):
        return "its power has been used"
    if event.trigger == "chosen":
        return "its owner has so chosen"
    return event.trigger.replace("_", " ")
