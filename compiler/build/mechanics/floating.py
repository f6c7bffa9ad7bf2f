"""Builds the terms of floating that change as the game goes on, and the move on floating."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.stock.floating import (
    FloatByPhase,
    FloatByTrainsSold,
    FloatRetested,
    FullCapitalAfter,
    FullCapitalFrom,
    MoveOnFloating,
    PoolOnceFunded,
    SellRestOnFloating,
)


@mechanic("float_percent")
def float_by_phase(terms: Terms) -> Iterator[object]:
    rule, phases = terms.at("float_percent"), list(terms.ruleset.get("phases", ()))
    if rule.says("", "phase_number"):
        yield FloatByPhase(phase_numbers(rule), in_shares=True)
    elif rule.is_a(dict) and (changes := rule.value("from_phase")):
        needed: dict[str, int] = {}
        for index, phase in enumerate(phases):
            if phase in changes:
                needed |= dict.fromkeys(phases[index:], changes[phase])
        yield FloatByPhase(needed)
    if rule.is_a(dict) and (by_train := rule.value("after_last_train")):
        yield FloatByTrainsSold(by_train)
    if rule.is_a(dict) and rule.choice("tested", {"once": False, "until_first_turn": True}):
        yield FloatRetested()


def phase_numbers(rule: Terms) -> dict[str, int]:
    """The number of each phase, for a rule that counts by it. One with a name follows the last."""
    numbers, last = {}, 0
    for phase in rule.ruleset.get("phases", ()):
        last = numbers[phase] = int(phase) if phase.isdecimal() else last + 1
    return numbers


@mechanic("capitalisation")
def full_capital_from(terms: Terms) -> Iterator[object]:
    rule = terms.at("capitalisation")
    if rule.is_a(dict) and (phase := rule.value("full_from_phase")):
        yield FullCapitalFrom(Moment(phase=phase))
    if rule.is_a(dict) and (train := rule.value("full_after_last_train")):
        yield FullCapitalAfter(train)


@mechanic("float_move")
def move_on_floating(terms: Terms) -> Iterator[object]:
    if (direction := terms.word("float_move", "none", "up", "right")) != "none":
        yield MoveOnFloating(direction)


@mechanic("unsold_at_float")
def unsold_at_float(terms: Terms) -> Iterator[object]:
    if terms.says("unsold_at_float", "pool_if_funded"):
        yield PoolOnceFunded()
    elif terms.is_a(dict, "unsold_at_float"):
        rule = terms.only_if(not terms.says("capitalisation", "full"), "no company owns its shares")
        yield SellRestOnFloating(Moment(phase=rule.name("unsold_at_float.sold_from_phase")))
