"""The national railway: one of the game's companies, which takes others over.

A mechanic decides which companies go and when, and then calls `take_stations` and `take_over`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, lending
from rules18xx.engine.game.companies import ShareExchange
from rules18xx.engine.game.powers import Event, fire, on
from rules18xx.engine.game.runs import EARNERS, RESTING
from rules18xx.engine.game.state import Corporation, Note, State
from rules18xx.engine.track.board import StopId

RULE = "nationalisation"
_HAVE_RUN = Note[tuple[tuple[str, str], ...]]("round", "trains_that_ran", ())


@frozen
class National:
    """`most_stations` is None without a limit. One of them is kept for each hex of `kept_for`.

    Without `keeps_assets`, cash goes to the bank, and trains and privates leave the game.
    """

    id: str
    most_stations: int | None
    kept_for: tuple[str, ...]
    keeps_assets: bool

    def company(self, state: State) -> Corporation:
        return state.corporations[self.id]

    def has_station_for(self, state: State, name: str) -> bool:
        """Whether it has no station on this hex yet, and one to spare that may go there."""
        hexes = [where for where, _ in state.layout.stations(self.id)]
        kept = [where for where in self.kept_for if where not in (name, *hexes)]
        is_spare = self.most_stations is None or len(hexes) + len(kept) < self.most_stations
        return is_spare and name not in hexes

    def place(self, state: State, stop: StopId) -> None:
        """A free station, off its charter if one is there. A home on another hex stays reserved."""
        national, home = self.company(state), state.layout.reserved.get(self.id)
        national.stations = national.stations[1:]
        layout = state.layout.with_station(self.id, stop)
        if home and home[0] != stop[0]:
            layout = layout.but(reserved={**layout.reserved, self.id: home})
        state.layout = layout
        state.say(RULE, f"{self.id} gets a station on {stop[0]}")

    def take_stations(self, state: State, old: Corporation) -> None:
        """Lifts a company's stations and replaces those that it can, the richest city first."""
        layout, colors = state.layout, state.phase.tile_colors
        state.layout = layout.without(old.id)

        def rank(stop: StopId) -> tuple[int, str]:
            return layout.tile(stop[0]).stops[stop[1]].value(colors), stop[0]

        for stop in sorted(layout.stations(old.id), key=rank, reverse=True):
            if self.has_station_for(state, stop[0]):
                self.place(state, stop)

    def take_over(self, state: State, parts: Sequence[Corporation], terms: ShareExchange) -> None:
        """The parts leave the game, with their loans cancelled and their holders paid on `terms`.

        Stations that have not been moved first are lifted. A part that is on turn loses the rest
        of it, and a train that has run in this round does not run again.
        """
        for old in parts:
            lending.add(state, old.id, -lending.held(state, old.id))
            if not self.keeps_assets:
                _forfeit(state, old)
            ran = Counter(train for owner, train in _HAVE_RUN.get(state) if owner == old.id)
            resting = (ran & Counter(old.trains)).elements()
            RESTING.set(state, (*RESTING.get(state), *((self.id, train) for train in resting)))
            if state.cursor.actor == old.id:
                state.cursor.passed = True
        companies.absorb(state, self.company(state), parts, terms)
        for old in parts:
            fire(state, Event("nationalised", old.id, other=self.id))

    @on("step_ends")
    def note_runs(self, state: State, event: Event) -> None:
        if event.other == "routes":
            ran = ((event.corporation or "", train) for train in EARNERS.get(state))
            _HAVE_RUN.set(state, (*_HAVE_RUN.get(state), *ran))

    @on("train_bought")
    def follow_train(self, state: State, event: Event) -> None:
        """Of several trains of one type, a company is taken to sell one that has run."""
        ran, sold = list(_HAVE_RUN.get(state)), (event.other or "", event.train or "")
        if sold in ran:
            ran[ran.index(sold)] = (event.corporation or "", sold[1])
            _HAVE_RUN.set(state, tuple(ran))


def _forfeit(state: State, old: Corporation) -> None:
    state.pay(old, state.bank, old.cash)
    state.scrapped += old.trains + old.rusted
    old.trains, old.rusted, old.powers = (), (), ()
    state.privates = {key: p for key, p in state.privates.items() if p.owner != old.id}


@frozen
class PaidOff:
    """A `ShareExchange`: the bank pays this `percent` of the price for the players' shares.

    Each player's total is rounded up. Shares in the pool or unsold earn nothing.
    """

    percent: int = 100

    def __call__(self, state: State, national: Corporation, old: Corporation) -> None:
        for player, shares in old.held.items():
            if (amount := -(-old.value(shares) * self.percent // 100)) > 0:
                block = f"{old.percent(shares)}% of {old.id}"
                state.say(RULE, f"The bank pays {player} {state.rules.money(amount)} for {block}")
                state.pay(state.bank, state.players[player], amount)
