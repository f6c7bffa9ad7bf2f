"""The power to lay tiles on other terms than the turn's own."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import allowance, lays, stations
from rules18xx.engine.game.actions import Action, LayTile, PlaceStation
from rules18xx.engine.game.board import Layout
from rules18xx.engine.game.lay_costs import USUAL, Terms
from rules18xx.engine.game.powers import USES, Effect, Event, Held, Power, note_use
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.reach import reached, walk
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Note, State, allowed
from rules18xx.engine.game.tiles import Fit
from rules18xx.engine.track.hexes import opposite
from rules18xx.engine.track.tiles import Tile

RULE = "privates"
_HOME_BUILT = Note("turn", "home_built", "")


@frozen
class LayTiles(Effect):
    """One of `tiles` on one of `hexes`, and `count` of them in a row; left empty, each means any.

    The fields are those of `lay_tiles` in the schema. `placed` ties a tile to each hex, and
    `follows` is the hex just built on. On an event, the player concerned gets one chance to use it.
    """

    handles = (LayTile,)
    hexes: tuple[str, ...] = ()
    tiles: tuple[str, ...] = ()
    placed: tuple[tuple[str, str], ...] = ()
    colors: tuple[str, ...] = ()
    terms: Terms = USUAL
    count: int = 1
    together: bool = False
    joined: bool = False
    links: bool = False
    connected: bool = False
    vacant: bool = False
    unbuilt: bool = False
    not_beside: str | None = None
    towards_stop: bool = False
    replaces_lay: bool = False
    as_upgrade: bool = False
    then_station: bool = False
    at_home: bool = False
    elsewhere: int = 0
    follows: str | None = None

    def parts(self) -> Iterable[object]:
        return (HomeBuiltOnce(),) if self.at_home else ()

    def _open_hexes(self, state: State, by: str, private: str) -> tuple[str, ...] | None:
        """Where it may build now; None for anywhere."""
        if self.at_home:
            home = company.charter.home if (company := state.corporations.get(by)) else None
            return (home,) if home and home in (self.hexes or [home]) else ()
        built = (name for bearer, name in USES.get(state) if bearer == private and name)
        may_stray = self.elsewhere and sum(n not in self.hexes for n in built) < self.elsewhere
        return None if may_stray else self.hexes or None

    def happen(self, state: State, held: Held, event: Event) -> None:
        by = event.player or held.owner
        if held.private is not None and by is not None:
            state.interrupt(PowerLay(self, by, held.private.id, optional=True))

    def holds_turn(self, state: State, held: Held) -> bool:
        return not self.replaces_lay and not self._forfeit(state)

    def _forfeit(self, state: State) -> bool:
        if self.unbuilt and self.hexes and state.layout.laid.keys() >= set(self.hexes):
            return True
        is_first = self.together and not self.follows
        return is_first and any(name in state.layout.laid for name in self.hexes)

    def actions(self, state: State, held: Held) -> Iterator[Action]:
        if held.private is not None and (by := held.user(state)):
            yield from self.lays(state, by, held.private.id)

    def lays(self, state: State, by: str, private: str) -> Iterator[LayTile]:
        """Every legal use."""
        blocked, special = lays.blocked_hexes(state), state.rules.track.special
        near = reached(state, by).entries if self.connected else state.layout.map.hexes
        hexes = self._open_hexes(state, by, private)
        for name in near if hexes is None else hexes:
            if name in near and blocked.get(name, private) == private:
                for fit in lays.candidates(state, by, name, self._terms(state, name), self.tiles):
                    lay = LayTile(by, name, fit.tile.name, fit.tile.rotation, private)
                    is_offered = lay.tile in self.tiles if self.tiles else lay.tile not in special
                    if is_offered and allowed(self._objections(state, lay, fit)):
                        yield lay

    def _terms(self, state: State, name: str) -> Terms:
        terms = self.terms._replace(partner=self._other(name)) if self.together else self.terms
        if self.replaces_lay and state.cursor.actor in state.corporations:
            return terms._replace(fee=terms.fee + allowance.fee(state))
        return terms

    def _covers(self, state: State, name: str) -> str:
        """The colour that the turn's allowance counts as covered."""
        return "yellow" if self.as_upgrade else state.layout.tile(name).color

    def _objections(self, state: State, lay: LayTile, fit: Fit) -> Iterator[RuleError]:
        yield from self._objections_to_choice(state, lay, fit.tile)
        if self._forfeit(state):
            yield RuleError(RULE, f"a hex of {lay.private} has already been built on")
        if self.replaces_lay and not (
            state.cursor.actor in state.corporations
            and allowance.may_cover(state, self._covers(state, lay.hex))
        ):
            yield RuleError("tile_lays", f"{lay.private} needs the turn's tile lay, which is used")
        if self.connected:
            ends = reached(state, lay.by).entries.get(lay.hex, ())
            yield from lays.objections_to_reach(state, lay.by, lay.hex, fit, ends)
        yield from self._objections_to_course(state, lay, fit)
        terms = self._terms(state, lay.hex)
        price = lays.cost(state, lay.by, lay.hex, fit.tile, terms)
        if self.together and not self.follows:
            price += lays.cost(state, lay.by, self._other(lay.hex), terms=terms)
        yield from lays.objections_to_price(state, lay.by, price)

    def _objections_to_choice(self, state: State, lay: LayTile, tile: Tile) -> Iterator[RuleError]:
        tiles = [tile for name, tile in self.placed if name == lay.hex] or self.tiles
        hexes = self._open_hexes(state, lay.by, lay.private or "")
        if (hexes is not None and lay.hex not in hexes) or lay.tile not in (tiles or [lay.tile]):
            what = f"tile {' or '.join(tiles)}" if tiles else "a tile"
            where = "any hex" if hexes is None else " or ".join(hexes) or "no hex"
            yield RuleError(RULE, f"{lay.private} lays {what} on {where}")
        if not tiles and lay.tile in state.rules.track.special:
            yield RuleError("special_tiles", f"tile {lay.tile} is not for {lay.private} to lay")
        if self.colors and tile.color not in self.colors:
            yield RuleError(RULE, f"{lay.private} lays only {' or '.join(self.colors)} tiles")
        if lay.hex == self.follows:
            yield RuleError(RULE, f"{lay.private} has just built on {lay.hex}")
        if self.terms.forced and state.layout.tile(lay.hex).name == lay.tile:
            yield RuleError(RULE, f"{lay.hex} already has tile {lay.tile}")
        if lay.hex in state.layout.laid and (self.unbuilt or (self.terms.forced and self.vacant)):
            yield RuleError(RULE, f"{lay.hex} has already been built on")
        if self.vacant and any(name == lay.hex for name, _ in state.layout.tokens):
            yield RuleError(RULE, f"{lay.private} builds only where there is no station")

    def _objections_to_course(self, state: State, lay: LayTile, fit: Fit) -> Iterator[RuleError]:
        layout, tile = state.layout, fit.tile
        around = layout.map.neighbors[lay.hex]
        earlier = [name for private, name in USES.get(state) if private == lay.private and name]
        if self.together and not self.follows:
            if all(around[edge] != self._other(lay.hex) for edge in tile.exits):
                yield RuleError(RULE, f"the tile on {lay.hex} must join {self._other(lay.hex)}")
        elif (self.together or self.joined) and (last := self.follows or "".join(earlier[-1:])):
            facing = layout.tile(last).exits
            if not any(around[edge] == last and opposite(edge) in facing for edge in tile.exits):
                yield RuleError(RULE, f"the tile on {lay.hex} must join {last}")
        if self.not_beside and any(n and layout.tile(n).label == self.not_beside for n in around):
            yield RuleError(RULE, f"{lay.hex} is next to a tile labelled {self.not_beside}")
        if self.towards_stop and not points_at_a_stop(layout, lay.hex, tile):
            yield RuleError(RULE, f"the tile on {lay.hex} must point at a stop next to it")
        if self.links and lay.hex in self.hexes and not self._serves_link(state, lay, fit):
            ends = " and ".join(self.hexes)
            yield RuleError(RULE, f"{lay.private} lays only track that is needed to join {ends}")

    def _serves_link(self, state: State, lay: LayTile, fit: Fit) -> bool:
        """Whether new track on this tile joins the two hexes, at once or with the next tile."""
        other, before = self._other(lay.hex), state.layout
        if not self.follows and _ways_in(before, other, lay.hex):
            return False
        after = before.with_tile(lay.hex, fit.tile, fit.moved)
        new = {end for piece in fit.new for end in fit.tile.track[piece][:2]}
        layouts = [after]
        if self.count > 1:
            tiles = lays.candidates(state, lay.by, other)
            layouts += (after.with_tile(other, each.tile, each.moved) for each in tiles)
        return any(new & _ways_in(each, other, lay.hex) for each in layouts)

    def _other(self, name: str) -> str:
        return next(each for each in self.hexes if each != name)

    def use(self, state: State, held: Held, action: Action) -> None:
        assert isinstance(action, LayTile)
        self.lay(state, action)
        note_use(state, held, action.hex)

    def lay(self, state: State, lay: LayTile) -> None:
        """Checks and lays one tile, and asks for whatever follows it."""
        terms = self._terms(state, lay.hex)
        fit = lays.checked_fit(state, lay, terms)
        state.enforce(self._objections(state, lay, fit))
        if self.replaces_lay:
            laid = (*allowance.LAID.get(state), self._covers(state, lay.hex))
            allowance.use(state, lay.hex)
            allowance.LAID.set(state, laid)
        lays.build(state, lay, fit, terms)
        if self.at_home:
            _HOME_BUILT.set(state, lay.hex)
        if self.count > 1:
            rest = replace(self, count=self.count - 1, follows=lay.hex)
            unlinked = self.links and not _ways_in(state.layout, self._other(lay.hex), lay.hex)
            optional = not (self.together or unlinked)
            state.interrupt(PowerLay(rest, lay.by, lay.private or "", optional))
        if self.then_station and lay.by in state.corporations:
            state.interrupt(FreeStation(lay.by, lay.hex))


