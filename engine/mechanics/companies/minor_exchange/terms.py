"""The exchange itself, and the choice of station that follows it."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, holdings, shares, stations
from rules18xx.engine.game.actions import IPO, POOL, Action, Pass, PlaceStation
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.reach import reached
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.track.board import StopId
from rules18xx.engine.words import a_train

RULE, REACH = "acquisition", "acquisition_reach"


@frozen
class ExchangeMinor(Action):
    """Gives up a minor for a share of the `corporation`: an unsold one, or one from the `pool`."""

    name = "exchange_minor"
    minor: str
    corporation: str
    source: str = IPO


def minors_of(state: State, player: str) -> list[Corporation]:
    """The companies without a share price that a player owns."""
    return [c for c in state.corporations.values() if c.president == player and not c.kind.priced]


@frozen
class Terms:
    """With `connected`, the minor must reach a station of the corporation, or share its hex."""

    connected: bool

    def partners(self, state: State, minor: Corporation) -> list[Corporation]:
        """The corporations that it is near enough to join, whether or not they have a share."""
        priced = (each for each in state.corporations.values() if each.space)
        return [each for each in priced if self._is_near(state, minor, each)]

    def _is_near(self, state: State, minor: Corporation, corporation: Corporation) -> bool:
        if not self.connected:
            return True
        hexes = {name for name, _ in state.layout.stations(minor.id)}
        stops = reached(state, minor.id).stops
        return any(at in stops or at[0] in hexes for at in state.layout.stations(corporation.id))

    def objections(self, state: State, exchange: ExchangeMinor) -> Iterator[RuleError]:
        """Why it is refused in any round."""
        minor, corporation = map(state.corporation, (exchange.minor, exchange.corporation))
        if minor not in minors_of(state, exchange.by):
            raise RuleError(RULE, f"{minor.id} is not a minor of {exchange.by}")
        if corporation.space is None or not shares.on_offer(corporation, exchange.source):
            raise RuleError("shares", f"no share of {corporation.id} is in the {exchange.source}")
        if not self._is_near(state, minor, corporation):
            yield RuleError(REACH, f"{minor.id} has no track to a station of {corporation.id}")


def take_share(state: State, exchange: ExchangeMinor) -> None:
    """The owner gets the share. For one of its own, the corporation gets the cash and trains."""
    minor, corporation = map(state.corporation, (exchange.minor, exchange.corporation))
    share = f"a {'pool ' * (exchange.source == POOL)}share of {corporation.id}"
    state.say(RULE, f"{exchange.by} exchanges {minor.id} for {share}")
    holdings.transfer(state, corporation, exchange.source, exchange.by, 1)
    if exchange.source == POOL:
        companies.close(state, minor, RULE)
        return
    trains = "".join(f", {a_train(train)}" for train in minor.trains)
    state.say(RULE, f"{corporation.id} takes over {state.rules.money(minor.cash)}{trains}")
    companies.take_assets(state, corporation, minor)
    fire(state, Event("trains_taken_over", corporation.id))


def absorb(state: State, corporation: Corporation, minor: str, stop: StopId | None) -> None:
    """The minor leaves the game, and the corporation's next station may take its place."""
    companies.absorb(state, corporation, [state.corporations[minor]], lambda *_: None)
    state.say(RULE, f"{minor} closes")
    if stop is not None:
        stations.place(state, corporation, stop, 0, RULE)


@frozen
class ReplaceStation(Step):
    """A corporation may put a station of its own, free, in place of the minor's."""

    name = "replace_station"
    handles = (PlaceStation,)
    corporation: str
    minor: str

    def waiting(self, state: State) -> str | None:
        return self.corporation if any(self.actions(state)) else None

    def actions(self, state: State) -> Iterator[Action]:
        own = state.layout.stations(self.corporation)
        if state.corporations[self.corporation].stations:
            for stop in state.layout.stations(self.minor):
                if stop not in own:
                    yield PlaceStation(self.corporation, *stop)

    def apply(self, state: State, action: Action) -> None:
        if not isinstance(action, PlaceStation) or action not in self.actions(state):
            raise RuleError(
                RULE, f"{self.corporation} may replace only the station of {self.minor}"
            )
        self.finish(state)
        absorb(state, state.corporations[self.corporation], self.minor, (action.hex, action.stop))

    def decline(self, state: State, action: Pass) -> None:
        self.finish(state)
        self.lapse(state)

    def lapse(self, state: State) -> None:
        absorb(state, state.corporations[self.corporation], self.minor, None)
