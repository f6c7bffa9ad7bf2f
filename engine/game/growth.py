"""What conversions, mergers and takeovers share: their actions, and the decisions that follow.

A mechanic adds a `Move` to the step `merge_or_convert`, and then raises the interrupts that it
needs: `RemoveStations`, `trains.DiscardTrains`, `ShareOffer` and `lending.OfferLoans`.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, holdings, shares
from rules18xx.engine.game.actions import IPO, Action, BuyShare, SellShares
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.queries import Query, other_objections
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Corporation, Note, State, allowed

GROWN = Note[frozenset[str]]("round", "grown", frozenset())
"""The companies that have converted or merged in this round."""
MOST_STATIONS = Query[Corporation, int | None]("most_stations")
"""How many stations a company may own, placed or not."""
CONVERSION_BILL = Query[Corporation, int]("conversion_bill")
"""What a company pays for the stations that a conversion obliges it to buy."""


@frozen
class Convert(Action):
    """Converts to the next size or kind. In a stock round the president names the `corporation`."""

    name = "convert"
    corporation: str | None = None


@frozen
class Merge(Action):
    """Merges with the `corporation` named."""

    name = "merge"
    corporation: str


@frozen
class RemoveStation(Action):
    """Takes one of the company's stations off the map."""

    name = "remove_station"
    hex: str
    stop: int = 0


@frozen
class MergeOrConvert(Step):
    """The company may convert or merge, as far as the title has either."""

    name = "merge_or_convert"


def resize(state: State, company: Corporation, size: int) -> None:
    """Gives a company this many shares. The new ones are unsold."""
    companies.convert(state, company, replace(company.kind, shares=size))


def station_room(state: State, company: Corporation, wanted: int) -> int:
    """How many of the stations `wanted` the company has room to own."""
    most = MOST_STATIONS.ask(state, company, None)
    owned = len(state.layout.stations(company.id)) + len(company.stations)
    return wanted if most is None else min(wanted, most - owned)


def buy_stations(state: State, company: Corporation, count: int, cost: int, rule: str) -> None:
    """Buys stations that are then free to place."""
    company.stations += (0,) * count
    if count:
        what = "a station" if count == 1 else f"{count} stations"
        state.say(rule, f"{company.id} buys {what} for {state.rules.money(cost)}")
        state.pay(company, state.bank, cost)


def join_stations(state: State, survivor: Corporation, old: Corporation) -> None:
    """The survivor takes over every station. A second in one city goes back to its charter."""
    stops = state.layout.stations(old.id)
    state.layout = state.layout.without(old.id)
    survivor.stations, old.stations = survivor.stations + old.stations, ()
    for stop in stops:
        if stop in state.layout.stations(survivor.id):
            survivor.stations += (0,)
        else:
            state.layout = state.layout.with_station(survivor.id, stop)


@frozen
class RemoveStations(Step):
    """A company takes back stations until no two share a hex, and at most `most` are placed.

    It then loses any unplaced ones that it has no room to own.
    """

    name = "remove_stations"
    handles = (RemoveStation,)
    corporation: str
    most: int | None
    rule: str

    def waiting(self, state: State) -> str | None:
        return self.corporation if any(self.actions(state)) else None

    def actions(self, state: State) -> Iterator[Action]:
        stops = state.layout.stations(self.corporation)
        hexes = [name for name, _ in stops]
        too_many = self.most is not None and len(set(hexes)) > self.most
        for name, city in stops:
            if too_many or hexes.count(name) > 1:
                yield RemoveStation(self.corporation, name, city)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        most = "" if self.most is None else f", and {self.most} in all"
        yield RuleError(self.rule, f"{self.corporation} may keep only one station on a hex{most}")

    def apply(self, state: State, action: Action) -> None:
        if not isinstance(action, RemoveStation) or action not in self.actions(state):
            raise next(self.objections_to_pass(state))
        state.layout = state.layout.without_one(action.by, (action.hex, action.stop))
        state.corporations[action.by].stations += (0,)
        state.say(self.rule, f"{action.by} takes back its station on {action.hex}")

    def lapse(self, state: State) -> None:
        company = state.corporations.get(self.corporation)
        if company and (spare := station_room(state, company, 0)):
            company.stations = company.stations[:spare]


@frozen
class ShareOffer(Step):
    """Once round these `players`, each may buy one treasury share or, with `may_sell`, sell once.

    Those in `several` may buy any number. With None there, whoever is president may, and a player
    who was skipped is asked after all if a new president has given them something to do.
    """

    name = "share_offer"
    handles = (BuyShare, SellShares)
    corporation: str
    players: tuple[str, ...]
    several: tuple[str, ...] | None = None
    may_sell: bool = False

    def waiting(self, state: State) -> str | None:
        return next((player for player in self.players if any(self._legal(state, player))), None)

    def actions(self, state: State) -> Iterator[Action]:
        return self._legal(state, state.to_act or "")

    def _legal(self, state: State, player: str) -> Iterator[Action]:
        if (company := state.corporations.get(self.corporation)) is None:
            return
        trades: list[BuyShare | SellShares] = [BuyShare(player, company.id, IPO)]
        trades += (SellShares(player, company.id, part) for part in shares.blocks(company, player))
        for trade in trades:
            if allowed(self._objections(state, trade)) and allowed(other_objections(state, trade)):
                yield trade

    def _objections(self, state: State, trade: BuyShare | SellShares) -> Iterator[RuleError]:
        company, player = state.corporations[self.corporation], trade.by
        if trade.corporation != company.id:
            yield RuleError("shares", f"only shares of {company.id} are on offer")
        if isinstance(trade, SellShares):
            if not self.may_sell or player == company.president:
                yield RuleError("shares", f"{player} may not sell {company.id} now")
            yield from shares.objections_to_sale(state, player, company, trade.percent)
            return
        if trade.source != IPO or not company.unsold:
            yield RuleError("shares", f"only the treasury's shares of {company.id} are on offer")
        price = shares.share_price(state, company, IPO)
        yield from state.objections_to_cost(state.players[player], price)
        yield from shares.objections_to_holding(state, player, company, 1)
        if company.held.get(player, 0) >= 0 and state.rules.shares.counts(company):
            yield from shares.objections_to_certificate(state, player)

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, BuyShare | SellShares)
        state.enforce(self._objections(state, action))
        company, player = state.corporations[self.corporation], action.by
        if isinstance(action, SellShares):
            shares.sell(state, player, company, company.shares(action.percent))
            self._go_on(state, player, again=False)
            return
        price = shares.share_price(state, company, IPO)
        state.say("shares", f"{player} buys {company.id} for {state.rules.money(price)}")
        state.pay(state.players[player], shares.seller(state, company, IPO), price)
        holdings.transfer(state, company, IPO, player, 1)
        several = (company.president,) if self.several is None else self.several
        self._go_on(state, player, again=player in several and any(self._legal(state, player)))
        fire(state, Event("share_bought", company.id, player))

    def decline(self, state: State, action: Action) -> None:
        state.say("shares", f"{action.by} passes on the shares of {self.corporation}")
        self._go_on(state, action.by, again=False)

    def _go_on(self, state: State, player: str, again: bool) -> None:
        at = self.players.index(player)
        skipped = self.players[:at] if self.several is None else ()
        rest = self.players[at + (not again) :] + skipped
        state.interrupts = (replace(self, players=rest), *state.interrupts[1:])
