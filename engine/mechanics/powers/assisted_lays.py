"""Powers that ease one of a company's own tile lays. Several may join in one lay."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations, pairwise, permutations

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import allowance, lay_costs, lays
from rules18xx.engine.game.actions import Action, LayTile, Pass
from rules18xx.engine.game.lay_costs import Terms
from rules18xx.engine.game.powers import Effect, Held, note_use
from rules18xx.engine.game.queries import other_objections
from rules18xx.engine.game.reach import reached
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Note, State, allowed
from rules18xx.engine.game.tiles import Fit, is_empty
from rules18xx.engine.track.tiles import BLANK, TOWN, Tile

RULE = "privates"
_COVERED = Note[Mapping[str, tuple[str, ...]]]("game", "extra_lays", {})
"""For each private whose extra lays have begun, the colours that they have covered."""
_Helpers = list[tuple[Held, "AssistLay"]]


def _kinds(tile: Tile) -> list[str]:
    return [stop.kind for stop in tile.stops]


def _helpers(state: State, by: str) -> dict[str, tuple[Held, AssistLay]]:
    """The company's privates that could ease a lay now."""
    return {
        private.id: (Held(power, private), power.effect)
        for private in state.privates.values()
        if private.owner == by
        for power in private.powers
        if isinstance(power.effect, AssistLay) and Held(power, private).is_ready(state)
    }


def _terms(helpers: _Helpers) -> Terms:
    effects = [effect for _, effect in helpers]
    return Terms(
        ahead=any(each.next_color for each in effects),
        free=any(each.free_on for each in effects),
        discount=sum(each.edge_discount for each in effects),
        forced=any(each.removes_town for each in effects),
    )


def _extra(helpers: _Helpers) -> Held | None:
    return next((held for held, effect in helpers if effect.extra), None)


def _objections(state: State, helpers: _Helpers, lay: LayTile, fit: Fit) -> Iterator[RuleError]:
    for held, effect in helpers:
        if fault := effect.fault(state, lay, fit.tile):
            yield RuleError(RULE, f"{held.bearer} {fault}")
    for (one, effect), (other, _) in permutations(helpers, 2):
        if other.bearer in effect.not_with:
            yield RuleError(RULE, f"{one.bearer} and {other.bearer} cannot be used on one tile")
    old, color, terms = state.layout.tile(lay.hex).color, fit.tile.color, _terms(helpers)
    own, is_current = allowance.allowance(state), color in state.phase.tile_colors
    if (own.colors and color not in own.colors) or not (is_current or terms.ahead):
        yield RuleError("phases", f"{lay.by} may not lay a {color} tile now")
    if (old, color) not in pairwise((BLANK, *state.rules.track.colors)):
        yield RuleError("tiles", f"the tile on {lay.hex} must be of the next colour")
    if extra := _extra(helpers):
        if not own.allows(_COVERED.get(state).get(extra.bearer, ()), old):
            yield RuleError(RULE, f"{extra.bearer} has no such tile lay left")
    else:
        yield from allowance.objections(state, lay.hex)
    yield from lays.objections_to_lay(state, lay, fit)
    yield from other_objections(state, replace(lay, private=None, along_with=None))
    price = lays.cost(state, lay.by, lay.hex, fit.tile, terms)
    yield from lays.objections_to_price(state, lay.by, price)


def _lays(state: State, by: str, helpers: _Helpers) -> Iterator[LayTile]:
    first, *rest = (held.bearer for held, _ in helpers)
    terms, blocked = _terms(helpers), lays.blocked_hexes(state)
    plain = [name for name, tile in state.rules.track.tiles.items() if not tile.stops]
    for name in reached(state, by).entries:
        if name not in blocked and not any(e.fault_of_hex(state, name) for _, e in helpers):
            for fit in lays.candidates(state, by, name, terms, plain):
                tile = fit.tile
                lay = LayTile(by, name, tile.name, tile.rotation, first, "+".join(rest) or None)
                if allowed(_objections(state, helpers, lay, fit)):
                    yield lay


@frozen
class AssistLay(Effect):
    """The fields are those of `assist_lay` in the schema."""

    handles = (LayTile,)
    removes_town: bool = False
    next_color: bool = False
    free_on: tuple[str, ...] = ()
    edge_discount: int = 0
    extra: bool = False
    not_with: tuple[str, ...] = ()

    def fault_of_hex(self, state: State, name: str) -> str | None:
        old = state.layout.tile(name)
        if self.removes_town and _kinds(old) != [TOWN]:
            return "is for a hex with a single town"
        if self.next_color and (
            _kinds(old) not in ([], [TOWN]) or old.color != state.phase.tile_colors[-1]
        ):
            return "is for plain track or a single town of the phase's latest colour"
        grounds = {kind for _, kinds in lay_costs.terrain(state, name) for kind in kinds}
        if self.free_on and grounds.isdisjoint(self.free_on):
            return f"is for a hex with {' or '.join(self.free_on)}"
        if self.edge_discount and not state.layout.map.hexes[name].tile.borders:
            return "is for a tile that pays to cross the side of its hex"
        return None

    def fault(self, state: State, lay: LayTile, tile: Tile) -> str | None:
        """Why it is of no help with this tile."""
        if self.removes_town and tile.stops:
            return "lays only plain track"
        if self.edge_discount and not lay_costs.crossings(state, lay.hex, tile):
            return "is for a tile that pays to cross the side of its hex"
        return self.fault_of_hex(state, lay.hex)

    def holds_turn(self, state: State, held: Held) -> bool:
        return self.extra and held.owner == state.cursor.actor

    def actions(self, state: State, held: Held) -> Iterator[Action]:
        """Its use alone, and with any of the company's later privates."""
        by = state.cursor.actor
        if by in state.corporations and held.owner == by:
            helpers = list(_helpers(state, by).values())
            later = helpers[[each.bearer for each, _ in helpers].index(held.bearer) + 1 :]
            for size in range(len(later) + 1):
                for others in combinations(later, size):
                    yield from _lays(state, by, [(held, self), *others])

    def use(self, state: State, held: Held, action: Action) -> None:
        assert isinstance(action, LayTile)
        _lay(state, action)


