"""Turning minors into majors, and giving up a major that has no train."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.outlook import Outlook, only
from rules18xx.engine.game import lending, trains
from rules18xx.engine.game.actions import Action, Choose, Pass
from rules18xx.engine.game.flow import current_step, open_moves
from rules18xx.engine.game.growth import Convert, Merge
from rules18xx.engine.mechanics.companies.failures import GiveUp
from rules18xx.engine.mechanics.companies.minor_mergers import (
    MAJOR,
    ChooseMajor,
    ConvertingMinor,
    Gathering,
    MergingMinors,
)

# How often a minor that could merge or convert does so, while its trains are safe.
_KEEN = 0.5


@habit(Merge, Convert, rank=63)
def become_a_major(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Merges with another minor of its owner, or else converts; at once if its trains may rust."""
    state, merges = view.state, only(Merge, actions)
    if isinstance(current_step(state), ChooseMajor | Gathering):
        majors = (m for m in merges if state.corporations[m.corporation].kind.name == MAJOR)
        return next(majors, None)
    if not any(isinstance(move, MergingMinors | ConvertingMinor) for move in open_moves(state)):
        return None
    minor = state.operating
    if not view.at_risk(minor) and view.whim("grow", minor.id, state.operating_rounds) > _KEEN:
        return None
    own = [m for m in merges if state.corporations[m.corporation].president == minor.president]
    return next(iter([*own, *only(Convert, actions)]), None)


@habit(Choose, rank=24)
def give_up(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Takes today's price for a major that could not borrow enough for a train."""
    state, step = view.state, current_step(view.state)
    if not isinstance(step, GiveUp):
        return None
    company, loans = state.corporations[step.corporation], lending.terms(state)
    means = company.cash + (loans.credit(state, company) if loans else 0)
    is_lost = not trains.has_any(state) or means < trains.cheapest(state)
    return only(Choose, actions)[0] if is_lost else Pass(company.id)
