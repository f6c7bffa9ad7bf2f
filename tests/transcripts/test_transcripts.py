"""One seeded game for each playable title and mode, with the legal actions at each turn.

A transcript detects change and proves nothing right. After a change that is meant, rewrite them
with `pytest tests/transcripts --rewrite-transcripts`, and read the difference.
"""

import random
import zlib
from collections import Counter
from pathlib import Path

import pytest
from random_play import wasteful
from tables import start

from rules18xx.engine.game.play import apply, legal_actions, result

GAMES = [
    ("1817+volatility", 5),
    ("1817na", 4),
    ("1817wo", 3),
    ("1822", 4),
    ("1822mrs", 3),
    ("1822nrs", 2),
    ("1830", 4),
    ("1836jr30", 3),
    ("1846", 4),
    ("1846-2p", 2),
    ("18losangeles-2", 3),
    ("1850", 3),
    ("1870", 4),
    ("1861", 3),
    ("1867", 4),
    ("1856", 4),
    ("1882", 4),
    ("1889", 3),
    ("1889+beginner-game", 4),
    ("18Chesapeake", 2),
    ("18Chesapeake", 4),
    ("18Texas", 5),
    ("18EU", 3),
    ("18MEX", 4),
    ("18chesapeake-otr", 3),
    ("18nl", 4),
    ("18AL", 3),
    ("18GA+cotton-port", 4),
    ("18TN", 5),
    ("1888+north", 4),
    ("lost-atlas+long", 4),
    ("lost-atlas+short", 3),
    ("lost-atlas+micro", 2),
    ("lost-atlas+long+cut-throat+headquarters+hostile-mergers", 3),
]
MOST_ACTIONS = 700


def written(action):
    return " ".join(str(value) for key, value in action.to_data().items() if key != "by")


def summary(actions):
    """How many of each sort are legal, and a checksum of them all."""
    counts = Counter(action.name for action in actions)
    checksum = zlib.crc32("\n".join(map(written, actions)).encode())
    return ", ".join(f"{count} {name}" for name, count in counts.items()) + f" #{checksum:08x}"


def transcript(spec, players):
    state, rng = start(spec, players, seed=1, log=True), random.Random(1)
    for _ in range(MOST_ACTIONS):
        if not (legal := sorted(legal_actions(state), key=written)):
            break
        sensible = [action for action in legal if not wasteful(state, action)]
        choices = sensible if sensible and rng.random() < 0.9 else legal
        name = rng.choice(sorted({action.name for action in choices}))
        action = rng.choice([action for action in choices if action.name == name])
        yield f"{state.cursor.label} {action.by}: {written(action)}  [{summary(legal)}]"
        state.log.clear()
        apply(state, action)
        if action.name != "pass" or len(state.log) > 1:
            yield from (f"  {entry.text}" for entry in state.log)
    yield f"End: {state.end or 'not reached'}. Bank: {state.bank.cash}. Worth: {result(state)}"


@pytest.mark.parametrize(("spec", "players"), GAMES)
def test_a_seeded_game_goes_as_it_did(spec, players, request):
    path = Path(__file__).with_name(f"{spec.lower()}-{players}p.txt")
    lines = list(transcript(spec, players))
    if request.config.getoption("--rewrite-transcripts"):
        path.write_text("\n".join(lines) + "\n", "utf-8")
    for number, pair in enumerate(zip(lines, path.read_text("utf-8").splitlines(), strict=True), 1):
        assert pair[0] == pair[1], f"{path.name}:{number}"