def _named(lay: LayTile) -> list[str]:
    others = lay.along_with.split("+") if lay.along_with else []
    return list(dict.fromkeys([lay.private or "", *others]))


def _lay(state: State, lay: LayTile) -> None:
    able = _helpers(state, lay.by) if lay.by == state.cursor.actor in state.corporations else {}
    for name in _named(lay):
        if name not in able:
            raise RuleError(RULE, f"{name} gives {lay.by} no help with a tile now")
    helpers = [able[name] for name in _named(lay)]
    terms, extra = _terms(helpers), _extra(helpers)
    fit = lays.checked_fit(state, lay, terms)
    state.enforce(_objections(state, helpers, lay, fit))
    old = state.layout.tile(lay.hex).color
    if extra is None:
        allowance.use(state, lay.hex)
    lays.build(state, lay, fit, terms)
    for held, _ in helpers:
        if held is not extra:
            note_use(state, held, lay.hex)
    if extra is None:
        return
    covered = (*_COVERED.get(state).get(extra.bearer, ()), old)
    _COVERED.set(state, {**_COVERED.get(state), extra.bearer: covered})
    if laid := allowance.LAID.get(state):
        allowance.LAID.set(state, (*laid, fit.tile.color))
    if allowance.allowance(state).allows(covered, BLANK):
        state.interrupt(FurtherTile(lay.by, extra.bearer))
    else:
        _finish(state, extra.bearer)


def _finish(state: State, name: str) -> None:
    private = state.privates[name]
    _COVERED.set(state, {**_COVERED.get(state), name: ()})
    power = next(p for p in private.powers if isinstance(p.effect, AssistLay | JoinHexes))
    note_use(state, Held(power, private))


@frozen
class FurtherTile(Step):
    """A private has begun to lay tiles, and lays the next now or never.

    It is for `JoinHexes` if it names the hex that is `built`, and otherwise for extra lays.
    """

    name = "private_track"
    handles = (LayTile,)
    by: str
    private: str
    built: str | None = None
    joining: JoinHexes | None = None

    def waiting(self, state: State) -> str | None:
        return self.by

    def actions(self, state: State) -> Iterator[Action]:
        if self.joining:
            yield from self.joining.lays(state, self.by, self.private, self.built)
            return
        for held, effect in _helpers(state, self.by).values():
            for lay in effect.actions(state, held):
                if isinstance(lay, LayTile) and self.private in _named(lay):
                    yield lay

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, LayTile)
        lay = replace(action, private=action.private or self.private)
        if self.private not in _named(lay):
            raise RuleError(RULE, f"{self.private} must first lay its next tile, or pass")
        if self.joining:
            self.joining.lay(state, lay, self.built)
            _finish(state, self.private)
        else:
            _lay(state, lay)
        self.finish(state)

    def decline(self, state: State, action: Pass) -> None:
        self.finish(state)
        _finish(state, self.private)


@frozen
class JoinHexes(Effect):
    """A company with a station on one of two hexes lays track on either or both, towards the other.

    The tiles are free and take the place of the turn's own, and only one may be an upgrade.
    """

    handles = (LayTile,)
    hexes: tuple[str, ...]
    tiles: tuple[str, ...]

    def actions(self, state: State, held: Held) -> Iterator[Action]:
        return self.lays(state, held.owner or "", held.bearer, None)

    def lays(self, state: State, by: str, private: str, built: str | None) -> Iterator[LayTile]:
        for name in self.hexes if by in state.corporations else ():
            for fit in lays.candidates(state, by, name):
                lay = LayTile(by, name, fit.tile.name, fit.tile.rotation, private)
                if allowed(self._objections(state, lay, fit, built)):
                    yield lay

    def _objections(
        self, state: State, lay: LayTile, fit: Fit, built: str | None
    ) -> Iterator[RuleError]:
        layout, laid, both = state.layout, allowance.LAID.get(state), " and ".join(self.hexes)
        old, around = layout.tile(lay.hex), layout.map.neighbors[lay.hex]
        joins = any(around[edge % 6] in self.hexes for edge in fit.tile.exits - old.exits)
        if lay.hex == built or lay.hex not in self.hexes or lay.tile not in self.tiles or not joins:
            yield RuleError(RULE, f"{lay.private} lays only new track that joins {both}")
        if not any(name in self.hexes for name, _ in layout.stations(lay.by)):
            yield RuleError(RULE, f"{lay.private} needs a station on one of {both}")
        if laid and not (built and (is_empty(laid[-1]) or is_empty(old.color))):
            yield RuleError(allowance.RULE, f"{lay.private} has no such tile lay left this turn")

    def lay(self, state: State, lay: LayTile, built: str | None) -> None:
        fit = lays.checked_fit(state, lay, Terms(free=True))
        state.enforce(self._objections(state, lay, fit, built))
        allowance.use(state, lay.hex)
        lays.build(state, lay, fit, Terms(free=True))

    def use(self, state: State, held: Held, action: Action) -> None:
        assert isinstance(action, LayTile)
        self.lay(state, action, None)
        state.interrupt(FurtherTile(action.by, held.bearer, action.hex, self))
