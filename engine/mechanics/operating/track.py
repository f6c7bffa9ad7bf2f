"""A corporation's tile lays."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import allowance, lays
from rules18xx.engine.game.actions import Action, LayTile
from rules18xx.engine.game.allowance import ALLOWANCE, Allowance
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.powers import Held, holds_turn
from rules18xx.engine.game.privates import BuyIn
from rules18xx.engine.game.queries import other_objections
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Corporation, State, allowed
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
    usual: Allowance

    @ALLOWANCE.answered
    def allow(self, state: State, corporation: Corporation, _: Allowance) -> Allowance:
        return self.usual

    def takes(self, state: State, action: Action) -> bool:
        """Once the step is over, a tile is refused as being out of turn."""
        is_own = isinstance(action, LayTile) and not action.private
        return is_own and action.by == state.cursor.actor and current_step(state).name in self.steps

    def holds_turn(self, state: State) -> bool:
        if not allowance.may_cover(state, BLANK):
            return False
        fee = allowance.fee(state)
        return not fee or allowed(lays.objections_to_price(state, state.cursor.actor, fee))

    def candidates(self, state: State) -> Iterator[LayTile]:
        may_cover = partial(allowance.may_cover, state)
        return lays.connected_lays(state, state.operating, may_cover, _terms(state))

    def legal(self, state: State) -> Iterator[LayTile]:
        return (lay for lay in self.candidates(state) if allowed(other_objections(state, lay)))

    def objections(self, state: State, action: LayTile) -> Iterator[RuleError]:
        fit = lays.checked_fit(state, action, _terms(state))
        yield from allowance.objections(state, action.hex)
        yield from lays.objections_to_lay(state, action, fit)

    def perform(self, state: State, action: LayTile) -> None:
        fit, terms = lays.fit_of(state, action), _terms(state)
        assert fit is not None
        allowance.use(state, action.hex)
        lays.build(state, action, fit, terms)


def _terms(state: State) -> lays.Terms:
    return lays.Terms(fee=allowance.fee(state))
