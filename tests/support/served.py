"""A table that a test starts for itself, and games for it that begin at a chosen moment."""

import threading
from contextlib import contextmanager
from functools import cache
from itertools import islice

import rules18xx
from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.cases.saved_games import SavedGame, fingerprint
from rules18xx.engine.bots.match import moves
from rules18xx.engine.game.play import apply, legal_actions, new_game
from rules18xx.web.folder import Folder
from rules18xx.web.server import create_app, listening

NAMES = ("Ann", "Ben", "Cleo", "Dev")


@contextmanager
def serving(folder):
    """Yields the address of a server on a free port, without its last slash."""
    server = listening(create_app(folder), 0)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.effective_port}"
    finally:
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(lambda: server.asyncore.close_all(server._map))
        thread.join(5)


@cache
def bot_game(spec, players=4, seed=1, most=600):
    """The ruleset, the first actions of a game between bots, and the state before each."""
    ruleset = rules18xx.load(spec, players)
    state = new_game(build_game(ruleset), NAMES[:players], seed)
    actions, states = [], [state.copy()]
    for action in islice(moves(state, seed), most):
        actions.append(action)
        states.append(state.copy())
    return ruleset, actions, states


def reckless_game(spec, vices, until, most=600):
    """As `bot_game`, but the `vices` are played whenever they are legal, and at the top price.

    It ends where an action named `until` is legal.
    """
    ruleset = rules18xx.load(spec, len(NAMES))
    state = new_game(build_game(ruleset), NAMES, 1)
    actions, states, bots = [], [state.copy()], moves(state, 1)
    for _ in range(most):
        legal = {action.name: action for action in legal_actions(state)}
        if until in legal or not legal:
            break
        if action := next((legal[name] for name in vices if name in legal), None):
            apply(state, action)
            bots = moves(state, 1)
        actions.append(action or next(bots))
        states.append(state.copy())
    return ruleset, actions, states


def put_game(folder, name, ruleset, actions=(), seed=1, bots=None):
    """Saves a game as the table would have, and returns the path of its page."""
    players, marks = NAMES[: ruleset.players], {"fingerprint": fingerprint(ruleset)}
    game = SavedGame(ruleset.spec, players, seed, tuple(actions), bots=bots or {}, **marks)
    Folder(folder).write(name, game.to_text(folder))
    return f"/game/{name}"
