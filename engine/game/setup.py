"""Completes the rules of a game whose map, and so whose corporations, come from the seed."""

from __future__ import annotations

from dataclasses import replace

from rules18xx.engine.game.board import Layout
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.mapmaking.pieces import hex_name


def dealt(rules: GameRules, seed: int) -> GameRules:
    """The rules with this seed's map, less the corporations whose map tiles are not on it."""
    maker = rules.map_maker
    if maker is None:
        return rules
    plan = maker.make(seed)
    homes = {name: at and hex_name(at) for name, at in plan.homes().items()}
    absent = {tile.brings for tile in maker.box.tiles.values()} - set(homes)
    charters = {
        name: replace(charter, home=homes[name]) if homes.get(name) else charter
        for name, charter in rules.corporations.items()
        if name not in absent
    }
    reserved = {name: (home, 0) for name, home in homes.items() if home}
    layout = Layout(plan.hex_map(maker.box), rules.layout.supply, reserved)
    return replace(rules, corporations=charters, layout=layout, map_maker=None)
