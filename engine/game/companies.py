"""What happens to a company as a whole: it starts, converts, absorbs others or closes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import holdings, market, stations
from rules18xx.engine.game.actions import IPO, Action, PlaceStation
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.rules import Kind
from rules18xx.engine.game.state import Corporation, Note, State
from rules18xx.engine.track.board import StopId

STARTING_TRAINS = Note[tuple[str, ...]]("game", "starting_trains", ())
"""The trains that have come into the game with a company, and were never on sale."""
TAKEOVERS = Note[tuple[tuple[str, str], ...]]("game", "takeovers", ())
"""Each company whose assets have passed to another, with that other, in order."""

ShareExchange = Callable[[State, Corporation, Corporation], None]
"""Gives the holders of an absorbed company, the last argument, what they get of the survivor."""
SHARES_PAID_TO_START = Query[Corporation, int]("shares_paid_to_start")
"""How many times the par price its president's certificate costs."""


def start(state: State, player: str, corporation: Corporation, space: market.Space | None) -> None:
    """Hands over the president's certificate, at a price if the kind has one. No money moves."""
    corporation.started, corporation.president = True, player
    found(state, corporation, space)
    _endow(state, corporation)
    stations.place_home(state, corporation, "president_bought")
    fire(state, Event("started", corporation.id, player))
    holdings.transfer(state, corporation, IPO, player, corporation.kind.president_shares)


def _endow(state: State, corporation: Corporation) -> None:
    charter = corporation.charter
    if charter.cash:
        state.say("corporations", f"{charter.id} starts with {state.rules.money(charter.cash)}")
        state.pay(state.bank, corporation, charter.cash)
    if charter.trains:
        corporation.trains += charter.trains
        STARTING_TRAINS.set(state, STARTING_TRAINS.get(state) + charter.trains)


def found(state: State, corporation: Corporation, space: market.Space | None) -> None:
    """Fixes a new company's par price, and its place in the order of forming."""
    if space is None:
        state.arrivals += 1
    else:
        market.place(state, corporation, space)
    corporation.par, corporation.formed = corporation.price, state.arrivals


def convert(state: State, corporation: Corporation, into: Kind) -> None:
    """Changes a company's kind. Each holder keeps as many shares, and any new ones are unsold."""
    before, corporation.kind = corporation.kind.shares, into
    holdings.reissue(corporation, before)
    fire(state, Event("converted", corporation.id))


def share_for_share(state: State, survivor: Corporation, old: Corporation) -> None:
    """Each share that has been sold becomes one of the survivor's, wherever it lies."""
    for holder, shares in holdings.holders(old).items():
        if holder != IPO:
            holdings.transfer(state, survivor, IPO, holder, shares, settle=False)


def absorb(
    state: State, survivor: Corporation, parts: Sequence[Corporation], exchange: ShareExchange
) -> None:
    """The parts leave the game, and their cash, trains, privates and powers go to the survivor.

    Stations that `take_stations` has not moved first are lifted.
    """
    for old in parts:
        exchange(state, survivor, old)
        take_assets(state, survivor, old)
        fire(state, Event("absorbed", old.id, other=survivor.id))
        _remove(state, old)


def take_assets(state: State, survivor: Corporation, old: Corporation) -> None:
    """The first part of `absorb`, for a buyer that needs the assets before the holders are paid."""
    survivor.trains += old.trains
    survivor.rusted += old.rusted
    survivor.powers += old.powers
    old.trains, old.rusted, old.powers = (), (), ()
    TAKEOVERS.set(state, (*TAKEOVERS.get(state), (old.id, survivor.id)))
    state.pay(old, survivor, old.cash)
    for private in state.privates.values():
        if private.owner == old.id:
            private.owner = survivor.id


def take_stations(
    state: State, survivor: Corporation, parts: Sequence[Corporation], rule: str
) -> int:
    """The parts' stations become the survivor's, one to a hex. Returns how many are left over."""
    by_hex: dict[str, list[StopId]] = {}
    for company in (survivor, *parts):
        for stop in state.layout.stations(company.id):
            by_hex.setdefault(stop[0], []).append(stop)
        state.layout = state.layout.without(company.id)
    for stops in by_hex.values():
        if len(set(stops)) == 1:
            state.layout = state.layout.with_station(survivor.id, stops[0])
        else:
            state.interrupt(KeepStation(survivor.id, tuple(stops), rule))
    return sum(len(stops) - 1 for stops in by_hex.values())


@frozen
class KeepStation(Step):
    """Of stations in different cities of one hex, the survivor keeps one."""

    name = "keep_station"
    handles = (PlaceStation,)
    corporation: str
    stops: tuple[StopId, ...]
    rule: str

    def waiting(self, state: State) -> str | None:
        return self.corporation

    def actions(self, state: State) -> Iterator[Action]:
        return (PlaceStation(self.corporation, *stop) for stop in self.stops)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        reason = f"{self.corporation} must keep one station on {self.stops[0][0]}"
        yield RuleError(self.rule, reason)

    def apply(self, state: State, action: Action) -> None:
        if not isinstance(action, PlaceStation) or action not in self.actions(state):
            raise next(self.objections_to_pass(state))
        state.layout = state.layout.with_station(action.by, (action.hex, action.stop))
        state.say(self.rule, f"{action.by} keeps its station in city {action.stop} of {action.hex}")
        self.finish(state)


@frozen
class Disposal:
    """Where a closing company's things go. Its cash goes to the bank, and its privates close."""

    trains: Literal["pool", "removed"] = "pool"


USUAL_DISPOSAL = Disposal()


def close(
    state: State, corporation: Corporation, rule: str, assets: Disposal = USUAL_DISPOSAL
) -> None:
    """Takes a company out of the game. Its shares are worth nothing."""
    state.pay(corporation, state.bank, corporation.cash)
    if assets.trains == "pool":
        state.pool_trains += corporation.trains
    else:
        state.scrapped += corporation.trains
    state.scrapped += corporation.rusted
    state.privates = {key: p for key, p in state.privates.items() if p.owner != corporation.id}
    _remove(state, corporation)
    if state.cursor.actor == corporation.id:
        state.cursor.passed = True
    state.say(rule, f"{corporation.id} closes")
    fire(state, Event("closed", corporation.id))


def liquidate(state: State, corporation: Corporation, rule: str, why: str) -> None:
    """Puts a company in the market's liquidation zone; where there is none, closes it."""
    if market.in_liquidation(corporation):
        return
    state.say(rule, f"{corporation.id} is liquidated: {why}")
    spaces = state.rules.market.spaces.values()
    if space := next((each for each in spaces if market.LIQUIDATION in each.zones), None):
        market.place(state, corporation, space)
        if state.cursor.actor == corporation.id and state.cursor.round.operating:
            state.cursor.passed = True
    else:
        close(state, corporation, rule)


def reopen(state: State, name: str) -> None:
    """Puts a company that has left the game back as it was printed, to be started afresh."""
    charter = state.rules.corporations[name]
    present = state.corporations | {name: Corporation.printed(charter)}
    state.corporations = {id_: present[id_] for id_ in state.rules.corporations if id_ in present}


def _remove(state: State, corporation: Corporation) -> None:
    state.layout = state.layout.without(corporation.id)
    del state.corporations[corporation.id]
