"""A major buys a minor in its operating turn, for cash and its own shares."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, exchange_stations, holdings, lots, shares, stations
from rules18xx.engine.game.actions import IPO, Action, PlaceStation
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.reach import reached
from rules18xx.engine.game.rounds import OpenStep
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Corporation, State, allowed
from rules18xx.engine.game.trains import DiscardTrains
from rules18xx.engine.track.board import StopId

RULE = "acquisition"
MINOR = "minor"
REPLACE, EXCHANGE, REMOVE = "replace", "exchange", "remove"
MOST_SHARES = 2


@frozen
class AcquireMinor(Action):
    """Takes over a minor, whose owner is taken to have agreed, giving `percent` in shares.

    The `choice` is for its station: `replace` it with an exchange station, remove it and release
    one (`exchange`), or, with none left, just `remove` it.
    """

    name = "acquire_minor"
    corporation: str
    choice: str
    percent: int = 0


def _cities(state: State, minor: Corporation) -> list[StopId]:
    """Where it has its station, or would place it."""
    if placed := state.layout.stations(minor.id):
        return placed
    name, city = state.layout.reserved.get(minor.id, (None, None))
    if name is not None:
        return [(name, n) for n in stations.cities(state, name) if city in (None, n)]
    return list(stations.HOME_SITES.ask(state, minor, ()))


@frozen
class AcquireMinors(OpenStep):
    """A minor costs what its certificate is worth. One in a bid box costs `unsold_price`."""

    name = "acquire_minor"
    handles = (AcquireMinor,)
    connected: bool
    once: bool
    after_turns: int
    first_turn: bool
    start: Moment | None
    until: Moment | None
    unsold_price: int | None
    unsold_from: Moment | None

    def affordable(self, state: State) -> Iterator[AcquireMinor]:
        """The purchases that could be paid for, whether or not there is track to the minor."""
        buyer = state.operating
        if allowed(self._objections_to_buyer(state)):
            ways = [REPLACE, EXCHANGE] if exchange_stations.held(state, buyer) else [REMOVE]
            for minor in state.corporations.values():
                if minor.kind.name == MINOR and allowed(self._objections_to_minor(state, minor)):
                    for count in range(MOST_SHARES + 1):
                        if allowed(self._objections_to_payment(state, minor, count)):
                            for way in ways:
                                yield AcquireMinor(buyer.id, minor.id, way, buyer.percent(count))

    def actions(self, state: State) -> Iterator[Action]:
        for offer in self.affordable(state):
            if allowed(self._objections_to_station(state, offer)):
                yield offer

    def _objections_to_buyer(self, state: State) -> Iterator[RuleError]:
        buyer = state.operating
        if buyer.kind.name == MINOR:
            yield RuleError(RULE, "only a major acquires minors")
        if not (buyer.turns or self.first_turn):
            yield RuleError(RULE, f"{buyer.id} may not acquire a minor in its first turn")
        if (self.start and not self.start.reached(state)) or (
            self.until and self.until.reached(state)
        ):
            yield RuleError(RULE, f"no minor is acquired in phase {state.phase.id}")

    def _objections_to_minor(self, state: State, minor: Corporation) -> Iterator[RuleError]:
        if minor.kind.name != MINOR:
            raise RuleError(RULE, f"{minor.id} is not a minor")
        if minor.started:
            if minor.turns < self.after_turns:
                yield RuleError(RULE, f"{minor.id} has not yet had {self.after_turns} turns")
        elif self.unsold_price is None or minor.id not in lots.BOXED.get(state):
            yield RuleError(RULE, f"{minor.id} has no owner, and is not for sale in a bid box")
        elif self.unsold_from and not self.unsold_from.reached(state):
            yield RuleError(RULE, f"a minor is bought out of a bid box from {self.unsold_from}")

    def _cash_due(self, state: State, minor: Corporation, count: int) -> int:
        """What the buyer pays on top of so many shares. Below 0, the minor's owner pays."""
        if not minor.started:
            return self.unsold_price or 0
        return minor.value(minor.kind.shares) - state.operating.value(count)

    def _objections_to_payment(
        self, state: State, minor: Corporation, count: int
    ) -> Iterator[RuleError]:
        buyer, owner, due = state.operating, minor.president, self._cash_due(state, minor, count)
        own = buyer.unsold if buyer.kind.incremental else 0
        if not 0 <= count <= (min(MOST_SHARES, own) if owner else 0):
            yield RuleError("shares", f"{buyer.id} cannot give that many shares for {minor.id}")
        elif owner and due < 0:
            yield from state.objections_to_cost(state.players[owner], -due)
        yield from state.objections_to_cost(buyer, due)
        if owner and count:
            yield from shares.objections_to_holding(state, owner, buyer, count, "exchange")
            if count > 1 and state.rules.shares.counts(buyer):
                yield from shares.objections_to_certificate(state, owner)

    def _objections_to_station(self, state: State, offer: AcquireMinor) -> Iterator[RuleError]:
        buyer, minor = state.operating, state.corporations[offer.corporation]
        if self.connected and reached(state, buyer.id).stops.keys().isdisjoint(
            _cities(state, minor)
        ):
            yield RuleError("acquisition_reach", f"{buyer.id} has no track to {minor.id}")
        ways = (REPLACE, EXCHANGE) if exchange_stations.held(state, buyer) else (REMOVE,)
        if offer.choice not in ways:
            reason = f"for the station of {minor.id}, {buyer.id} must choose {' or '.join(ways)}"
            raise RuleError(exchange_stations.RULE, reason)
        if offer.choice == REPLACE and not minor.started:
            price = (self.unsold_price or 0) + sum(minor.stations[:1])
            yield from state.objections_to_cost(buyer, price)

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, AcquireMinor)
        buyer, minor = state.operating, state.corporation(action.corporation)
        count = buyer.shares(action.percent)
        if buyer.percent(count) != action.percent:
            raise RuleError("shares", f"{action.percent}% is no whole number of shares")
        state.enforce(self._objections_to_buyer(state))
        state.enforce(self._objections_to_minor(state, minor))
        state.enforce(self._objections_to_payment(state, minor, count))
        state.enforce(self._objections_to_station(state, action))
        if self.once:
            self.finish(state)
        cities, is_unplaced = _cities(state, minor), stations.HOME_SITES.ask(state, minor, ())
        companies.absorb(state, buyer, [minor], lambda *_: self._pay(state, minor, count))
        if action.choice == REPLACE and is_unplaced and not minor.home_placed:
            price = sum(minor.stations[:1])
            state.interrupt(_TakeHomeSite(buyer.id, tuple(cities), price))
        else:
            _settle_station(state, buyer, cities, action.choice)
        state.interrupt(DiscardTrains(state.rules.discards_to_pool))

    def _pay(self, state: State, minor: Corporation, count: int) -> None:
        buyer, due = state.operating, self._cash_due(state, minor, count)
        seller = state.president(minor) if minor.started else state.bank
        terms = [f"{buyer.percent(count)}% of itself"] * bool(count)
        terms.append(state.rules.money(abs(due)) + " in return" * (due < 0))
        state.say(RULE, f"{buyer.id} acquires {minor.id} from {seller.id}: {' and '.join(terms)}")
        state.pay(buyer, seller, due)
        if count:
            holdings.transfer(state, buyer, IPO, seller.id, count)


