"""One company merges into the national railway: a volunteer, or else one that has not floated."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import holdings
from rules18xx.engine.game.actions import BANK, IPO, Action, Pass, PlaceStation
from rules18xx.engine.game.growth import Merge
from rules18xx.engine.game.nationals import RULE, National, PaidOff
from rules18xx.engine.game.order import by_market
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rounds import OPERATED, Step, Then
from rules18xx.engine.game.shares import CERTIFICATE_LIMIT
from rules18xx.engine.game.state import Account, Corporation, Note, State
from rules18xx.engine.game.trains import DiscardTrains
from rules18xx.engine.track.board import StopId

MERGED = Note[tuple[str, bool] | None]("game", "merged_into_national", None)
"""The company that has merged, and whether it had been started."""
_NOBODY_MERGED = Note("game", "no_national_merger", False)


def _next(state: State, *steps: Step) -> None:
    """Puts these ahead of every other decision."""
    state.interrupts = (*steps, *state.interrupts)


@frozen
class NationalMerger:
    """It comes with the first `train`. The national gains stations at these `station_costs`.

    If nobody merges, the certificate limit rises by `limit_rise`.
    """

    national: National
    train: str
    exempt: tuple[str, ...]
    station_costs: tuple[int, ...]
    limit_rise: int

    @on("first_train")
    def call(self, state: State, event: Event) -> None:
        if event.train == self.train:
            state.interrupt(Then(self._begin, ()))

    @CERTIFICATE_LIMIT.answered
    def limit(self, state: State, player: Account, usual: int | None) -> int | None:
        return usual and usual + self.limit_rise * _NOBODY_MERGED.get(state)

    def _candidates(self, state: State) -> list[Corporation]:
        national = state.corporations.get(self.national.id)
        if national is None or not national.floated:
            return []
        others = (c for c in state.corporations.values() if c.president != national.president)
        return [each for each in others if each.kind.priced and each.id not in self.exempt]

    def _begin(self, state: State) -> None:
        """Presidents are asked from the buyer's left, for their companies in operating order."""
        buyer = state.corporations.get(state.cursor.actor)
        seats = state.seats_after(buyer.president if buyer and buyer.president else state.priority)
        floated = [each for each in by_market(self._candidates(state)) if each.floated]
        gone = [*OPERATED.get(state), state.cursor.actor]
        floated.sort(key=lambda each: gone.index(each.id) if each.id in gone else len(gone))
        asked = (each.id for player in seats for each in floated if each.president == player)
        _next(state, Volunteers(self, tuple(asked)))

    def compel(self, state: State) -> None:
        """With no volunteer, one that has not started must merge, or else one not yet floated."""
        idle = [each for each in self._candidates(state) if not each.floated]
        idle = [each for each in idle if not each.started] or idle
        if len(idle) > 1:
            _next(state, Conscripts(self, tuple(each.id for each in idle)))
        elif idle:
            self.merge(state, idle[0])
        else:
            rise = f", and the certificate limit rises by {self.limit_rise}" * bool(self.limit_rise)
            state.say(RULE, f"No company merges into {self.national.id}{rise}")
            _NOBODY_MERGED.set(state, True)
            self._release_share(state, IPO)

    def merge(self, state: State, old: Corporation) -> None:
        state.say(RULE, f"{old.id} merges into {self.national.id}")
        MERGED.set(state, (old.id, old.started))
        home, others = self._cities(state, old)
        self.national.take_over(state, [old], self._pay_off)
        _next(state, DiscardTrains(state.rules.discards_to_pool))
        spare = self.station_costs
        if home and spare:
            self.place(state, home)
            spare = spare[1:]
        if len(others) <= len(spare):
            for stop in others:
                self.place(state, stop)
            spare = spare[len(others) :]
        elif spare:
            _next(state, PickStation(self, tuple(others)))
            spare = spare[1:]
        self.national.company(state).stations += spare

    def _cities(self, state: State, old: Corporation) -> tuple[StopId | None, list[StopId]]:
        """Its home, placed or not, and its other stations: those where the national has none."""
        layout, name = state.layout, self.national.id
        own = {where for where, _ in (*layout.stations(name), layout.reserved.get(name, ("", 0)))}
        stops = layout.stations(old.id)
        if old.id in layout.reserved:
            where, city = layout.reserved[old.id]
            stops.append((where, city or 0))
        stops = [stop for stop in stops if stop[0] not in own]
        home = next((stop for stop in stops if stop[0] == old.charter.home), None)
        return home, [stop for stop in stops if stop != home]

    def place(self, state: State, stop: StopId) -> None:
        """Places one of the stations that the merger brings."""
        national = self.national.company(state)
        national.stations = (0, *national.stations)
        self.national.place(state, stop)

    def _pay_off(self, state: State, national: Corporation, old: Corporation) -> None:
        if self._release_share(state, old.president or IPO) and old.president:
            holdings.transfer(state, old, old.president, BANK, old.kind.president_shares, False)
        PaidOff(50)(state, national, old)

    def _release_share(self, state: State, taker: str) -> bool:
        """Hands out the share that was reserved for the merger, and says whether there was one."""
        national = state.corporations.get(self.national.id)
        if national is None or not holdings.whole_shares(national, holdings.RESERVED):
            return False
        fate = "goes on sale" if taker == IPO else f"goes to {taker}, for the presidency given up"
        state.say(RULE, f"The reserved share of {national.id} {fate}")
        holdings.transfer(state, national, holdings.RESERVED, taker, national.kind.parts)
        return True


