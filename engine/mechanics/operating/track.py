"""A corporation's tile lays."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import allowance, lays
from rules18xx.engine.game.actions import Action, LayTile
from rules18xx.engine.game.allowance import ALLOWANCE, Allowance
from rules18xx.engine.game.flow import current_step, skipped_steps
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.powers import Held, holds_turn
from rules18xx.engine.game.privates import BuyIn
from rules18xx.engine.game.queries import other_objections
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Corporation, State, allowed
from rules18xx.engine.game.stations import cities
from rules18xx.engine.track.tiles import BLANK


@frozen
class LayTrack(Step):
    """Open while a lay is left, or a power for this step is held or could be bought."""

    name = "track"
    mechanics: tuple[object, ...]
    buy_in: BuyIn | None

    def parts(self) -> Iterable[object]:
        return self.mechanics

    def waiting(self, state: State) -> str | None:
        is_open = holds_turn(state, "track_step") or self._could_buy_power(state)
        return state.cursor.actor if is_open else None

    def _could_buy_power(self, state: State) -> bool:
        return (
            self.buy_in is not None
            and "track_step" in state.rules.triggers
            and any(
                "track_step" in power.when
                and power.condition.owner != "player"
                and power.effect.holds_turn(state, Held(power, private))
                for private in self.buy_in.buyable(state)
                for power in private.powers
            )
            and "buy_privates" not in skipped_steps(state)
        )


@frozen
class LayTrackAndStations(LayTrack):
    """One step in which tiles and stations are placed in any order."""

    name = "track_and_station"


@frozen
class Laying(Move[LayTile]):
    """One of the turn's tiles. The step waits while one is left and could be paid for."""

    handles = (LayTile,)
    steps = (LayTrack.name, LayTrackAndStations.name)

    def takes(self, state: State, action: Action) -> bool:
        """Once the step is over, a tile is refused as being out of turn."""
        is_own = isinstance(action, LayTile) and not action.private
        return is_own and action.by == state.cursor.actor and current_step(state).name in self.steps

    def holds_turn(self, state: State) -> bool:
        if not allowance.may_cover(state, BLANK):
            return False
        fee = allowance.fee(state)
        return not fee or allowed(lays.objections_to_price(state, state.cursor.actor, fee))

    def legal(self, state: State, hexes: Iterable[str] | None = None) -> Iterator[LayTile]:
        """With `hexes`, only the lays on those, in their order."""
        may_cover = partial(allowance.may_cover, state)
        for lay in lays.connected_lays(state, state.operating, may_cover, _terms(state), hexes):
            if allowed(allowance.objections(state, lay.hex)) and allowed(
                other_objections(state, lay)
            ):
                yield lay

    def objections(self, state: State, action: LayTile) -> Iterator[RuleError]:
        fit = lays.checked_fit(state, action, _terms(state))
        yield from allowance.objections(state, action.hex)
        yield from lays.objections_to_lay(state, action, fit)

    def perform(self, state: State, action: LayTile) -> None:
        fit, terms = lays.fit_of(state, action), _terms(state)
        assert fit is not None
        allowance.use(state, action.hex)
        lays.build(state, action, fit, terms)


@frozen
class ExtraLays:
    """An allowance other than one tile: for these `kinds` of company, or for all if none is named.

    It holds from `start` until `end`, and if `first_turn_only`, only then. `first_turn_extra`
    yellow tiles come on top in a company's first turn.
    """

    allowed: Allowance
    kinds: tuple[str, ...] = ()
    first_turn_only: bool = False
    first_turn_extra: int = 0
    start: Moment | None = None
    end: Moment | None = None

    @ALLOWANCE.answered
    def allow(self, state: State, corporation: Corporation, usual: Allowance) -> Allowance:
        if (
            (self.kinds and corporation.kind.name not in self.kinds)
            or (self.first_turn_only and corporation.turns)
            or (self.start and not self.start.reached(state))
            or (self.end and self.end.reached(state))
        ):
            return usual
        if self.first_turn_extra and not corporation.turns:
            return replace(self.allowed, more_yellow=self.first_turn_extra)
        return self.allowed


@frozen
class Placement:
    """How the tiles of one turn must lie to each other."""

    rule: Literal["different_hexes", "not_adjacent", "continuous", "one_city"]

    @allowance.PLACEMENT.answered
    def check(self, state: State, name: str, fault: str | None) -> str | None:
        layout, earlier = state.layout, allowance.LAID_ON.get(state)
        beside = layout.map.neighbors[name]
        if self.rule == "one_city":
            if cities(state, name) and any(cities(state, other) for other in earlier):
                return "only one of a turn's tiles may be a city"
        elif name in earlier:
            return "a turn's tiles must go on different hexes"
        elif self.rule == "not_adjacent" and any(other in beside for other in earlier):
            return "a turn's tiles may not be next to each other"
        elif self.rule == "continuous":
            last = earlier[-1]
            if name not in (layout.map.neighbors[last][edge] for edge in layout.tile(last).exits):
                return f"the next tile must carry on from the track on {last}"
        return fault


def _terms(state: State) -> lays.Terms:
    fee = allowance.fee(state)
    return lays.Terms(fee=fee) if fee else lays.USUAL
