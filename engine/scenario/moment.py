"""Puts an arranged game at the round, turn and step that a scenario names."""

from __future__ import annotations

from rules18xx.engine.game import flow, lots
from rules18xx.engine.game.runs import REVENUE
from rules18xx.engine.game.state import State
from rules18xx.engine.scenario.faults import Data, ScenarioError, named

_AT = ("given", "round")
# Past the restrictions of a first stock round.
_USUAL_CYCLE = 2


def open_at(state: State, written: Data | None) -> None:
    """With no round, the game begins. With no `to_act`, the round begins."""
    if written is None:
        flow.open_slot(state, 0)
        flow.settle(state)
        return
    _open_round(state, written)
    if "to_act" in written:
        _open_turn(state, written)
    elif extra := written.keys() & {"step", "revenue"}:
        raise ScenarioError((*_AT, min(extra)), f'"{min(extra)}" needs "to_act"')
    # A player with no legal move keeps the turn, so that the rule against a move can be tested.
    if written.get("to_act") in state.players and not state.interrupts:
        state.to_act = written["to_act"]
    else:
        flow.settle(state)


def _open_round(state: State, written: Data) -> None:
    sequence = state.rules.sequence
    places: dict[str, tuple[int, int]] = {}
    for index, slot in enumerate(sequence.slots):
        for followed, each in enumerate((slot, *slot.followers)):
            places.setdefault(each.round.id, (index, followed))
    index, followed = named(places, written["kind"], "round", *_AT, "kind")
    if index >= sequence.opening:
        state.cycle = written.get("cycle", min(_USUAL_CYCLE, sequence.cycles or _USUAL_CYCLE))
        if sequence.cycles and state.cycle > sequence.cycles:
            raise ScenarioError((*_AT, "cycle"), f"the game has {sequence.cycles} cycles")
        past = sequence.slots[sequence.opening :] * (state.cycle - 1) + sequence.slots[:index]
        sets = [slot for slot in past if slot.round.operating]
        state.sets_done = len(sets)
        state.operating_rounds = sum(slot.repeats(state) for slot in sets)
        for_sale = lots.ORDER.get(state)
        state.privates = {k: p for k, p in state.privates.items() if p.owner or k in for_sale}
    number, repeats = written.get("number", 1), sequence.slots[index].repeats(state)
    if number > repeats:
        message = f"phase {state.phase.id} has {repeats} {written['kind']} rounds in a row"
        raise ScenarioError((*_AT, "number"), message)
    if sequence.slots[index].round.operating:
        state.operating_rounds += number - 1
    flow.open_round(state, index, number, repeats, followed)


def _open_turn(state: State, written: Data) -> None:
    cursor, actor = state.cursor, written["to_act"]
    named({**state.players, **state.corporations}, actor, "player or corporation", *_AT, "to_act")
    cursor.stage = flow.TURNS
    while cursor.actor != actor:
        following = cursor.round.turns.next(state)
        if following is None:
            raise ScenarioError((*_AT, "to_act"), f"{actor} has no turn in this round")
        cursor.actor = actor if {actor, following} <= state.players.keys() else following
    state.log = []
    steps = cursor.round.stages[flow.TURNS]
    places = _first_places([step.name for step in steps])
    if "revenue" in written:
        REVENUE.set(state, written["revenue"])
    name = written.get("step", "dividend" if "revenue" in written else next(iter(places), ""))
    cursor.step = named(places, name, "step in this round", *_AT, "step")
    steps[cursor.step].begin(state)


def _first_places(names: list[str]) -> dict[str, int]:
    return {name: names.index(name) for name in names}
