"""The map of a game that builds its own."""

from dataclasses import dataclass, replace

from rules18xx.compiler.map_writer import map_file
from rules18xx.compiler.mapping import BUILDING, PIECES, build_map_maker
from rules18xx.compiler.problems import InputError, Problem
from rules18xx.compiler.resolve import load
from rules18xx.compiler.ruleset import Ruleset
from rules18xx.engine.mapping.pieces import BORDER, hex_name
from rules18xx.engine.track.board import Board
from rules18xx.engine.track.hexes import Hex, HexMap
from rules18xx.operations.inputs import RulesetLike, as_ruleset


@dataclass(frozen=True, slots=True)
class MapResult:
    """Places are hex names, one for each destination. `yaml` is an option that plays it again."""

    title: str
    seed: int
    homes: dict[str, str | None]
    capitals: list[str]
    destinations: dict[str, dict[str, int]]
    yaml: str
    hexes: HexMap
    warnings: tuple[Problem, ...]

    def to_svg(self) -> str:
        """A drawing, with each destination at its value in the first phase."""
        from rules18xx.reports.board_svg import board_svg

        labelled = {name: _labelled(space) for name, space in self.hexes.hexes.items()}
        board = Board(replace(self.hexes, hexes=labelled))
        return board_svg(board, "nobody", title=f"{self.title}, seed {self.seed}")

    def to_json(self) -> dict[str, object]:
        keys = ("title", "seed", "homes", "capitals", "destinations")
        return {key: getattr(self, key) for key in keys}


def make_map(spec: RulesetLike, *, seed: int = 0, players: int | None = None) -> MapResult:
    """The map on which a game of `spec` with this seed is played."""
    ruleset = as_ruleset(spec, players)
    if ruleset.get(PIECES) is None:
        message = f"{ruleset.label} does not build its map from pieces"
        raise InputError(Problem("error", "missing-rule", message, help="lost-atlas does"))
    if ruleset.players is None and len(ruleset.player_counts) == 1:
        ruleset = load(ruleset.spec, ruleset.player_counts[0])
    maker, warnings = build_map_maker(ruleset)
    plan = maker.make(seed)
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


def _counts_suited(ruleset: Ruleset) -> list[int]:
    """The player counts that play such a map; none if the count makes no difference to it."""
    general = load(ruleset.spec) if ruleset.players else ruleset
    by_players = general.rules[BUILDING].by_players
    return [count for count, rule in by_players.items() if rule == ruleset.need(BUILDING)]


def _labelled(space: Hex) -> Hex:
    terrain = [f"{'/'.join(kinds)} {cost or ''}".strip() for cost, kinds in space.tile.terrain]
    costs = [cost for cost, _ in space.tile.terrain if cost]
    border = [BORDER] if BORDER in space.tile.marks else []
    return space._replace(
        place=" ".join([space.place, *map(str, costs)] if space.place else terrain + border)
    )
