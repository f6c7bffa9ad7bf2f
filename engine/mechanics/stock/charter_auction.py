"""Starting corporations by auction: the winner's bid becomes the treasury."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import shares
from rules18xx.engine.game.actions import Action, BidToLaunch, Pass, TakeCharter
from rules18xx.engine.game.market import par_spaces
from rules18xx.engine.game.rounds import ACTED, CREDITED, Step
from rules18xx.engine.game.state import Note, State, allowed
from rules18xx.engine.mechanics.stock.trading import TRADES, TradeShares


class Bidding(NamedTuple):
    """Who is still in, from the next to speak to the leader, and the leader's bid."""

    players: tuple[str, ...]
    price: int


BIDDING = Note("turn", "bidding", Bidding((), 0))
DEALS = Note("game", "charter_deals", 0)


@frozen
class LaunchRules:
    """Corporations of one `kind` are dealt into columns, and only the front of each is on offer.

    With `credits_winner`, an auction counts as its winner's action when the priority is settled.
    """

    kind: str
    min_bid: int
    step: int
    columns: int
    bids_at_limit: bool
    credits_winner: bool

    def queues(self, state: State) -> list[list[str]]:
        """The corporations still to be started, by column, front first."""
        deals = DEALS.get(state)
        names = (name for name, c in state.rules.corporations.items() if c.kind == self.kind)
        order = state.shuffled(f"charters{deals or ''}", names)
        waiting = state.unstarted(self.kind)
        columns = (order[first :: self.columns] for first in range(self.columns))
        return [[name for name in column if name in waiting] for column in columns]

    def any_left(self, state: State) -> bool:
        return bool(state.unstarted(self.kind))

    def objections(self, state: State, bid: BidToLaunch, least: int) -> Iterator[RuleError]:
        money = state.rules.money
        if bid.price < least:
            yield RuleError("launch_auction", f"the bid must be at least {money(least)}")
        if bid.price % self.step:
            yield RuleError("launch_auction", f"a bid is a multiple of {money(self.step)}")
        yield from state.objections_to_cost(state.players[bid.by], bid.price)
        if not self.bids_at_limit:
            yield from shares.objections_to_certificate(state, bid.by)

    def bids(self, state: State, player: str, least: int) -> Iterator[BidToLaunch]:
        """The lowest bid, the lowest that reaches each higher price, and the highest."""
        cash = state.players[player].cash
        marks = [least, *(2 * price for price in par_spaces(state)), cash - cash % self.step]
        for price in sorted({mark + -mark % self.step for mark in marks}):
            if allowed(self.objections(state, bid := BidToLaunch(player, price), least)):
                yield bid

    def lead(self, state: State, bid: BidToLaunch, rivals: Iterable[str]) -> None:
        """Records a bid. Rivals who could not raise it are out."""
        state.say("launch_auction", f"{bid.by} bids {state.rules.money(bid.price)} to launch")
        able = (rival for rival in rivals if any(self.bids(state, rival, bid.price + self.step)))
        BIDDING.set(state, Bidding((*able, bid.by), bid.price))


@frozen
class TradeOrLaunch(Step):
    """A stock turn that may be spent, whole, on opening an auction."""

    name = TradeShares.name
    handles = (*TradeShares.handles, BidToLaunch)
    trade: TradeShares
    launch: LaunchRules

    def waiting(self, state: State) -> str | None:
        return state.cursor.actor if any(self._openings(state)) else self.trade.waiting(state)

    def _objections_to_opening(self, state: State) -> Iterator[RuleError]:
        if TRADES.get(state):
            yield RuleError("launch_auction", "opening an auction takes a whole turn")
        if not self.launch.any_left(state):
            yield RuleError("launch_auction", f"no {self.launch.kind} is left to launch")
        if self.launch.bids_at_limit:
            yield from self.trade.objections_to_pass(state)

    def _openings(self, state: State) -> Iterator[Action]:
        if allowed(self._objections_to_opening(state)):
            yield from self.launch.bids(state, state.cursor.actor, self.launch.min_bid)

    def actions(self, state: State) -> Iterator[Action]:
        yield from self._openings(state)
        yield from self.trade.actions(state)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        return self.trade.objections_to_pass(state)

    def apply(self, state: State, action: Action) -> None:
        if not isinstance(action, BidToLaunch):
            self.trade.apply(state, action)
            return
        state.enforce(self._objections_to_opening(state))
        state.enforce(self.launch.objections(state, action, self.launch.min_bid))
        ACTED.set(state, True)
        self.finish(state)
        self.launch.lead(state, action, state.seats_after(action.by)[:-1])
        state.interrupt(LaunchAuction(self.launch))
        state.interrupt(ChooseCharter(self.launch))


@frozen
class LaunchAuction(Step):
    """Clockwise, each player raises or drops out for good, until one is left."""

    name = "launch_auction"
    handles = (BidToLaunch,)
    launch: LaunchRules

    def waiting(self, state: State) -> str | None:
        players = BIDDING.get(state).players
        return players[0] if len(players) > 1 else None

    def actions(self, state: State) -> Iterator[Action]:
        players, price = BIDDING.get(state)
        return self.launch.bids(state, players[0], price + self.launch.step)

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, BidToLaunch)
        players, price = BIDDING.get(state)
        state.enforce(self.launch.objections(state, action, price + self.launch.step))
        self.launch.lead(state, action, players[1:])

    def decline(self, state: State, action: Pass) -> None:
        players, price = BIDDING.get(state)
        state.say("launch_auction", f"{action.by} drops out")
        BIDDING.set(state, Bidding(players[1:], price))


@frozen
class ChooseCharter(Step):
    """The winner pays, and starts a corporation at the highest price within half the bid."""

    name = "choose_charter"
    handles = (TakeCharter,)
    launch: LaunchRules

    def waiting(self, state: State) -> str | None:
        return BIDDING.get(state).players[0]

    def _fronts(self, state: State) -> list[str]:
        return [column[0] for column in self.launch.queues(state) if column]

    def actions(self, state: State) -> Iterator[Action]:
        return (TakeCharter(state.to_act or "", name) for name in self._fronts(state))

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        fronts = " or ".join(self._fronts(state))
        yield RuleError("launch_auction", f"{state.to_act} must take a front charter: {fronts}")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, TakeCharter)
        if action.corporation not in self._fronts(state):
            raise next(self.objections_to_pass(state))
        bid, spaces, money = BIDDING.get(state).price, par_spaces(state), state.rules.money
        price = max((price for price in spaces if 2 * price <= bid), default=min(spaces))
        corporation = state.corporations[action.corporation]
        terms = f"at {money(price)}, paying it {money(bid)}"
        state.say("starting_price", f"{action.by} launches {corporation.id} {terms}")
        self.finish(state)
        if self.launch.credits_winner:
            CREDITED.set(state, action.by)
        state.pay(state.players[action.by], corporation, bid)
        shares.start(state, action.by, corporation, spaces[price])


@frozen
class ReplayWithoutLaunch(Step):
    """If the first stock round launched nothing, deals the charters again and replays it."""

    name = "replay_without_launch"
    launch: LaunchRules

    def begin(self, state: State) -> None:
        if state.sets_done or any(each.space for each in state.corporations.values()):
            return
        launch = self.launch
        if launch.any_left(state) and any(launch.bids(state, state.priority, launch.min_bid)):
            state.say("launch_auction", "Nothing was launched: the charters are dealt again")
            DEALS.set(state, DEALS.get(state) + 1)
            state.cursor.repeats += 1