def points_at_a_stop(layout: Layout, name: str, tile: Tile) -> bool:
    """Whether a tile on this hex would lead to a stop next to it."""
    around = layout.map.neighbors[name]
    return any(
        (there := around[edge]) and _could_join(layout.tile(there), opposite(edge))
        for edge in tile.exits
    )


def _could_join(tile: Tile, edge: int) -> bool:
    """Whether a tile has a stop, and has track on this edge or may yet get some."""
    return bool(tile.stops) and (edge in tile.exits or tile.color not in ("gray", "red", "blue"))


@frozen
class HomeBuiltOnce:
    """A home that a power has built on takes no other tile in that turn."""

    @objects_to(LayTile)
    def check(self, state: State, lay: LayTile) -> Iterator[RuleError]:
        if lay.hex == _HOME_BUILT.get(state):
            yield RuleError(RULE, f"{lay.hex} has been built on in this turn")


def _ways_in(layout: Layout, start: str, goal: str) -> set[int]:
    """The edges by which track from one hex comes to a stop of another, past any station."""
    stops = [(start, index) for index in range(len(layout.tile(start).stops))]
    reach = walk(layout, "", stops, unblocked=True)
    return set(reach.entries[goal]) if any(name == goal for name, _ in reach.stops) else set()


@frozen
class PowerLay(Step):
    """Play waits for a tile that a private allows or demands now."""

    name = "private_track"
    handles = (LayTile,)
    effect: LayTiles
    by: str
    private: str
    optional: bool

    def waiting(self, state: State) -> str | None:
        return self.by if self.optional or any(self.actions(state)) else None

    def actions(self, state: State) -> Iterator[Action]:
        return self.effect.lays(state, self.by, self.private)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        if not self.optional:
            yield RuleError("privates", f"{self.private} must lay its second tile")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, LayTile)
        self.effect.lay(state, replace(action, private=self.private))
        self.finish(state)
        if not self.effect.follows and (private := state.privates.get(self.private)):
            note_use(state, Held(Power(RULE, frozenset(), self.effect), private), action.hex)


@frozen
class FreeStation(stations.ChooseCity):
    """A corporation may place the turn's station on this hex, free and with no route."""

    name = "private_station"
    hex: str

    def actions(self, state: State) -> Iterator[Action]:
        if state.corporations[self.corporation].stations:
            for city in stations.cities(state, self.hex):
                if allowed(stations.objections_to_space(state, self.corporation, (self.hex, city))):
                    yield PlaceStation(self.corporation, self.hex, city)

    def apply(self, state: State, action: Action) -> None:
        if not isinstance(action, PlaceStation) or action not in self.actions(state):
            raise RuleError("privates", f"the free station goes in a vacant city on {self.hex}")
        stations.place(state, state.corporations[action.by], (self.hex, action.stop), 0, "privates")
        stations.PLACED.set(state, stations.PLACED.get(state) + 1)
        self.finish(state)
