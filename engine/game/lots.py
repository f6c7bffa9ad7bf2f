"""The privates and minors that wait to be sold from bid boxes, each known by its id."""

from __future__ import annotations

from rules18xx.engine.game.state import Note, State

ORDER = Note[tuple[str, ...]]("game", "lot_order", ())
"""Every lot that was dealt, sold or not. Each stack holds its own in this order."""
BOXED = Note[tuple[str, ...]]("game", "boxed_lots", ())


def is_minor(state: State, name: str) -> bool:
    """Whether a company is one of the lots. A private of the same name is not that company."""
    return name not in state.rules.privates and name in ORDER.get(state)


def is_unsold(state: State, lot: str) -> bool:
    if lot in state.rules.privates:
        return lot in state.privates and state.privates[lot].owner is None
    return lot in state.corporations and not state.corporations[lot].started


def on_show(state: State) -> list[str]:
    """The lots in the boxes, stack by stack and from the first box on."""
    return [lot for lot in BOXED.get(state) if is_unsold(state, lot)]


def stacked(state: State) -> list[str]:
    """The lots that have yet to reach a box."""
    boxed = BOXED.get(state)
    return [lot for lot in ORDER.get(state) if lot not in boxed and is_unsold(state, lot)]
