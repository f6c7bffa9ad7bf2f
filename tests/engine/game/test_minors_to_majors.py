"""Bots use the mechanics of 1867."""

from tables import start

import rules18xx
from rules18xx.engine.bots.match import moves


def test_bots_borrow_merge_convert_and_are_nationalised():
    state = start("1867", 4, seed=1, log=True)
    wanted = {"loans": "takes a loan", "nationalisation": "is nationalised"}
    wanted |= {"mergers": "is formed", "conversion": "is formed"}
    for _ in moves(state, 1):
        for entry in state.log:
            if entry.rule in wanted and wanted[entry.rule] in entry.text:
                del wanted[entry.rule]
        state.log.clear()
        if not wanted:
            break
    assert not wanted


def passes(write, rules, **scenario):
    title = write("mine.yaml", f"extends: 1867\n{rules}")
    (result,) = rules18xx.run_scenarios({"name": "mine", **scenario}, title=title).scenarios
    assert result.ok, result.explain()


def test_a_company_that_cannot_pay_for_a_train_that_it_must_own_is_nationalised(write):
    given = {
        "round": {"kind": "operating", "to_act": "CPR", "step": "trains"},
        "phase": "5",
        "players": {"Al": {"cash": 0, "shares": {"CPR": 20}}, "Bea": {"cash": 0}},
        "corporations": {"CPR": {"price": 100, "stations": ["E17"]}},
    }
    then = {"corporations": {"CPR": {"floated": False}, "CN": {"stations": ["F16", "E17"]}}}
    passes(write, "must_own_train: always", given=given, then=then)
