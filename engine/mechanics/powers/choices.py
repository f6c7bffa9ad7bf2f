"""A choice that a private's owner makes, on which its other powers may depend."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, Choose
from rules18xx.engine.game.powers import CHOSEN, Effect, Event, Held, fire, note_use
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import State


@frozen
class Choice(Effect):
    """The owner picks one of `options`: in a window if it likes, and on an event at once."""

    handles = (Choose,)
    options: tuple[str, ...]

    def happen(self, state: State, held: Held, event: Event) -> None:
        if held.owner:
            state.interrupt(MakeChoice(self, held.owner, held.bearer))

    def actions(self, state: State, held: Held) -> Iterator[Action]:
        return (Choose(held.user(state) or "", each, held.bearer) for each in self.options)

    def use(self, state: State, held: Held, action: Action) -> None:
        self.choose(state, action, held.bearer)
        note_use(state, held)

    def choose(self, state: State, action: Action, private: str) -> None:
        if not isinstance(action, Choose) or action.choice not in self.options:
            raise RuleError("privates", f"{private} offers {' or '.join(self.options)}")
        CHOSEN.set(state, {**CHOSEN.get(state), private: action.choice})
        state.say("privates", f"{action.by} chooses {action.choice} for {private}")
        fire(state, Event("chosen", private=private))


@frozen
class MakeChoice(Step):
    """Play waits for a private's owner to choose."""

    name = "choose"
    handles = (Choose,)
    choice: Choice
    by: str
    private: str

    def waiting(self, state: State) -> str | None:
        return self.by

    def actions(self, state: State) -> Iterator[Action]:
        return (Choose(self.by, option, self.private) for option in self.choice.options)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError("privates", f"{self.by} must choose for {self.private}")

    def apply(self, state: State, action: Action) -> None:
        self.choice.choose(state, action, self.private)
        self.finish(state)
