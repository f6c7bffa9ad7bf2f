"""The sole right to start a corporation, which comes with a private."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies
from rules18xx.engine.game.actions import Par
from rules18xx.engine.game.powers import Effect, Event, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.state import Corporation, Private, State

RULE = "privates"


@frozen
class RightToStart(Effect):
    """Only the player who owns the private may start the corporation.

    The president's certificate then costs `shares_paid` times par. If the private goes to a company
    or closes first, the corporation leaves the game.
    """

    corporation: str
    shares_paid: int

    def parts(self) -> Iterable[object]:
        return (_Right(self),)


@frozen
class _Right:
    terms: RightToStart

    def _private(self, state: State) -> Private | None:
        held = (p for p in state.privates.values() if p.owner not in state.corporations)
        return next((p for p in held if any(w.effect == self.terms for w in p.powers)), None)

    @objects_to(Par)
    def only_its_owner(self, state: State, par: Par) -> Iterator[RuleError]:
        if par.corporation == self.terms.corporation:
            private = self._private(state)
            if private is None or private.owner != par.by:
                yield RuleError(RULE, f"only the owner of its private may start {par.corporation}")

    @companies.SHARES_PAID_TO_START.answered
    def discount(self, state: State, corporation: Corporation, usual: int) -> int:
        return self.terms.shares_paid if corporation.id == self.terms.corporation else usual

    @on("sold_to_corporation", "private_closed")
    def forfeit(self, state: State, event: Event) -> None:
        corporation = state.corporations.get(self.terms.corporation)
        if corporation and not corporation.started and self._private(state) is None:
            companies.close(state, corporation, RULE)
