"""A title's map: the printed one, or one built from pieces."""

from dataclasses import field

from rules18xx.compiler.build.boards import build_hex_map
from rules18xx.compiler.build.companies import build_homes
from rules18xx.compiler.build.mapmaking import BUILDING, PIECES, build_map_maker, made_map
from rules18xx.compiler.build.references import unknown_names
from rules18xx.compiler.cases.map_writer import map_file
from rules18xx.compiler.load import load
from rules18xx.compiler.problems import InputError, Problem
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.frozen import frozen
from rules18xx.engine.mapmaking.pieces import hex_name
from rules18xx.engine.track.board import Board, StopId
from rules18xx.engine.track.hexes import HexMap
from rules18xx.operations.inputs import RulesetLike, as_ruleset
from rules18xx.reports.drawing.board import board_svg


@frozen
class MapResult:
    """Places are hex names, one for each destination.

    `yaml` is an option that plays a built map again, and None for a printed one.
    """

    title: str
    seed: int
    homes: dict[str, str | None]
    capitals: list[str]
    destinations: dict[str, dict[str, int]]
    yaml: str | None
    hexes: HexMap
    warnings: tuple[Problem, ...]
    _stations: dict[StopId, list[str]] = field(default_factory=dict, repr=False)

    @property
    def heading(self) -> str:
        return self.title if self.yaml is None else f"{self.title}, seed {self.seed}"

    def to_svg(self) -> str:
        """A drawing, with every value of each off-board area and destination."""
        board = Board(self.hexes, tokens=self._stations)
        return board_svg(board, "nobody", title=self.heading, every_phase=True)

    def to_json(self) -> dict[str, object]:
        keys = ("title", "seed", "homes", "capitals", "destinations")
        return {key: getattr(self, key) for key in keys}


def make_map(spec: RulesetLike, *, seed: int = 0, players: int | None = None) -> MapResult:
    """The map on which a game of `spec` with this seed is played."""
    ruleset = as_ruleset(spec, players)
    if ruleset.get(PIECES) is None:
        return _printed(ruleset, seed)
    if ruleset.players is None and len(ruleset.player_counts) == 1:
        ruleset = load(ruleset.spec, ruleset.player_counts[0])
    maker, warnings = build_map_maker(ruleset)
    plan = made_map(ruleset, maker, seed)
    destinations = {
        hex_name(at): dict(maker.box.cards[placed.card])
        for placed in plan.placements
        for at in sorted(point for point, tile in placed.hexes() if tile.stops)[:1]
        if placed.card
    }
    return MapResult(
        ruleset.label,
        seed,
        {name: at and hex_name(at) for name, at in sorted(plan.homes().items())},
        sorted(map(hex_name, plan.capitals)),
        dict(sorted(destinations.items())),
        map_file(ruleset, maker, plan, _counts_suited(ruleset)),
        plan.hex_map(maker.box),
        (*ruleset.notices, *warnings),
    )


def _printed(ruleset: Ruleset, seed: int) -> MapResult:
    hexes = build_hex_map(ruleset)
    if wrong := [*unknown_names(ruleset)]:
        raise InputError(wrong)
    homes = build_homes(ruleset, hexes) if ruleset.get("corporations") else {}
    stations: dict[StopId, list[str]] = {}
    for name, (at, stop) in homes.items():
        stations.setdefault((at, stop or 0), []).append(name)
    places: dict[str, str | None] = {name: at for name, (at, _) in sorted(homes.items())}
    return MapResult(ruleset.label, seed, places, [], {}, None, hexes, ruleset.notices, stations)


def _counts_suited(ruleset: Ruleset) -> list[int]:
    """The player counts that play such a map; none if the count makes no difference to it."""
    general = load(ruleset.spec) if ruleset.players else ruleset
    by_players = general.rules[BUILDING].by_players
    return [count for count, rule in by_players.items() if rule == ruleset.need(BUILDING)]
