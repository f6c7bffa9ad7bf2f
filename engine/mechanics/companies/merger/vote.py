"""Deciding on a merger by a vote of the shares."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, Pass
from rules18xx.engine.game.rounds import ACTED, OpenStep, Step
from rules18xx.engine.game.state import Corporation, Note, State, allowed
from rules18xx.engine.mechanics.companies.merger.terms import (
    DECISION,
    NO,
    TALLY,
    YES,
    Merge,
    MergerRules,
    ProposeMerger,
    Vote,
    answer,
    bar,
    propose,
    proposed,
    shares_held,
)

ABSTAIN = "abstain"

BALLOTS = Note[tuple[tuple[str, str], ...]]("turn", "ballots", ())
"""Each vote that a player has cast, with its choice."""


@frozen
class VoteRules:
    """`pool_rounds` is false where pool shares judge by the mean price before it is rounded.

    With `may_split`, a player casts one vote at a time. `failure` is what a failed proposal is.
    """

    proposer_says_yes: bool
    may_abstain: bool
    may_split: bool
    presidency_is_one_vote: bool
    from_priority: bool
    one_president_decides: bool
    pool_rounds: bool
    both_must_reach: bool
    failure: Literal["action", "pass", "free"]
    proposer_chooses: bool

    def votes(self, pair: list[Corporation], player: str) -> int:
        """How many votes a player has."""
        presided = [c for c in pair if c.president == player and self.presidency_is_one_vote]
        return shares_held(pair, player) - sum(c.kind.president_shares - 1 for c in presided)

    def merge(self, state: State, rules: MergerRules) -> None:
        """Carries the proposal, which ends the proposer's turn."""
        ACTED.set(state, True)
        state.cursor.passed = True
        state.interrupt(Merge(rules, state.cursor.actor if self.proposer_chooses else None))


@frozen
class ProposeToShareholders(OpenStep):
    """A player with a share in either of two connected corporations puts their merger to a vote."""

    name = "merger"
    handles = (ProposeMerger,)
    rules: MergerRules
    vote: VoteRules

    def parts(self) -> Iterable[object]:
        return (self.rules,)

    def actions(self, state: State) -> Iterator[Action]:
        for one, other in combinations(self.rules.candidates(state), 2):
            proposal = ProposeMerger(state.cursor.actor, one.id, other.id)
            if allowed(self._objections(state, proposal)):
                yield proposal

    def _objections(self, state: State, proposal: ProposeMerger) -> Iterator[RuleError]:
        pair = (proposal.corporation, proposal.partner)
        if not shares_held([state.corporation(name) for name in pair], proposal.by):
            yield RuleError(DECISION, f"{proposal.by} holds no share of {' or '.join(pair)}")
        yield from self.rules.objections(state, pair, either=not self.vote.both_must_reach)
        if self.vote.both_must_reach:
            yield from self.rules.objections(state, (pair[1], pair[0]), either=False)

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, ProposeMerger)
        state.enforce(self._objections(state, action))
        propose(state, action)
        presidents = {corporation.president for corporation in proposed(state)}
        if self.vote.one_president_decides and presidents == {action.by}:
            self.vote.merge(state, self.rules)
            return
        if self.vote.failure != "free":
            self.finish(state)
        BALLOTS.set(state, ())
        poll = ShareVote(self.rules, self.vote)
        state.interrupt(poll)
        if self.vote.proposer_says_yes:
            poll.cast(state, action.by, YES, self.vote.votes(proposed(state), action.by))


@frozen
class ShareVote(Step):
    """Holders vote openly and clockwise, from the proposer or the priority player."""

    name = "merger_vote"
    handles = (Vote,)
    rules: MergerRules
    vote: VoteRules

    def waiting(self, state: State) -> str | None:
        first = state.priority if self.vote.from_priority else state.cursor.actor
        pair, cast = proposed(state), Counter(player for player, _ in BALLOTS.get(state))
        voters = state.seats_from(first)
        return next((p for p in voters if cast[p] < self.vote.votes(pair, p)), None)

    def actions(self, state: State) -> Iterator[Action]:
        return (Vote(state.to_act or "", choice) for choice in (YES, NO))

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        if not self.vote.may_abstain:
            yield RuleError(DECISION, f"{state.to_act} must vote {YES} or {NO}")

    def apply(self, state: State, action: Action) -> None:
        self._answer(state, action.by, answer(action))

    def decline(self, state: State, action: Pass) -> None:
        self._answer(state, action.by, ABSTAIN)

    def _answer(self, state: State, player: str, choice: str) -> None:
        count = 1 if self.vote.may_split else self.vote.votes(proposed(state), player)
        self.cast(state, player, choice, count)

    def cast(self, state: State, player: str, choice: str, count: int) -> None:
        """Records some of a player's votes, and counts them all after the last."""
        BALLOTS.set(state, BALLOTS.get(state) + ((player, choice),) * count)
        state.say(DECISION, f"{player}: {choice} ({count})")
        if self.waiting(state) is not None:
            return
        self.finish(state)
        yes, no = self._count(state)
        TALLY.set(state, (yes, no))
        state.say(DECISION, f"The vote {'passes' if yes > no else 'fails'}, {yes} to {no}")
        if yes > no:
            self.vote.merge(state, self.rules)
        else:
            ACTED.set(state, self.vote.failure == "action")
            bar(state)

    def _count(self, state: State) -> tuple[int, int]:
        pair, votes = proposed(state), Counter(choice for _, choice in BALLOTS.get(state))
        mean, rounded = sum(each.price for each in pair) / 2, self.rules.space(state, pair).price
        price = rounded if self.vote.pool_rounds else mean
        for each in filter(lambda each: each.pool, pair):
            choice = YES if price > each.price else NO if price < each.price else ABSTAIN
            votes[choice] += each.pool
            state.say(DECISION, f"Pool shares of {each.id}: {choice} ({each.pool})")
        return votes[YES], votes[NO]
