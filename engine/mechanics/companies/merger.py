"""Which corporations may merge, and what the two become."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import market, stations
from rules18xx.engine.game.actions import Action, PlaceStation, TakeCharter
from rules18xx.engine.game.market import par_spaces
from rules18xx.engine.game.order import by_market
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Corporation, Note, State
from rules18xx.engine.game.trains import DiscardTrains
from rules18xx.engine.mechanics.companies.headquarters import FoundHeadquarters, HeadquartersRules
from rules18xx.engine.track.board import StopId

PROPOSAL = Note[tuple[str, ...]]("turn", "proposal", ())
BARRED = Note[frozenset[frozenset[str]]]("round", "barred", frozenset())

RULE = "merger_round"


@frozen
class MergerRules:
    """Two corporations of the kind `merging` become an unused one of the kind `into`.

    With `capped`, its price is no higher than the phase's highest starting price. With
    `inherits_turns`, it counts as having operated.
    """

    merging: str
    into: str
    capped: bool
    inherits_turns: bool
    excess_trains: Literal["pool", "removed"]
    headquarters: HeadquartersRules | None = None

    def candidates(self, state: State) -> list[Corporation]:
        """Those that could merge, in operating order."""
        if not state.unstarted(self.into):
            return []
        return by_market(c for c in state.corporations.values() if c.charter.kind == self.merging)

    def objections(self, state: State, pair: tuple[str, str], either: bool) -> Iterator[RuleError]:
        """Why the two may not merge. With `either`, either may do the reaching."""
        one, other = pair
        for corporation in map(state.corporation, pair):
            if corporation.charter.kind != self.merging or corporation.space is None:
                yield RuleError(RULE, f"{corporation.id} is not a started {self.merging}")
        if one == other:
            yield RuleError(RULE, f"{one} cannot merge with itself")
        if frozenset(pair) in BARRED.get(state):
            yield RuleError("merger_decision", f"{one} and {other} were refused in this round")
        if not (_reaches(state, one, other) or (either and _reaches(state, other, one))):
            yield RuleError(RULE, f"{one} has no route to a station of {other}")

    def space(self, state: State, pair: list[Corporation]) -> market.Space:
        """The mean of the two prices, rounded down to a space of the market."""
        most = sum(corporation.price for corporation in pair) // 2
        if self.capped:
            most = min(most, max(par_spaces(state)))
        spaces = (space for space in state.rules.market.spaces.values() if space.price <= most)
        return max(spaces, key=lambda space: (space.price, -space.row))


def _reaches(state: State, one: str, other: str) -> bool:
    reached = stations.reach(state, one).stops
    return any(stop in reached for stop in state.layout.stations(other))


def proposed(state: State) -> list[Corporation]:
    """The pair now proposed, in operating order."""
    return by_market(state.corporations[name] for name in PROPOSAL.get(state))


def shares_held(pair: list[Corporation], player: str) -> int:
    """How many shares of the two together a player holds."""
    return sum(corporation.shares(corporation.held.get(player, 0)) for corporation in pair)


def new_president(state: State, pair: list[Corporation]) -> str:
    """The largest holder; in a tie the first to operate's president, then as the rules say."""
    first, other = (state.president(corporation).id for corporation in pair)
    rest = {
        "other_president": [other, *state.seats_after(first)],
        "clockwise": state.seats_after(first),
        "priority": state.seats_from(state.priority),
    }
    return max(
        [first, *rest[state.rules.shares.merger_tie]], key=lambda player: shares_held(pair, player)
    )


@frozen
class Merge(Step):
    """The new president, or else `chooser`, says what the proposed pair becomes, and it merges."""

    name = "merge"
    handles = (TakeCharter,)
    rules: MergerRules
    chooser: str | None = None

    def waiting(self, state: State) -> str | None:
        return self.chooser or new_president(state, proposed(state))

    def actions(self, state: State) -> Iterator[Action]:
        return (TakeCharter(state.to_act or "", name) for name in state.unstarted(self.rules.into))

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        unused = " or ".join(state.unstarted(self.rules.into))
        yield RuleError(RULE, f"{state.to_act} must choose an unused {self.rules.into}: {unused}")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, TakeCharter)
        if action.corporation not in state.unstarted(self.rules.into):
            raise next(self.objections_to_pass(state))
        pair, merged = proposed(state), state.corporations[action.corporation]
        self.finish(state)
        market.place(state, merged, self.rules.space(state, pair))
        merged.president = new_president(state, pair)
        merged.par, merged.formed = merged.price, merged.arrival
        merged.turns = max(old.turns for old in pair) if self.rules.inherits_turns else 0
        merged.floated = merged.home_placed = True
        terms = f"at {state.rules.money(merged.price)}, with {merged.president} as president"
        state.say(RULE, f"{pair[0].id} and {pair[1].id} merge into {merged.id} {terms}")
        _take_stations(state, merged, pair)
        for corporation in pair:
            _absorb(state, merged, corporation)
        merged.unsold = 100 - merged.pool - sum(merged.held.values())
        state.interrupt(DiscardTrains(to_pool=self.rules.excess_trains == "pool"))
        if self.rules.headquarters is not None:
            state.interrupt(FoundHeadquarters(self.rules.headquarters, merged.id))


def _absorb(state: State, merged: Corporation, old: Corporation) -> None:
    """Share for share, wherever each lies."""
    unit = merged.charter.share_percent
    for player, percent in old.held.items():
        merged.held[player] = merged.held.get(player, 0) + old.shares(percent) * unit
    merged.pool += old.shares(old.pool) * unit
    merged.trains += old.trains
    merged.rusted += old.rusted
    merged.powers += old.powers
    state.pay(old, merged, old.cash)
    for private in state.privates.values():
        if private.owner == old.id:
            private.owner = merged.id
    del state.corporations[old.id]


def _take_stations(state: State, merged: Corporation, pair: list[Corporation]) -> None:
    """The first stations of the charter stand in for the two homes. One on a shared hex returns."""
    unplaced = [*merged.stations[len(pair) :], *(cost for old in pair for cost in old.stations)]
    by_hex: dict[str, list[StopId]] = {}
    for old in pair:
        for stop in state.layout.stations(old.id):
            by_hex.setdefault(stop[0], []).append(stop)
        state.layout = state.layout.without(old.id)
    for stops in by_hex.values():
        unplaced += [0] * (len(stops) - 1)
        if len(set(stops)) == 1:
            state.layout = state.layout.with_station(merged.id, stops[0])
        else:
            state.interrupt(KeepStation(merged.id, tuple(stops)))
    merged.stations = tuple(sorted(unplaced))


@frozen
class KeepStation(Step):
    """Of two stations in different cities of one hex, the merged corporation keeps one."""

    name = "keep_station"
    handles = (PlaceStation,)
    corporation: str
    stops: tuple[StopId, ...]

    def waiting(self, state: State) -> str | None:
        return self.corporation

    def actions(self, state: State) -> Iterator[Action]:
        return (PlaceStation(self.corporation, *stop) for stop in self.stops)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError(RULE, f"{self.corporation} must keep one station on {self.stops[0][0]}")

    def apply(self, state: State, action: Action) -> None:
        if not isinstance(action, PlaceStation) or action not in self.actions(state):
            raise next(self.objections_to_pass(state))
        state.layout = state.layout.with_station(action.by, (action.hex, action.stop))
        state.say(RULE, f"{action.by} keeps its station in city {action.stop} of {action.hex}")
        self.finish(state)