@frozen
class Volunteers(Step):
    """Each company in turn may merge into the national railway, until one does."""

    name = "merge_into_national"
    handles = (Merge,)
    merger: NationalMerger
    asked: tuple[str, ...]

    def waiting(self, state: State) -> str | None:
        return next(iter(self.asked), None)

    def actions(self, state: State) -> Iterator[Action]:
        yield Merge(self.asked[0], self.merger.national.id)

    def apply(self, state: State, action: Action) -> None:
        if action not in self.actions(state):
            raise RuleError(RULE, f"{action.by} may merge only into {self.merger.national.id}")
        self.finish(state)
        self.merger.merge(state, state.corporations[action.by])

    def decline(self, state: State, action: Pass) -> None:
        state.say(RULE, f"{action.by} declines to merge")
        self.finish(state)
        _next(state, replace(self, asked=self.asked[1:]))

    def lapse(self, state: State) -> None:
        self.merger.compel(state)


@frozen
class Conscripts(Step):
    """The national railway picks the company that must merge into it."""

    name = "pick_merger"
    handles = (Merge,)
    merger: NationalMerger
    among: tuple[str, ...]

    def waiting(self, state: State) -> str | None:
        return self.merger.national.id

    def actions(self, state: State) -> Iterator[Action]:
        return (Merge(self.merger.national.id, name) for name in self.among)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError(RULE, f"{state.to_act} must take over {' or '.join(self.among)}")

    def apply(self, state: State, action: Action) -> None:
        if not isinstance(action, Merge) or action.corporation not in self.among:
            raise next(self.objections_to_pass(state))
        self.finish(state)
        self.merger.merge(state, state.corporations[action.corporation])


@frozen
class PickStation(Step):
    """With too few stations for them all, the national railway replaces one."""

    name = "pick_station"
    handles = (PlaceStation,)
    merger: NationalMerger
    among: tuple[StopId, ...]

    def waiting(self, state: State) -> str | None:
        return self.merger.national.id

    def actions(self, state: State) -> Iterator[Action]:
        return (PlaceStation(self.merger.national.id, *stop) for stop in self.among)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        hexes = " or ".join(name for name, _ in self.among)
        yield RuleError(RULE, f"{state.to_act} must take the station on {hexes}")

    def apply(self, state: State, action: Action) -> None:
        if not isinstance(action, PlaceStation) or action not in self.actions(state):
            raise next(self.objections_to_pass(state))
        self.finish(state)
        self.merger.place(state, (action.hex, action.stop))
