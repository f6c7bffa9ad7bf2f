"""One bot game, reduced to the figures that a playtest reports."""

from __future__ import annotations

from collections import Counter

from rules18xx.engine.bots.match import moves
from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, RunRoutes
from rules18xx.engine.game.ending import BANKRUPT
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.play import result, winners
from rules18xx.engine.game.runs import REVENUE
from rules18xx.engine.game.state import State

CAP, STUCK = "cap", "stuck"
MOST_OPERATING_ROUNDS = 100
MOST_ACTIONS = 10_000


@frozen
class Record:
    """`end` is the rules' reason, else `cap`, or `stuck` where no action could be played.

    `phases` gives the operating round, counted over the game, in or after which each began.
    A seat's `revenue` is what corporations ran for while it presided. Seats count from 0.
    """

    seed: int
    end: str
    operating_rounds: int
    cycles: int
    phases: dict[str, int]
    permanent: bool
    revenue_by_round: list[int]
    revenue: list[int]
    worth: list[int]
    winners: list[int]
    bankrupt: bool
    why_stuck: str = ""


def play_recorded(state: State) -> tuple[Record, list[Action]]:
    """Plays a game to its end, or to a cap on its length."""
    actions: list[Action] = []
    phases, by_seat, by_round = {state.phase.id: 0}, Counter[str](), Counter[int]()
    capped = permanent = False
    why = ""
    try:
        for action in moves(state, state.seed):
            actions.append(action)
            phases.setdefault(state.phase.id, state.operating_rounds)
            if isinstance(action, RunRoutes) and (revenue := REVENUE.get(state)):
                by_seat[state.corporations[action.by].president or ""] += revenue
                by_round[state.operating_rounds] += revenue
            permanent = permanent or _owns_permanent_train(state)
            capped = len(actions) >= MOST_ACTIONS or state.operating_rounds > MOST_OPERATING_ROUNDS
            if capped:
                break
        if not (state.end or capped):
            raise why_stuck(state)
    except RuleError as error:
        why = f"{state.cursor.label}: {error.reason}"
    end = state.end or (CAP if capped else STUCK)
    rounds, worth = min(state.operating_rounds, MOST_OPERATING_ROUNDS), result(state)
    record = Record(
        seed=state.seed,
        end=end,
        operating_rounds=rounds,
        cycles=state.cycle,
        phases=phases,
        permanent=permanent,
        revenue_by_round=[by_round[number + 1] for number in range(rounds)],
        revenue=[by_seat[player] for player in state.players],
        worth=list(worth.values()),
        winners=[list(state.players).index(player) for player in winners(state)],
        bankrupt=bool(BANKRUPT.get(state)),
        why_stuck=why if end == STUCK else "",
    )
    return record, actions


def why_stuck(state: State) -> RuleError:
    """Why a game that has no legal action does not go on."""
    step = current_step(state)
    reason = f"{state.to_act} has nothing that it may do in the step {step.name}"
    if (refusal := next(iter(step.objections_to_pass(state)), None)) is None:
        return RuleError("rounds", reason)
    return RuleError(refusal.rule, f"{reason}, and may not pass: {refusal.reason}")


def _owns_permanent_train(state: State) -> bool:
    cards = state.rules.trains
    return any(not cards[t].rusts_on for each in state.corporations.values() for t in each.trains)
