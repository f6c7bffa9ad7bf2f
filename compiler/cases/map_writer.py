"""Writes a map that was built from pieces as an option file."""

import json
from collections.abc import Sequence

from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.mapmaking.maker import MapMaker
from rules18xx.engine.mapmaking.pieces import MapTile, Plan, hex_name


def map_file(ruleset: Ruleset, maker: MapMaker, plan: Plan, players: Sequence[int]) -> str:
    """An option that fixes this map, for its mode and for `players`, if any counts are given."""
    needs = {"mode": [ruleset.mode] if ruleset.mode else [], "players": list(players)}
    requires = ", ".join(f"{key}: {json.dumps(some)}" for key, some in needs.items() if some)
    lines = [
        "# A map tile is given by the place of its first hex, and turned clockwise about that hex.",
        f"titles: [{json.dumps(ruleset.id)}]",
        *([f"requires: {{{requires}}}"] if requires else []),
        "includes: [custom-map]",
        "",
        "map_layout:",
        "  tiles:",
    ]
    for tile, at, rotation, card in sorted(plan.placements, key=lambda placed: placed.at):
        fields = f"tile: {json.dumps(tile.id)}, rotation: {rotation}"
        fields += f", card: {json.dumps(card)}" if card not in (None, maker.card) else ""
        lines.append(f"    {hex_name(at)}: {{{fields}}}  # {_contents(tile)}")
    singles = (f"{hex_name(at)}: {json.dumps(face)}" for at, face in sorted(plan.singles.items()))
    lines.append(f"  hexes: {{{', '.join(singles)}}}")
    lines.append(f"  capitals: [{', '.join(map(hex_name, sorted(plan.capitals)))}]")
    return "\n".join(lines) + "\n"


def _contents(tile: MapTile) -> str:
    names = [str(tile.brings) if n == tile.home else h.name for n, h in enumerate(tile.hexes)]
    return " ".join(", ".join(names).split())
