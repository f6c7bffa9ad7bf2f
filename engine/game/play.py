"""The engine's interface: start a game, list the legal actions, apply one, read the result."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from rules18xx.engine.errors import RuleError
from rules18xx.engine.game import flow
from rules18xx.engine.game.actions import BANK, IPO, POOL, Action, EndGame, Pass
from rules18xx.engine.game.ending import BANKRUPT
from rules18xx.engine.game.order import by_market
from rules18xx.engine.game.powers import Event, borne, fire
from rules18xx.engine.game.queries import other_objections
from rules18xx.engine.game.rounds import BEGUN
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.setup import dealt
from rules18xx.engine.game.shares import worth
from rules18xx.engine.game.state import Account, Corporation, Cursor, Entry, Private, State, allowed


def new_game(
    rules: GameRules,
    players: Sequence[str] | None = None,
    seed: int = 0,
    *,
    draws: Mapping[str, Sequence[str]] | None = None,
    log: bool = False,
) -> State:
    """A game at its first decision. `players` are names in seat order; the first has priority.

    `draws` fixes the outcome of named random draws, as when following a game played elsewhere.
    """
    state = set_up(rules, players, seed, draws=draws, log=log)
    flow.open_slot(state, 0)
    flow.settle(state)
    return state


def set_up(
    rules: GameRules,
    players: Sequence[str] | None = None,
    seed: int = 0,
    *,
    draws: Mapping[str, Sequence[str]] | None = None,
    log: bool = False,
) -> State:
    """The table before any round: arrange it, then call `flow.open_round` and `flow.settle`."""
    names = [f"Player {n + 1}" for n in range(rules.players)] if players is None else list(players)
    _check_names(rules, names)
    rules = dealt(rules, seed)
    piles = [card for card in rules.trains.values() if not card.same_card_as]
    state = State(
        rules=rules,
        seed=seed,
        draws=draws or {},
        bank=Account(BANK, rules.bank - rules.starting_cash * len(names)),
        players={name: Account(name, rules.starting_cash) for name in names},
        corporations={
            key: Corporation.printed(charter) for key, charter in rules.corporations.items()
        },
        privates={key: Private(key, p, p.income, p.powers) for key, p in rules.privates.items()},
        layout=rules.layout,
        depot={card.id: card.count and card.count - card.reserve for card in piles},
        scrapped=tuple(card.id for card in piles for _ in range(card.reserve)),
        phase=next(iter(rules.phases.values())),
        priority=names[0],
        cursor=Cursor(rules.sequence.slots[0].round, "Set-up", 0),
        seats=tuple(names),
        log=[] if log else None,
    )
    fire(state, Event("dealing"))
    for held in borne(state):
        held.power.effect.prepare(state, held)
        if (condition := held.power.condition).train_drawn_from:
            state.say(held.power.rule, f"The {condition.drawn_train(state)}-train is drawn")
    fire(state, Event("setup"))
    return state


def _check_names(rules: GameRules, names: list[str]) -> None:
    if len(names) != rules.players:
        raise RuleError("players", f"these rules are for {rules.players} players, not {len(names)}")
    taken = {"", BANK, POOL, IPO, *rules.corporations}
    for name in names:
        if name in taken:
            raise RuleError("players", f"a player cannot be named {name!r}: the name is in use")
        taken.add(name)


def legal_actions(state: State) -> list[Action]:
    """What `state.to_act` may do, always in the same order; nothing once the game is over.

    Where a price is free only the ends of its range are listed, and of all possible runs only the
    best. `apply` accepts the others too, and powers that their owners may use out of turn.
    """
    if state.to_act is None:
        return []
    moved = [action for move in flow.open_moves(state) for action in move.legal(state)]
    return moved + step_actions(state)


def step_actions(state: State) -> list[Action]:
    """The legal actions that belong to none of the open moves."""
    assert state.to_act is not None
    step = flow.current_step(state)
    offered = list(step.actions(state))
    if not state.interrupts:
        for extra in flow.anytime_steps(state):
            offered.extend(extra.actions(state))
    hooks = state.rules.hooks
    actions = [a for a in offered if type(a) not in hooks or allowed(other_objections(state, a))]
    if may_pass(state):
        actions.append(Pass(state.to_act))
    return actions


def out_of_turn(state: State) -> list[Action]:
    """What else `apply` accepts now: the powers and deals of those who are not to act."""
    if state.to_act is None:
        return []
    offered = [action for move in flow.open_moves(state) for action in move.unlisted(state)]
    twin = state.copy()
    for actor in (*state.players, *(c.id for c in state.corporations.values() if c.started)):
        twin.to_act = actor
        for step in flow.anytime_steps(state):
            offered += step.actions(twin)
    listed = set(step_actions(state))
    return [a for a in dict.fromkeys(offered) if a not in listed and not refusal(state, a)]


def foreseen(state: State, action: Action) -> list[Entry]:
    """What the log would say of an action itself, without what follows. Raises if it is refused."""
    twin = state.copy()
    twin.log = []
    _dispatch(twin, action)
    return twin.log


def refusal(state: State, action: Action) -> RuleError | None:
    """Why an action would be refused, if it would."""
    try:
        foreseen(state, action)
    except RuleError as error:
        return error
    return None


def first_accepted(state: State, actions: Iterable[Action]) -> Action | None:
    """The first that would not be refused. A refusal changes nothing, so one copy serves all."""
    twin = state.copy()
    for action in actions:
        with suppress(RuleError):
            _dispatch(twin, action)
            return action
    return None


def may_pass(state: State) -> bool:
    """Whether the one who is to act may decline."""
    own = flow.current_step(state).objections_to_pass(state)
    return allowed(own) and allowed(other_objections(state, Pass(state.to_act or "")))


def apply(state: State, action: Action, waive: frozenset[str] = frozenset()) -> None:
    """Plays an action and all that follows by itself. A refusal raises and changes nothing.

    `waive` names rules that a referee sets aside for this one action.
    """
    if state.end is not None:
        raise RuleError("game_over", "the game is over")
    state.waived = waive
    try:
        _dispatch(state, action)
    finally:
        state.waived = frozenset()
    if action.by == state.cursor.actor:
        BEGUN.set(state, True)
    if "acted" in state.rules.hooks:
        fire(state, Event("acted", other=action.name))
    flow.settle(state)


def _dispatch(state: State, action: Action) -> None:
    if isinstance(action, EndGame):
        state.rules.end.stop(state, "manually_ended", "game_over", f"{action.by} stops it")
        return
    step = flow.current_step(state)
    if isinstance(action, Pass) and action.by == state.to_act:
        state.enforce(step.objections_to_pass(state))
        state.enforce(other_objections(state, action))
        step.decline(state, action)
        return
    for move in flow.open_moves(state):
        if move.takes(state, action):
            state.enforce(move.objections(state, action))
            state.enforce(other_objections(state, action))
            move.perform(state, action)
            return
    for taker in (step, *flow.anytime_steps(state)):
        if taker.takes(state, action):
            state.enforce(other_objections(state, action))
            taker.apply(state, action)
            return
    _refuse_if_skipped(state, action)
    awaited = f"{state.to_act} is to decide on {step.name.replace('_', ' ')}"
    raise RuleError("turn", f"{action.by} cannot {action.name.replace('_', ' ')} now: {awaited}")


def _refuse_if_skipped(state: State, action: Action) -> None:
    """A step with nothing legal is skipped, so what bars a move is often why its time is past."""
    cursor = state.cursor
    if cursor.stage == flow.TURNS and not state.interrupts:
        for step in cursor.round.stages[flow.TURNS][: cursor.step]:
            for move in state.rules.moves.get(step.name, ()):
                if move.takes(state, action):
                    state.enforce(move.objections(state, action))
                    state.enforce(other_objections(state, action))


def result(state: State) -> dict[str, int]:
    """Each player's worth, in seat order: the final scores once the game is over."""
    return {player: worth(state, player) for player in state.players}


def winners(state: State) -> list[str]:
    """The richest players, after the title's tie-break and its ranking of a bankrupt."""
    end, scores = state.rules.end, result(state)
    if end.bankrupt_last:
        scores |= dict.fromkeys(BANKRUPT.get(state), -1)
    tied = [player for player, score in scores.items() if score == max(scores.values())]
    if end.tie_to_first_president:
        for corporation in by_market(state.corporations.values()):
            if corporation.president is not None and corporation.president in tied:
                return [corporation.president]
    if end.tie_to_priority:
        return [next(p for p in state.seats_from(state.priority) if p in tied)]
    return tied
