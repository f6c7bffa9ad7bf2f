"""Which corporations may merge, and what the two become."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, market
from rules18xx.engine.game.actions import Action, TakeCharter
from rules18xx.engine.game.facts import GAME_FACTS, NONE, Facts
from rules18xx.engine.game.market import par_spaces
from rules18xx.engine.game.order import by_market
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.reach import reached
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Corporation, Note, State
from rules18xx.engine.game.trains import DiscardTrains

PROPOSAL = Note[tuple[str, ...]]("turn", "proposal", ())
BARRED = Note[frozenset[frozenset[str]]]("round", "barred", frozenset())

TALLY = Note[tuple[int, int] | None]("game", "tally", None)
"""The votes for and against the last proposal to be answered."""
RULE = "merger_round"
DECISION = "merger_decision"
YES, NO = "yes", "no"


@frozen
class ProposeMerger(Action):
    """Proposes to merge two corporations."""

    name = "propose_merger"
    corporation: str
    partner: str


@frozen
class Vote(Action):
    """Answers a proposed merger: `yes` or `no`. A pass abstains, or refuses consent."""

    name = "vote"
    choice: str


@frozen
class MergerRules:
    """Two corporations of the kind `merging` become an unused one of the kind `into`.

    With `capped`, its price is no higher than the phase's highest starting price. With
    `inherits_turns`, it counts as having operated. `president_tie` settles a tie for its presidency
    that the first old president is not in.
    """

    merging: str
    into: str
    capped: bool
    inherits_turns: bool
    excess_trains: Literal["pool", "removed"]
    president_tie: Literal["other_president", "clockwise", "priority"]

    @GAME_FACTS.answered
    def vote_facts(self, state: State, _: None, facts: Facts) -> Facts:
        if (tally := TALLY.get(state)) is None:
            return facts | {"vote": dict.fromkeys(("passed", "for", "against"), NONE)}
        yes, no = tally
        return facts | {"vote": {"passed": yes > no, "for": yes, "against": no}}

    def candidates(self, state: State) -> list[Corporation]:
        """Those that could merge, in operating order."""
        if not state.unstarted(self.into):
            return []
        return by_market(c for c in state.corporations.values() if c.kind.name == self.merging)

    def objections(self, state: State, pair: tuple[str, str], either: bool) -> Iterator[RuleError]:
        """Why the two may not merge. With `either`, either may do the reaching."""
        one, other = pair
        for corporation in map(state.corporation, pair):
            if corporation.kind.name != self.merging or corporation.space is None:
                yield RuleError(RULE, f"{corporation.id} is not a started {self.merging}")
        if one == other:
            yield RuleError(RULE, f"{one} cannot merge with itself")
        if frozenset(pair) in BARRED.get(state):
            yield RuleError("merger_decision", f"{one} and {other} were refused in this round")
        if not (_reaches(state, one, other) or (either and _reaches(state, other, one))):
            yield RuleError(RULE, f"{one} has no route to a station of {other}")

    def new_president(self, state: State, pair: list[Corporation]) -> str:
        """The largest holder; in a tie the first to operate's president, then as the rules say."""
        first, other = (state.president(corporation).id for corporation in pair)
        rest = {
            "other_president": [other, *state.seats_after(first)],
            "clockwise": state.seats_after(first),
            "priority": state.seats_from(state.priority),
        }
        return max([first, *rest[self.president_tie]], key=lambda player: shares_held(pair, player))

    def space(self, state: State, pair: list[Corporation]) -> market.Space:
        """The mean of the two prices, rounded down to a space of the market."""
        most = sum(corporation.price for corporation in pair) // 2
        if self.capped:
            most = min(most, max(par_spaces(state)))
        spaces = (space for space in state.rules.market.spaces.values() if space.price <= most)
        return max(spaces, key=lambda space: (space.price, -space.row))


def _reaches(state: State, one: str, other: str) -> bool:
    stops = reached(state, one).stops
    return any(stop in stops for stop in state.layout.stations(other))


def proposed(state: State) -> list[Corporation]:
    """The pair now proposed, in operating order."""
    return by_market(state.corporations[name] for name in PROPOSAL.get(state))


def propose(state: State, proposal: ProposeMerger) -> None:
    PROPOSAL.set(state, (proposal.corporation, proposal.partner))
    state.say(
        DECISION, f"{proposal.by} proposes to merge {proposal.corporation} and {proposal.partner}"
    )


def bar(state: State) -> None:
    """Keeps the pair now proposed from being proposed again in this round."""
    BARRED.set(state, BARRED.get(state) | {frozenset(PROPOSAL.get(state))})


def answer(action: Action) -> str:
    assert isinstance(action, Vote)
    if action.choice not in (YES, NO):
        raise RuleError(DECISION, f"a vote is {YES} or {NO}, not {action.choice}")
    return action.choice


def shares_held(pair: list[Corporation], player: str) -> int:
    """How many shares of the two together a player holds."""
    return sum(corporation.held.get(player, 0) for corporation in pair)


@frozen
class Merge(Step):
    """The new president, or else `chooser`, says what the proposed pair becomes, and it merges."""

    name = "merge"
    handles = (TakeCharter,)
    rules: MergerRules
    chooser: str | None = None

    def waiting(self, state: State) -> str | None:
        return self.chooser or self.rules.new_president(state, proposed(state))

    def actions(self, state: State) -> Iterator[Action]:
        return (TakeCharter(state.to_act or "", name) for name in state.unstarted(self.rules.into))

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        unused = " or ".join(state.unstarted(self.rules.into))
        yield RuleError(RULE, f"{state.to_act} must choose an unused {self.rules.into}: {unused}")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, TakeCharter)
        if action.corporation not in state.unstarted(self.rules.into):
            raise next(self.objections_to_pass(state))
        pair, merged = proposed(state), state.corporations[action.corporation]
        self.finish(state)
        companies.found(state, merged, self.rules.space(state, pair))
        merged.president = self.rules.new_president(state, pair)
        merged.turns = max(old.turns for old in pair) if self.rules.inherits_turns else 0
        merged.started = merged.floated = merged.home_placed = True
        terms = f"at {state.rules.money(merged.price)}, with {merged.president} as president"
        state.say(RULE, f"{pair[0].id} and {pair[1].id} merge into {merged.id} {terms}")
        # The first stations of the charter stand in for the two homes. One on a shared hex returns.
        spare = companies.take_stations(state, merged, pair, RULE)
        unplaced = (cost for old in pair for cost in old.stations)
        merged.stations = tuple(sorted((*merged.stations[len(pair) :], *unplaced, *[0] * spare)))
        companies.absorb(state, merged, pair, companies.share_for_share)
        state.interrupt(DiscardTrains(to_pool=self.rules.excess_trains == "pool"))
        fire(state, Event("merged", merged.id))
