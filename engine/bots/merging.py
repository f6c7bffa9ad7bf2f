"""Proposing mergers, and voting on them."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.outlook import Outlook, only
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.order import by_market
from rules18xx.engine.game.state import Corporation
from rules18xx.engine.mechanics.companies.merger.terms import (
    NO,
    PROPOSAL,
    YES,
    MergerRules,
    ProposeMerger,
    Vote,
    shares_held,
)

# How much more two corporations earn as one, with more stations and a higher train limit.
_SYNERGY = 1.4
# What a share is worth to a player who gains or loses the presidency with it.
_CONTROL = 0.1


@habit(ProposeMerger, rank=40)
def propose(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """The merger that does most for the player's own shares, if any does."""
    proposals = only(ProposeMerger, actions)
    gains = [(_gain(view, (each.corporation, each.partner)), each) for each in proposals]
    gain, best = max(gains, key=lambda each: each[0], default=(0, None))
    return best if gain > 0 else None


@habit(Vote, rank=50)
def vote(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """For a merger that raises the worth of the player's own shares, and against any other."""
    votes = {each.choice: each for each in only(Vote, actions)}
    if not votes or not (pair := PROPOSAL.get(view.state)):
        return None
    return votes.get(YES if _gain(view, pair) > 0 else NO)


def _gain(view: Outlook, names: Sequence[str]) -> float:
    """What the player to act, or the president of the corporation to act, stands to gain."""
    state, actor = view.state, view.state.to_act or ""
    player = actor if actor in state.players else state.president(state.corporations[actor]).id
    pair = by_market(state.corporations[name] for name in names)
    before = sum(shares_held([each], player) * _share_worth(view, [each], 1) for each in pair)
    after = shares_held(pair, player) * _share_worth(view, pair, _SYNERGY)
    presides = any(each.president == player for each in pair)
    terms = next(part for part in state.rules.parts if isinstance(part, MergerRules))
    control = 1 + _CONTROL * ((terms.new_president(state, pair) == player) - presides)
    return after * control * view.taste(0.1, "merger", player, state.cycle) - before


def _share_worth(view: Outlook, parts: Sequence[Corporation], synergy: float) -> float:
    """One share of these corporations run as one: its price, dividends and cash for trains."""
    rounds = view.rounds_counted()
    earnings = sum(view.revenue(each) * rounds * synergy + each.cash / 2 for each in parts)
    count = sum(each.kind.shares for each in parts)
    return sum(each.price for each in parts) / len(parts) + earnings / count
