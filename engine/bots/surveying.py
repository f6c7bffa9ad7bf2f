"""How the strong bot builds: it runs its trains over each of the likeliest tiles and stations."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.laying import guessed
from rules18xx.engine.bots.outlook import Outlook
from rules18xx.engine.game.actions import Action, LayTile
from rules18xx.engine.game.board import Layout
from rules18xx.engine.game.state import Corporation
from rules18xx.engine.game.tiles import Fit
from rules18xx.engine.track.hexes import opposite

_HEXES, _SHORTLIST, _PER_HEX = 5, 5, 2
# One more of revenue pays in every round to come; a prospect only may.
_REVENUE_WEIGHT = 6


def best_lay(view: Outlook, company: Corporation, actions: Sequence[Action]) -> LayTile | None:
    """The tile that adds most to its revenue and its prospects together, if any adds anything."""
    layout, fleet = view.state.layout, view.likely_fleet(company)
    tried: list[str] = []
    now, best, most = None, None, 0.0
    for worth, lay, fit in guessed(view, company, actions, _HEXES):
        if len(tried) < _SHORTLIST and tried.count(lay.hex) < _PER_HEX:
            tried.append(lay.hex)
            if not _leaves_runs_alone(layout, lay.hex, fit):
                now = view.revenue_on(layout, company, fleet) if now is None else now
                built = layout.with_tile(lay.hex, fit.tile, fit.moved)
                worth += _REVENUE_WEIGHT * (view.revenue_on(built, company, fleet) - now)
            if worth > most:
                best, most = lay, worth
    return best


def _leaves_runs_alone(layout: Layout, name: str, fit: Fit) -> bool:
    """Whether a tile keeps its hex's stops as they are, and adds only track that leads nowhere."""
    if fit.tile.stops != layout.tile(name).stops:
        return False
    dead_ends = {
        edge
        for edge, there in enumerate(layout.map.neighbors[name])
        if there is None or opposite(edge) not in layout.tile(there).exits
    }
    return all(dead_ends.intersection(fit.tile.track[piece][:2]) for piece in fit.new)
