"""Deciding on mergers: by both presidents' consent, or by a vote of the shares."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, Pass, ProposeMerger, Vote
from rules18xx.engine.game.rounds import ACTED, OPERATED, OpenStep, Step
from rules18xx.engine.game.state import Corporation, Note, State, allowed
from rules18xx.engine.mechanics.companies.merger import (
    BARRED,
    PROPOSAL,
    Merge,
    MergerRules,
    proposed,
    shares_held,
)

RULE = "merger_decision"
YES, NO, ABSTAIN = "yes", "no", "abstain"

BALLOTS = Note[tuple[tuple[str, str], ...]]("turn", "ballots", ())
"""Each vote that a player has cast, with its choice."""
TALLY = Note[tuple[int, int] | None]("game", "tally", None)
"""The votes for and against the last proposal to be answered."""


def _propose(state: State, proposal: ProposeMerger) -> None:
    PROPOSAL.set(state, (proposal.corporation, proposal.partner))
    state.say(
        RULE, f"{proposal.by} proposes to merge {proposal.corporation} and {proposal.partner}"
    )


def _bar(state: State) -> None:
    BARRED.set(state, BARRED.get(state) | {frozenset(PROPOSAL.get(state))})


def _choice(action: Action) -> str:
    assert isinstance(action, Vote)
    if action.choice not in (YES, NO):
        raise RuleError(RULE, f"a vote is {YES} or {NO}, not {action.choice}")
    return action.choice


@frozen
class ProposeToPresident(OpenStep):
    """A corporation asks one that it can reach. With `may_retry`, a refusal leaves it its turn.

    Without `asks_passed`, one that has had its turn cannot be asked.
    """

    name = "merger"
    handles = (ProposeMerger,)
    rules: MergerRules
    may_retry: bool
    asks_passed: bool

    def actions(self, state: State) -> Iterator[Action]:
        actor, names = state.cursor.actor, [each.id for each in self.rules.candidates(state)]
        for name in names if actor in names else ():
            if allowed(self._objections(state, name)):
                yield ProposeMerger(actor, actor, name)

    def _objections(self, state: State, partner: str) -> Iterator[RuleError]:
        yield from self.rules.objections(state, (state.cursor.actor, partner), either=False)
        if not self.asks_passed and partner in OPERATED.get(state):
            yield RuleError(RULE, f"{partner} has had its turn, and cannot be asked")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, ProposeMerger)
        if action.corporation != action.by:
            raise RuleError(RULE, f"{action.by} may propose only its own merger")
        state.enforce(self._objections(state, action.partner))
        _propose(state, action)
        if not self.may_retry:
            self.finish(state)
        agreed = state.operating.president == state.corporations[action.partner].president
        state.interrupt(Merge(self.rules) if agreed else Consent(self.rules))


@frozen
class Consent(Step):
    """The partner's president answers. Passing refuses."""

    name = "merger_vote"
    handles = (Vote,)
    rules: MergerRules

    def waiting(self, state: State) -> str | None:
        return PROPOSAL.get(state)[1]

    def actions(self, state: State) -> Iterator[Action]:
        return (Vote(PROPOSAL.get(state)[1], choice) for choice in (YES, NO))

    def apply(self, state: State, action: Action) -> None:
        self._answer(state, _choice(action) == YES)

    def decline(self, state: State, action: Pass) -> None:
        self._answer(state, False)

    def _answer(self, state: State, agrees: bool) -> None:
        state.say(RULE, f"{state.to_act} {'agrees' if agrees else 'refuses'}")
        TALLY.set(state, (int(agrees), int(not agrees)))
        self.finish(state)
        if agrees:
            state.interrupt(Merge(self.rules))
        else:
            _bar(state)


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
        return shares_held(pair, player) - sum(c.shares(c.president_percent) - 1 for c in presided)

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

    def actions(self, state: State) -> Iterator[Action]:
        for one, other in combinations(self.rules.candidates(state), 2):
            proposal = ProposeMerger(state.cursor.actor, one.id, other.id)
            if allowed(self._objections(state, proposal)):
                yield proposal

    def _objections(self, state: State, proposal: ProposeMerger) -> Iterator[RuleError]:
        pair = (proposal.corporation, proposal.partner)
        if not shares_held([state.corporation(name) for name in pair], proposal.by):
            yield RuleError(RULE, f"{proposal.by} holds no share of {' or '.join(pair)}")
        yield from self.rules.objections(state, pair, either=not self.vote.both_must_reach)
        if self.vote.both_must_reach:
            yield from self.rules.objections(state, (pair[1], pair[0]), either=False)

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, ProposeMerger)
        state.enforce(self._objections(state, action))
        _propose(state, action)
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
            yield RuleError(RULE, f"{state.to_act} must vote {YES} or {NO}")

    def apply(self, state: State, action: Action) -> None:
        self._answer(state, action.by, _choice(action))

    def decline(self, state: State, action: Pass) -> None:
        self._answer(state, action.by, ABSTAIN)

    def _answer(self, state: State, player: str, choice: str) -> None:
        count = 1 if self.vote.may_split else self.vote.votes(proposed(state), player)
        self.cast(state, player, choice, count)

    def cast(self, state: State, player: str, choice: str, count: int) -> None:
        """Records some of a player's votes, and counts them all after the last."""
        BALLOTS.set(state, BALLOTS.get(state) + ((player, choice),) * count)
        state.say(RULE, f"{player}: {choice} ({count})")
        if self.waiting(state) is not None:
            return
        self.finish(state)
        yes, no = self._count(state)
        TALLY.set(state, (yes, no))
        state.say(RULE, f"The vote {'passes' if yes > no else 'fails'}, {yes} to {no}")
        if yes > no:
            self.vote.merge(state, self.rules)
        else:
            ACTED.set(state, self.vote.failure == "action")
            _bar(state)

    def _count(self, state: State) -> tuple[int, int]:
        pair, votes = proposed(state), Counter(choice for _, choice in BALLOTS.get(state))
        mean, rounded = sum(each.price for each in pair) / 2, self.rules.space(state, pair).price
        price = rounded if self.vote.pool_rounds else mean
        for each in filter(lambda each: each.pool, pair):
            choice = YES if price > each.price else NO if price < each.price else ABSTAIN
            votes[choice] += each.shares(each.pool)
            state.say(RULE, f"Pool shares of {each.id}: {choice} ({each.shares(each.pool)})")
        return votes[YES], votes[NO]
