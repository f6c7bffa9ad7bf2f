"""A private's marker on a hex, which changes what routes there earn, and may outlive it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import lays
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.facts import CORPORATION_FACTS, Facts
from rules18xx.engine.game.powers import Effect, Event, Held, note_use, on
from rules18xx.engine.game.reach import reached
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.runs import RUN
from rules18xx.engine.game.state import Corporation, Note, State, allowed
from rules18xx.engine.routes.model import Bonus, Run

RULE = "privates"


@frozen
class Assign(Action):
    """Puts a private's marker on a `hex`, or names the `corporation` that it pays."""

    name = "assign"
    private: str
    hex: str | None = None
    corporation: str | None = None

    @property
    def uses_power(self) -> bool:
        return True


class Marker(NamedTuple):
    """One that is `lent` by a player goes when its private closes. It may lack a hex or company."""

    private: str
    terms: HexMarker
    hex: str | None = None
    company: str | None = None
    lent: bool = False


MARKERS = Note[tuple[Marker, ...]]("game", "hex_markers", ())


def _own(state: State, private: str) -> list[Marker]:
    return [marker for marker in MARKERS.get(state) if marker.private == private]


def _swap(state: State, old: Marker | None, new: Marker) -> None:
    MARKERS.set(state, (*(each for each in MARKERS.get(state) if each is not old), new))


@frozen
class HexMarker(Effect):
    """The fields are those of `hex_marker` in the schema.

    On an event about a hex it goes there. On any other, its owner gets one chance to assign it.
    """

    handles = (Assign,)
    hexes: tuple[str, ...] = ()
    amount: int = 0
    amounts: tuple[tuple[str, int], ...] = ()
    others: int | Literal["same"] = 0
    placing: Literal["new", "moves", "in_place"] = "new"
    connected: bool = False
    passed: bool = False
    bars_track: bool = False
    one_per_hex: bool = False
    lost_beside: str | None = None
    until_phase: str | None = None

    def parts(self) -> Iterable[object]:
        return (Markers(),)

    def worth(self, name: str, is_own: bool) -> int:
        """What it adds to a route of its own company, or of another."""
        if is_own or self.others == "same":
            return dict(self.amounts).get(name, self.amount)
        return self.others

    def happen(self, state: State, held: Held, event: Event) -> None:
        if held.owner and event.hex:
            self.assign(state, Assign(held.owner, held.bearer, event.hex))
        elif held.owner:
            state.interrupt(AssignMarker(self, held.owner, held.bearer))

    def holds_turn(self, state: State, held: Held) -> bool:
        return any(self.actions(state, held))

    def actions(self, state: State, held: Held) -> Iterator[Action]:
        return self.placings(state, held.user(state) or "", held.bearer)

    def placings(self, state: State, by: str, private: str) -> Iterator[Assign]:
        """Every hex that it may go to."""
        for name in self.hexes or state.layout.map.hexes:
            if allowed(self.objections(state, assign := Assign(by, private, name))):
                yield assign

    def objections(self, state: State, assign: Assign) -> Iterator[RuleError]:
        by, name = assign.by, assign.hex
        if name not in (self.hexes or state.layout.map.hexes) or assign.corporation:
            where = " or ".join(self.hexes) or "a hex of the map"
            yield RuleError(RULE, f"the marker of {assign.private} goes on {where}")
        is_there = any(marker.hex == name for marker in _own(state, assign.private))
        if self.placing == "new" and is_there:
            yield RuleError(RULE, f"{assign.private} already has a marker on {name}")
        if self.one_per_hex and any(m.hex == name and m.terms == self for m in MARKERS.get(state)):
            yield RuleError(RULE, f"{name} already has such a marker")
        if self.placing == "in_place" and not is_there:
            yield RuleError(RULE, f"{assign.private} has no marker on {name} to turn over")
        if self.connected and all(where != name for where, _ in reached(state, by).stops):
            yield RuleError(RULE, f"{by} has no track to a stop on {name}")

    def use(self, state: State, held: Held, action: Action) -> None:
        assert isinstance(action, Assign)
        state.enforce(self.objections(state, action))
        self.assign(state, action)
        note_use(state, held, action.hex)

    def assign(self, state: State, assign: Assign) -> None:
        """Carries out an assignment that has been checked."""
        old = next(iter(_own(state, assign.private)), None) if self.placing != "new" else None
        marker, lent = old or Marker(assign.private, self), assign.by in state.players
        company = assign.corporation or (marker.company if lent else assign.by)
        _swap(state, old, Marker(assign.private, self, assign.hex or marker.hex, company, lent))
        target = assign.hex or assign.corporation
        state.say(RULE, f"{assign.by} assigns the marker of {assign.private} to {target}")


