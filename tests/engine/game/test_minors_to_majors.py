"""Bots use the mechanics of 1867."""

from tables import start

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