def _settle_station(state: State, buyer: Corporation, cities: list[StopId], choice: str) -> None:
    own = state.layout.stations(buyer.id)
    if choice == REPLACE and cities and cities[0] not in own:
        exchange_stations.place(state, buyer, cities[0])
    elif choice != REMOVE:
        exchange_stations.release(state, buyer)
        for name, _ in cities[:1]:
            fire(state, Event("station_lifted", hex=name))


@frozen
class _TakeHomeSite(stations.ChooseCity):
    """The buyer of a minor that had yet to choose its home adds that space, where it has track."""

    name = "home_station"
    cities: tuple[StopId, ...]
    price: int

    def actions(self, state: State) -> Iterator[Action]:
        by = self.corporation
        own, near = state.layout.stations(by), reached(state, by).stops
        return (PlaceStation(by, *stop) for stop in self.cities if stop in near and stop not in own)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError(RULE, f"{self.corporation} must choose a city that it has track to")

    def apply(self, state: State, action: Action) -> None:
        if not isinstance(action, PlaceStation) or action not in self.actions(state):
            raise next(self.objections_to_pass(state))
        self.finish(state)
        stop = (action.hex, action.stop)
        state.layout = state.layout.but(added=(*state.layout.added, stop))
        exchange_stations.place(state, state.corporations[action.by], stop, self.price)
