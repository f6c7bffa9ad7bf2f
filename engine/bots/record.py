"""One bot game, reduced to the figures that a playtest reports."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import field

from rules18xx.engine.bots.figures import Books, Figures
from rules18xx.engine.bots.ledger import with_ledger
from rules18xx.engine.bots.match import moves
from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.ending import BANKRUPT
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.play import result, winners
from rules18xx.engine.game.state import State

CAP, STUCK = "cap", "stuck"
MOST_OPERATING_ROUNDS = 100
MOST_ACTIONS = 10_000


@frozen
class Record:
    """`end` is the rules' reason, else `cap`, or `stuck` where no action could be played.

    `phases` gives the operating round, counted over the game, in or after which each began.
    A seat's `revenue` is what corporations ran for while it presided. Seats count from 0.
    `parts` holds the figures of the `companies`, `privates` and `trains`, each by id.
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
    parts: dict[str, dict[str, Figures]] = field(default_factory=dict)


def play_recorded(
    state: State, seed: int | None = None, bots: Sequence[str] = (), before: Sequence[Action] = ()
) -> tuple[Record, list[Action]]:
    """Plays a game to its end, or to a cap on its length. `seed` is the bots', or the game's.

    For the record to cover set-up and the actions `before`, begin the game `with_ledger`.
    """
    seed = state.seed if seed is None else seed
    state.rules = with_ledger(state.rules)
    actions: list[Action] = []
    capped, why = False, ""
    try:
        for action in moves(state, seed, bots):
            actions.append(action)
            capped = len(actions) >= MOST_ACTIONS or state.operating_rounds > MOST_OPERATING_ROUNDS
            if capped:
                break
        if not (state.end or capped):
            raise why_stuck(state)
    except RuleError as error:
        why = f"{state.cursor.label}: {error.reason}"
    end = state.end or (CAP if capped else STUCK)
    return _record(state, Books(state, [*before, *actions]), seed, end, why), actions


def _record(state: State, books: Books, seed: int, end: str, why: str) -> Record:
    phases = {next(iter(state.rules.phases)): 0}
    for line in books.all("phase"):
        phases.setdefault(line.name, line.round)
    by_seat, by_round = Counter[str | None](), Counter[int]()
    for line in books.all("run"):
        by_seat[line.player] += line.amount
        by_round[line.round] += line.amount
    owned = {line.name for line in books.all("train")}
    owned.update(train for each in state.corporations.values() for train in each.trains)
    rounds = min(state.operating_rounds, MOST_OPERATING_ROUNDS)
    return Record(
        seed=seed,
        end=end,
        operating_rounds=rounds,
        cycles=state.cycle,
        phases=phases,
        permanent=any(not state.rules.trains[train].rusts_on for train in owned),
        revenue_by_round=[by_round[number + 1] for number in range(rounds)],
        revenue=[by_seat[player] for player in state.players],
        worth=list(result(state).values()),
        winners=[list(state.players).index(player) for player in winners(state)],
        bankrupt=bool(BANKRUPT.get(state)),
        why_stuck=why if end == STUCK else "",
        parts={
            "companies": books.companies(),
            "privates": books.privates(),
            "trains": books.trains(),
        },
    )


def why_stuck(state: State) -> RuleError:
    """Why a game that has no legal action does not go on."""
    step = current_step(state)
    reason = f"{state.to_act} has nothing that it may do in the step {step.name}"
    if (refusal := next(iter(step.objections_to_pass(state)), None)) is None:
        return RuleError("rounds", reason)
    return RuleError(refusal.rule, f"{reason}, and may not pass: {refusal.reason}")
