"""Hexes that are reserved for a company, so that others build there only if its owner agrees."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, LayTile
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.state import Note, State

RULE = "consent_hexes"
_GIVEN = Note[tuple[str, ...]]("turn", "consents", ())


@frozen
class Consent(Action):
    """Lets the operating company build, in this turn, on a hex reserved for one's own company."""

    name = "consent"
    hex: str


@frozen
class Consenting(Move[Consent]):
    """`holders` gives each hex's company. Its owner acts out of turn, and play never waits."""

    handles = (Consent,)
    steps = ("track", "track_and_station")
    holders: Mapping[str, str]

    def needed_from(self, state: State, name: str) -> str | None:
        """The player whose consent the operating company lacks for this hex."""
        holder = state.corporations.get(self.holders.get(name, ""))
        if holder is None or name in state.layout.laid or name in _GIVEN.get(state):
            return None
        builder = state.corporations.get(state.cursor.actor)
        own = builder.president if builder else state.cursor.actor
        return None if holder.president == own else holder.president

    @objects_to(LayTile)
    def check(self, state: State, lay: LayTile) -> Iterator[RuleError]:
        if owner := self.needed_from(state, lay.hex):
            reason = f"{lay.hex} is reserved for {self.holders[lay.hex]}, so {owner} must consent"
            yield RuleError(RULE, reason)

    def takes(self, state: State, action: Action) -> bool:
        return isinstance(action, Consent)

    def candidates(self, state: State) -> Iterable[Consent]:
        return ()

    def unlisted(self, state: State) -> Iterable[Consent]:
        return [Consent(by, name) for name in self.holders if (by := self.needed_from(state, name))]

    def objections(self, state: State, action: Consent) -> Iterator[RuleError]:
        if self.needed_from(state, action.hex) != action.by:
            yield RuleError(RULE, f"{action.hex} needs no consent from {action.by}")

    def perform(self, state: State, action: Consent) -> None:
        _GIVEN.set(state, (*_GIVEN.get(state), action.hex))
        state.say(RULE, f"{action.by} lets {state.cursor.actor} build on {action.hex}")
