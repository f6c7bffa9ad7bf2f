"""The stacks of lots, and the boxes that they fill."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import lots
from rules18xx.engine.game.actions import Action, Choose, Par
from rules18xx.engine.game.facts import GAME_FACTS, GIVEN, Facts
from rules18xx.engine.game.powers import Effect, Event, Held, note_use, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.state import State

RULE = "bid_boxes"
DRAW = "lots"


class Stack(NamedTuple):
    lots: frozenset[str]
    boxes: int


@frozen
class Stacks:
    """`every` lists the lots as printed. Those `on_top` are not shuffled in.

    `groups` are the privates' own stacks, whether or not this game keeps them apart.
    """

    every: tuple[str, ...]
    stacks: tuple[Stack, ...]
    on_top: tuple[str, ...]
    groups: tuple[tuple[str, ...], ...]

    @on("setup")
    def deal(self, state: State, event: Event) -> None:
        self._pile(state, self.on_top, state.shuffled(DRAW, self.every))

    def _pile(self, state: State, first: tuple[str, ...], rest: list[str]) -> None:
        lots.ORDER.set(state, tuple(dict.fromkeys((*first, *rest))))
        lots.BOXED.set(state, ())
        self.fill(state)

    @on("cycle_ends")
    def fill(self, state: State, event: Event | None = None) -> None:
        """The lots on show slide towards the first box, and the stacks fill the rest."""
        before = lots.on_show(state)
        queue, shown = [*before, *lots.stacked(state)], list[str]()
        for stack in self.stacks:
            shown += [lot for lot in queue if lot in stack.lots][: stack.boxes]
        lots.BOXED.set(state, tuple(shown))
        if shown and shown != before:
            state.say(RULE, f"The bid boxes hold {', '.join(shown)}")

    @objects_to(Par)
    def only_by_bid(self, state: State, par: Par) -> Iterator[RuleError]:
        if lots.is_minor(state, par.corporation):
            yield RuleError(RULE, f"{par.corporation} is started only by winning its bid box")

    @GAME_FACTS.answered
    def tell(self, state: State, _: None, facts: Facts) -> Facts:
        return facts | {"boxes": lots.on_show(state), "stacked": lots.stacked(state)}

    @GIVEN.answered
    def arrange(self, state: State, given: Mapping[str, Any], _: None) -> None:
        for lot in (first := tuple(given.get("boxes", ()))):
            if lot not in self.every or not lots.is_unsold(state, lot):
                raise RuleError(RULE, f"{lot} is no unsold lot")
        self._pile(state, first, list(lots.ORDER.get(state)))


@frozen
class MoveLot(Effect):
    """A lot that is not in a box goes to the top or the bottom of its stack."""

    handles = (Choose,)

    def actions(self, state: State, held: Held) -> Iterator[Action]:
        for lot in lots.stacked(state):
            for end in ("top", "bottom"):
                yield Choose(held.user(state) or "", f"{lot}_{end}".lower(), held.bearer)

    def use(self, state: State, held: Held, action: Action) -> None:
        if not isinstance(action, Choose) or action not in self.actions(state, held):
            raise RuleError(RULE, 'choose a lot that is not in a box, with "_top" or "_bottom"')
        name, _, end = action.choice.rpartition("_")
        lot = next(each for each in lots.stacked(state) if each.lower() == name)
        rest = [each for each in lots.ORDER.get(state) if each != lot]
        lots.ORDER.set(state, (lot, *rest) if end == "top" else (*rest, lot))
        state.say(RULE, f"{action.by} moves {lot} to the {end} of its stack")
        note_use(state, held)
