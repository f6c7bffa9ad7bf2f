"""What the site, in games with an acquisition round, leaves to its pages to enforce on the map."""

from rules18xx.engine.game.actions import Action, LayTile
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.powers.hex_markers import Assign, HexMarker
from rules18xx.engine.mechanics.powers.tile_lays import LayTiles, points_at_a_stop
from rules18xx.replaying.parts import unchecked, with_step

_GAMES = with_step("acquisitions")


def _effects(state: State, action: Assign | LayTile) -> list[object]:
    private = state.privates.get(action.private or "")
    return [power.effect for power in private.powers] if private else []


def _points_at_nothing(state: State, lay: Action) -> bool:
    return isinstance(lay, LayTile) and any(
        isinstance(effect, LayTiles)
        and effect.towards_stop
        and lay.hex in effect.hexes
        and lay.tile in effect.tiles
        and not points_at_a_stop(
            state.layout, lay.hex, state.rules.track.tiles[lay.tile].rotated(lay.rotation)
        )
        for effect in _effects(state, lay)
    )


def _is_on_an_unlisted_hex(state: State, assign: Action) -> bool:
    return isinstance(assign, Assign) and any(
        isinstance(effect, HexMarker)
        and assign.hex in state.layout.map.hexes
        and assign.hex not in (effect.hexes or [assign.hex])
        for effect in _effects(state, assign)
    )


unchecked("upgrade_exits", game=_GAMES)
unchecked("privates", game=_GAMES, when=_points_at_nothing)
unchecked("privates", game=_GAMES, when=_is_on_an_unlisted_hex)