@frozen
class AssignMarker(Step):
    """The owner may choose the marker's hex once; a player may also name its company once."""

    name = "assign"
    handles = (Assign,)
    terms: HexMarker
    by: str
    private: str
    hex_due: bool = True
    company_due: bool = True

    def _companies(self, state: State) -> list[str]:
        present = {marker.company for marker in _own(state, self.private)}
        is_due = self.company_due and self.by in state.players
        return [
            c.id
            for c in state.corporations.values()
            if c.floated and c.id not in present and is_due
        ]

    def waiting(self, state: State) -> str | None:
        will_operate = any(each.floated for each in state.corporations.values())
        return self.by if will_operate and any(self.actions(state)) else None

    def actions(self, state: State) -> Iterator[Action]:
        if self.hex_due:
            yield from self.terms.placings(state, self.by, self.private)
        yield from (Assign(self.by, self.private, None, each) for each in self._companies(state))

    def apply(self, state: State, action: Action) -> None:
        if not isinstance(action, Assign) or action not in self.actions(state):
            reason = f"{self.private} takes one of its hexes and a company in play, once each"
            raise RuleError(RULE, reason)
        self.terms.assign(state, action)
        rest = replace(self, hex_due=False) if action.hex else replace(self, company_due=False)
        state.interrupts = (rest, *state.interrupts[1:])


@frozen
class Markers:
    """What the markers on the map do, whether or not their privates are still open."""

    @RUN.answered
    def add_bonuses(self, state: State, company: Corporation, run: Run) -> Run:
        bonuses = [
            Bonus(f"{private} marker", amount, (frozenset({name}),), on=_looks_at(terms))
            for private, terms, name, whose, _ in MARKERS.get(state)
            if name and (amount := terms.worth(name, whose == company.id))
        ]
        return replace(run, bonuses=(*run.bonuses, *bonuses)) if bonuses else run

    @lays.BLOCKED_HEXES.answered
    def bar_track(self, state: State, _: None, blocked: Mapping[str, str]) -> Mapping[str, str]:
        fixed = {m.hex: m.private for m in MARKERS.get(state) if m.hex and m.terms.bars_track}
        return {**blocked, **fixed}

    @CORPORATION_FACTS.answered
    def tell(self, state: State, company: Corporation, facts: Facts) -> Facts:
        own = [each.hex for each in MARKERS.get(state) if each.hex and each.company == company.id]
        return facts | {"markers": sorted(own)}

    @on("sold_to_corporation")
    def follow_private(self, state: State, event: Event) -> None:
        for marker in _own(state, event.private or ""):
            _swap(state, marker, marker._replace(company=event.corporation, lent=False))

    @on("absorbed")
    def follow_company(self, state: State, event: Event) -> None:
        for marker in MARKERS.get(state):
            if marker.company == event.corporation and not marker.lent:
                _swap(state, marker, marker._replace(company=event.other))

    @on("tile_laid")
    def crowd_out(self, state: State, event: Event) -> None:
        name = event.hex or ""
        for marker in MARKERS.get(state):
            label, is_near = (
                marker.terms.lost_beside,
                marker.hex in state.layout.map.neighbors[name],
            )
            if label and is_near and state.layout.tile(name).label == label:
                MARKERS.set(state, tuple(m for m in MARKERS.get(state) if m is not marker))
                state.say(RULE, f"The marker of {marker.private} on {marker.hex} leaves the game")

    @on("phase_starts", "private_closed")
    def expire(self, state: State, event: Event) -> None:
        for marker in MARKERS.get(state):
            last = state.rules.phases.get(marker.terms.until_phase or "")
            is_orphan = marker.lent and marker.private not in state.privates
            if is_orphan or (last and last.number <= state.phase.number):
                MARKERS.set(state, tuple(m for m in MARKERS.get(state) if m is not marker))
                state.say(RULE, f"The marker of {marker.private} leaves the game")


def _looks_at(terms: HexMarker) -> Literal["passed", "counted"]:
    return "passed" if terms.passed else "counted"
