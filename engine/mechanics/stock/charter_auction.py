"""Starting corporations by auction: the winner's bid becomes the treasury."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import bidding, companies, flow, shares
from rules18xx.engine.game.actions import Action, TakeCharter
from rules18xx.engine.game.bidding import BIDDING
from rules18xx.engine.game.facts import GAME_FACTS, Facts
from rules18xx.engine.game.market import par_spaces
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.rounds import ACTED, CREDITED, Step
from rules18xx.engine.game.shares import TRADES
from rules18xx.engine.game.state import Note, State


@frozen
class BidToLaunch(Action):
    """Opens an auction for a new corporation, or raises in it."""

    name = "bid_to_launch"
    price: int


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

    @property
    def rule(self) -> str:
        return "launch_auction"

    def queues(self, state: State) -> list[list[str]]:
        """The corporations still to be started, by column, front first."""
        deals = DEALS.get(state)
        names = (name for name, c in state.rules.corporations.items() if c.kind.name == self.kind)
        order = state.shuffled(f"charters{deals or ''}", names)
        waiting = state.unstarted(self.kind)
        columns = (order[first :: self.columns] for first in range(self.columns))
        return [[name for name in column if name in waiting] for column in columns]

    def any_left(self, state: State) -> bool:
        return bool(state.unstarted(self.kind))

    def objections(self, state: State, bid: Action, least: int) -> Iterator[RuleError]:
        assert isinstance(bid, BidToLaunch)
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
            if price >= least:
                yield BidToLaunch(player, price)

    def announce(self, state: State, bid: Action) -> int:
        assert isinstance(bid, BidToLaunch)
        state.say(self.rule, f"{bid.by} bids {state.rules.money(bid.price)} to launch")
        return bid.price


@frozen
class OpenAuction(Move[BidToLaunch]):
    """A stock turn may be spent, whole, on opening an auction."""

    handles = (BidToLaunch,)
    steps = ("trade_shares",)
    launch: LaunchRules

    def candidates(self, state: State) -> Iterable[BidToLaunch]:
        if TRADES.get(state):
            return ()
        return self.launch.bids(state, state.cursor.actor, self.launch.min_bid)

    def objections(self, state: State, action: BidToLaunch) -> Iterator[RuleError]:
        if TRADES.get(state):
            yield RuleError("launch_auction", "opening an auction takes a whole turn")
        if not self.launch.any_left(state):
            yield RuleError("launch_auction", f"no {self.launch.kind} is left to launch")
        if self.launch.bids_at_limit:
            yield from flow.current_step(state).objections_to_pass(state)
        yield from self.launch.objections(state, action, self.launch.min_bid)

    def perform(self, state: State, action: BidToLaunch) -> None:
        ACTED.set(state, True)
        state.cursor.passed = True
        bidding.lead(state, self.launch, action, state.seats_after(action.by)[:-1])
        state.interrupt(LaunchAuction(self.launch))
        state.interrupt(ChooseCharter(self.launch))

    @GAME_FACTS.answered
    def facts(self, state: State, _: None, facts: Facts) -> Facts:
        behind = {column[0]: column[1:] for column in self.launch.queues(state) if column}
        return facts | {"front_charters": list(behind), "charters_behind": behind}


@frozen
class LaunchAuction(bidding.Auction):
    name = "launch_auction"
    handles = (BidToLaunch,)


@frozen
class ChooseCharter(Step):
    """The winner pays, and starts a corporation at the highest price within half the bid."""

    name = "choose_charter"
    handles = (TakeCharter,)
    launch: LaunchRules

    def waiting(self, state: State) -> str | None:
        return BIDDING.get(state).leader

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
        companies.start(state, action.by, corporation, spaces[price])


@frozen
class ReplayWithoutLaunch(Step):
    """If the first stock round launched nothing, deals the charters again and replays it."""

    name = "replay_without_launch"
    launch: LaunchRules

    def begin(self, state: State) -> None:
        if state.sets_done or any(each.space for each in state.corporations.values()):
            return
        launch = self.launch
        bids = bidding.legal_bids(state, launch, state.priority, launch.min_bid)
        if launch.any_left(state) and any(bids):
            state.say("launch_auction", "Nothing was launched: the charters are dealt again")
            DEALS.set(state, DEALS.get(state) + 1)
            state.cursor.repeats += 1
