"""Holds a replay against the trace of the site's own engine, after every action."""

import json

import pytest
from recorded import SHARED, records
from traced_facts import END_REASONS, FACTS, as_compared

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.text.documents import read_document
from rules18xx.engine.errors import RuleError
from rules18xx.engine.game.play import result
from rules18xx.replaying.export import read_export
from rules18xx.replaying.follow import Follower
from rules18xx.replaying.site import waiting_step
from rules18xx.replaying.titles import played_ruleset

# Fields that list only the entries that changed, and fields that are left out when empty.
_CHANGES = ("shares", "presidents", "privates")
_OPTIONAL = ("loans", "debts", "escrow", "private_cash", "draft_deck")
_LOG_LINES = 14


def recorded_games():
    """The entries of both indexes, each with its `path` under ../shared/data."""
    indexes = (SHARED / "data" / folder / "index.json" for folder in ("games", "more-games"))
    return [
        game | {"path": f"{index.parent.name}/{game['file']}"}
        for index in indexes
        if index.exists()
        for game in json.loads(index.read_text(encoding="utf-8"))
    ]


def check_game(game):
    """Follows an entry of `recorded_games` to its end, and returns the follower."""
    export = read_export(read_document(SHARED / "data" / game["path"]))
    trace = records(game["path"].removesuffix(".json") + ".trace.jsonl.gz")
    return check_trace(export, build_game(played_ruleset(export)), trace)


def check_trace(export, rules, trace):
    """Fails at the first action after which our state is not the trace's.

    Where the site waits for a pass that the engine does not ask for, the engine is ahead by that
    pass, so the two are compared once the follower has dropped it.
    """
    *lines, last = _in_full(trace)
    follower = Follower(export, rules, log=True)
    ahead = None
    if "seat_order" in lines[0]:
        ahead = _mismatch(follower, None, lines.pop(0))
    for logged, line in zip(export.actions, lines, strict=True):
        assert line["action"] == logged.id
        moves = [each for each in (logged, *logged.parts("auto_actions")) if not each.is_remark]
        dropped, failure = len(follower.dropped), None
        try:
            follower.play(logged)
        except (RuleError, InputError) as refusal:
            failure = _report(follower, logged, line, [f"refused: {refusal}"])
        except Exception as error:
            error.add_note(ahead or _report(follower, logged, line, ["the engine crashed"]))
            raise
        if ahead and moves and moves[0].path not in [d.path for d in follower.dropped[dropped:]]:
            pytest.fail(ahead, pytrace=False)
        if failure:
            pytest.fail(failure, pytrace=False)
        if moves or not ahead:
            ahead = _mismatch(follower, logged, line)
    state = follower.state
    ours = {"result": result(state), "end_reason": END_REASONS.get(state.end, state.end)}
    if not ahead and (differences := _differences(ours, last)):
        ahead = _report(follower, export.actions[-1], lines[-1], differences)
    if ahead:
        pytest.fail(ahead, pytrace=False)
    return follower


def _in_full(trace):
    """The lines of a trace, each with every field and entry that holds at that point."""
    known = {key: {} for key in _CHANGES} if "setup" in trace[0] else {}
    for written in trace[:-1]:
        line = written.get("setup", written)
        for key in known:
            merged = known[key] | line.get(key, {})
            known[key] = {id_: entry for id_, entry in merged.items() if entry is not None}
        yield as_compared(line | known)
    yield trace[-1]


def _mismatch(follower, logged, line):
    """A report, unless the state matches, at once or after passes that the log may lack."""
    if not (differences := _compare(follower.state, line)):
        return None
    later = follower.state.copy()
    for _ in range(12):
        if not follower.pass_unlogged(later):
            break
        if not _compare(later, line):
            return None
    return _report(follower, logged, line, differences)


def _compare(state, line):
    theirs = {key: line[key] for key in FACTS if key in line and key not in _OPTIONAL}
    ours = {key: FACTS[key](state, line) for key in theirs}
    for key in _OPTIONAL:
        theirs[key] = line.get(key) or None
        ours[key] = (FACTS[key](state, line) or None) if key in FACTS else None
    return [] if ours == theirs else _differences(ours, theirs)


def _differences(ours, theirs, within=""):
    found = []
    for key in {**theirs, **ours}:
        mine, site = ours.get(key), theirs.get(key)
        if isinstance(mine, dict) and isinstance(site, dict):
            found += _differences(mine, site, f"{within}{key}.")
        elif mine != site:
            unread = key in _OPTIONAL and key not in FACTS
            hint = " (add this fact to tests/support/traced_facts.py)" if unread else ""
            found.append(f"{within}{key}: ours {mine!r}, the site's {site!r}{hint}")
    return found


def _report(follower, logged, line, differences):
    state = follower.state
    noise = ("id", "created_at", "user")
    action = logged and {k: v for k, v in logged.fields.items() if k not in noise}
    sections = {
        f"Action {logged.id}" if logged else "Set-up": [json.dumps(action)] if logged else [],
        "Differences": differences,
        "Waiting": [
            f"ours: {state.to_act} at {waiting_step(state) or 'the end'} in {state.cursor.label}",
            f"the site's: {line['next']} at {line['step'] or 'the end'} in {line['round']}",
        ],
        "The site's log of this action": line.get("log", ["(not in this trace)"]),
        "The end of our log": [f"{e.round}: {e.text} [{e.rule}]" for e in state.log[-_LOG_LINES:]],
        "Our latest warnings": follower.breaches[-3:] or ["none"],
    }
    return "\n".join(
        f"{heading}:" + "".join(f"\n  {each}" for each in body)
        for heading, body in sections.items()
    )
