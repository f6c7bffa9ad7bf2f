"""What follows the winning bid: the company's size, payment in privates, and its stations."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, growth, privates
from rules18xx.engine.game.actions import Action, Choose
from rules18xx.engine.game.order import by_market
from rules18xx.engine.game.powers import Event, fire, on
from rules18xx.engine.game.rounds import Step, Then
from rules18xx.engine.game.state import Corporation, Note, State

RULE = "launch_auction"
UNPAID = Note[Mapping[str, int]]("round", "stations_unpaid", {})
"""How many stations each new company has yet to buy."""


@frozen
class HandIn(Action):
    """Gives a private to the company just started, which pays its face value back."""

    name = "hand_in"
    private: str


def private_sums(state: State, player: str, without: str = "") -> set[int]:
    """The face value of each set of a player's privates."""
    sums = {0}
    for private in state.privates.values():
        if private.owner == player and private.id != without:
            sums |= {total + private.card.price for total in sums}
    return sums


@frozen
class Outfit:
    """`sizes` gives the numbers of shares on offer by phase, and `stations` those of a size."""

    sizes: Mapping[str, tuple[int, ...]]
    takes_privates: bool
    stations: Mapping[int, int]
    station_cost: int

    def begin(self, state: State, company: Corporation) -> None:
        sizes = self.sizes.get(state.phase.id, ())
        if len(sizes) > 1:
            state.interrupt(ChooseSize(company.id, sizes))
        elif sizes:
            growth.resize(state, company, sizes[0])
        paying = HandInPrivates(company.id)
        if can_pay := self.takes_privates and paying.waiting(state):
            state.interrupt(paying)
        if can_pay or len(sizes) > 1:
            state.interrupt(Then(Outfit.complete, (self, company.id)))
        else:
            Outfit.complete(state, self, company.id)

    @staticmethod
    def complete(state: State, outfit: Outfit, name: str) -> None:
        company = state.corporations[name]
        due = outfit.stations.get(company.kind.shares, 0) - len(company.charter.stations)
        if due > 0:
            UNPAID.set(state, {**UNPAID.get(state), name: due})
        fire(state, Event("launched", name))

    @on("launched", "loan_taken", "share_bought")
    def buy_stations(self, state: State, event: Event) -> None:
        """A new company buys them all, as soon as it can."""
        unpaid, name = dict(UNPAID.get(state)), event.corporation or ""
        count = unpaid.pop(name, 0)
        if count and state.corporations[name].cash >= (cost := count * self.station_cost):
            UNPAID.set(state, unpaid)
            growth.buy_stations(state, state.corporations[name], count, cost, "stations_by_size")
            fire(state, Event("stations_bought", name))

    @on("stock_round_ends")
    def liquidate_unpaid(self, state: State, event: Event) -> None:
        for company in by_market(state.corporations.values()):
            if company.id in UNPAID.get(state):
                why = "it has not paid for its stations"
                companies.liquidate(state, company, "stations_by_size", why)


@frozen
class ChooseSize(Step):
    """The new president says how many shares the company has."""

    name = "choose_size"
    handles = (Choose,)
    corporation: str
    sizes: tuple[int, ...]

    def waiting(self, state: State) -> str | None:
        return state.corporations[self.corporation].president

    def actions(self, state: State) -> Iterator[Action]:
        return (Choose(state.to_act or "", str(size)) for size in self.sizes)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        sizes = " or ".join(map(str, self.sizes))
        yield RuleError(RULE, f"{self.corporation} must have {sizes} shares")

    def apply(self, state: State, action: Action) -> None:
        if not isinstance(action, Choose) or action not in self.actions(state):
            raise next(self.objections_to_pass(state))
        self.finish(state)
        state.say(RULE, f"{self.corporation} has {action.choice} shares")
        growth.resize(state, state.corporations[self.corporation], int(action.choice))


@frozen
class HandInPrivates(Step):
    """The new president pays in privates, and must go on until their cash is 0 or more."""

    name = "hand_in_privates"
    handles = (HandIn,)
    corporation: str

    def waiting(self, state: State) -> str | None:
        return state.corporations[self.corporation].president if any(self.actions(state)) else None

    def actions(self, state: State) -> Iterator[Action]:
        company = state.corporations[self.corporation]
        player = state.president(company)
        for private in state.privates.values():
            if private.owner == player.id and any(
                -player.cash <= private.card.price + others <= company.cash
                for others in private_sums(state, player.id, private.id)
            ):
                yield HandIn(player.id, private.id)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        player = state.president(state.corporations[self.corporation])
        if player.cash < 0:
            yield RuleError(RULE, f"{player.id} still owes {state.rules.money(-player.cash)}")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, HandIn)
        if action not in self.actions(state):
            reason = f"{action.private} is not among privates of {action.by} that would pay the bid"
            raise RuleError(RULE, reason)
        private, company = state.privates[action.private], state.corporations[self.corporation]
        privates.resell(state, private, company, private.card.price, RULE)
