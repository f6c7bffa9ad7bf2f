"""From a Ruleset to the frozen rules that the engine plays."""

from collections.abc import Callable, Mapping
from typing import Any

from rules18xx.compiler.build import components
from rules18xx.compiler.build.boards import build_hex_map, build_supply
from rules18xx.compiler.build.launching import merger_turns
from rules18xx.compiler.build.mapmaking import PIECES, build_map_maker
from rules18xx.compiler.build.order import build_order
from rules18xx.compiler.build.powers import build_events
from rules18xx.compiler.build.references import broken_references
from rules18xx.compiler.build.routes import build_route_rules, build_train
from rules18xx.compiler.build.steps import STEPS
from rules18xx.compiler.build.support import obstacles
from rules18xx.compiler.build.values import by_count
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.game import rounds
from rules18xx.engine.game.board import Layout
from rules18xx.engine.game.ending import EndRules, Timing
from rules18xx.engine.game.order import OperatingOrder
from rules18xx.engine.game.rules import Charter, GameRules, Phase
from rules18xx.engine.game.runs import Running
from rules18xx.engine.game.shares import SaleDrop, SaleTiming, ShareRules
from rules18xx.engine.game.tiles import WATER, TrackRules
from rules18xx.engine.mapmaking.pieces import Plan
from rules18xx.engine.track.tiles import Tile

TURNS: dict[str, Callable[[Ruleset], rounds.Turns]] = {
    "once": lambda _: rounds.OneTurn(),
    "players": lambda ruleset: rounds.PlayersUntilAllPass(
        idle_moves_priority=ruleset.get("idle_round_priority") == "moves_on"
    ),
    "operating": lambda _: rounds.CorporationsInOrder(),
    "merging": merger_turns,
}
_BANK_BETWEEN_SETS: dict[str, Timing] = {
    "now": "now",
    "one_round": "this_round",
    "next_set": "this_set",
}


def build_game(ruleset: Ruleset) -> GameRules:
    """The rules of a ruleset loaded with a player count. Raises InputError if it is unplayable."""
    if problems := obstacles(ruleset) or broken_references(ruleset):
        raise InputError(problems)
    if (players := ruleset.players) is None:
        message = "a game needs a number of players"
        raise InputError(ruleset.problem("players", message=message, help="give --players"))
    charters, phases = components.build_charters(ruleset), components.build_phases(ruleset)
    maker = build_map_maker(ruleset)[0] if ruleset.get(PIECES) else None
    hex_map = Plan().hex_map(maker.box) if maker else build_hex_map(ruleset)
    supply = build_supply(ruleset)
    counts = {name: count for name, (_, count) in supply.items()}
    trains = {name: build_train(ruleset, name) for name in ruleset.need("trains")}
    bank = by_count(ruleset, "bank_size", players)
    cash = by_count(ruleset, "starting_cash", players) or 0
    if bank is not None and not ruleset.get("bank_pays_starting_cash", True):
        bank += cash * players
    return GameRules(
        players=players,
        currency=ruleset.get("currency", "{}"),
        bank=bank or 0,
        starting_cash=cash,
        corporations=charters,
        privates=components.build_privates(ruleset, players),
        trains=components.build_trains(ruleset),
        phases=phases,
        events=build_events(ruleset),
        market=components.build_market(ruleset),
        shares=_shares(ruleset, charters, players),
        layout=Layout(hex_map, counts, components.build_homes(ruleset, hex_map)),
        track=_track(ruleset, {name: tile for name, (tile, _) in supply.items()}, phases),
        home_timing=ruleset.need("home_token_timing"),
        running=Running(build_route_rules(ruleset), trains),
        order=OperatingOrder(build_order(ruleset)),
        sequence=_sequence(ruleset),
        end=_end(ruleset, unlimited_bank=bank is None),
        pool_trains_rust=ruleset.get("pool_trains_rust", True),
        map_maker=maker,
    )


def _percent(ruleset: Ruleset, key: str) -> int:
    value = ruleset.need(key)
    return value if isinstance(value, int) else 100


def _shares(ruleset: Ruleset, charters: Mapping[str, Charter], players: int) -> ShareRules:
    floats, drop, first = map(ruleset.need, ("float_percent", "sale_price_drop", "first_sale"))
    exceptions = ruleset.get("holding_limit_exceptions")
    zoned = isinstance(exceptions, dict) and exceptions["market_zone"]
    exempt = ruleset.get("certificate_limit_exempt") == "colored_zones"
    barred = first == "second_round" or ruleset.get("first_round_sales") == "forbidden"
    return ShareRules(
        float_percent={
            name: charter.president_percent if floats == "president" else floats
            for name, charter in charters.items()
        },
        incremental=ruleset.need("capitalisation") == "incremental",
        unsold_to_pool=ruleset.get("unsold_at_float") == "pool",
        pool_limit=_percent(ruleset, "pool_limit"),
        holding_limit=_percent(ruleset, "holding_limit"),
        unlimited_zones=frozenset({"orange", "brown"} if zoned else ()),
        certificate_limit=by_count(ruleset, "certificate_limit", players),
        uncounted_zones=frozenset({"yellow", "orange", "brown"} if exempt else ()),
        timing=SaleTiming(first_round=not barred, after_operating=first == "after_operating"),
        drop=None if drop == "none" else SaleDrop(drop["per"], drop.get("direction", "down")),
        falling_proceeds=ruleset.get("sale_proceeds") == "falling",
        closing_sale_paid=ruleset.get("closing_company", {}).get("seller_paid", True),
        presidency_counts_once=ruleset.get("president_certificate_count") != "by_shares",
        merger_tie=ruleset.get("merger_round", {}).get("president_tie", "other_president"),
    )


def _track(ruleset: Ruleset, tiles: Mapping[str, Tile], phases: Mapping[str, Phase]) -> TrackRules:
    towns = ruleset.get("town_upgrades", "never")
    sizes = {} if towns == "never" else {1: towns["single"], 2: towns["double"]}
    colors = [color for phase in phases.values() for color in phase.tile_colors]
    # A colour that no phase reaches may still be laid by a power that ignores the phase.
    colors += [tile.color for tile in tiles.values() if tile.color != WATER]
    # Bridges are ordinary lays for whoever has the power to lay their colour.
    special = [name for name in ruleset.get("special_tiles", ()) if name in tiles]
    barred = ruleset.get("barred_upgrades", {})
    return TrackRules(
        tiles=tiles,
        colors=tuple(dict.fromkeys(colors)),
        special=frozenset(name for name in special if tiles[name].color != WATER),
        town_upgrades=frozenset(size for size, becomes in sizes.items() if becomes == "town"),
        connected=ruleset.need("tile_lay_reach") == "connected",
        upgrade_rule=ruleset.need("upgrade_rule"),
        to_fixed_cities=ruleset.get("track_to_fixed_city") == "allowed",
        to_bridges=ruleset.get("track_to_bridge") != "builder_only",
        barred=frozenset((old, new) for old, news in barred.items() for new in news),
    )


def _round(ruleset: Ruleset, id_: str, written: Mapping[str, Any]) -> rounds.Round:
    def steps(stage: str) -> tuple[rounds.Step, ...]:
        return tuple(filter(None, (STEPS[name].build(ruleset) for name in written[stage])))

    return rounds.Round(
        id=id_,
        label=written.get("label", id_),
        turns=TURNS[written["turns"]](ruleset),
        stages=(steps("before"), steps("steps"), steps("after")),
        anytime=steps("anytime"),
        operating=written["turns"] == "operating",
        merging=written["turns"] == "merging",
    )


def _sequence(ruleset: Ruleset) -> rounds.Sequence:
    kinds = {id_: _round(ruleset, id_, each) for id_, each in ruleset.need("rounds").items()}
    rule, slots = ruleset.need("sequence"), []
    for slot in (*rule["opening"], *rule["cycle"]):
        written = slot if isinstance(slot, dict) else {"round": slot, "times": 1}
        times = None if written["times"] == "phase" else written["times"]
        when = (written.get("from_train"), written.get("in_last_cycle", True))
        slots.append(rounds.Slot(kinds[written["round"]], times, *when))
    cycles = None if rule["cycles"] == "unlimited" else rule["cycles"]
    return rounds.Sequence(tuple(slots), len(rule["opening"]), cycles)


def _end(ruleset: Ruleset, unlimited_bank: bool) -> EndRules:
    operating, top = ruleset.need("bank_break_in_or"), ruleset.get("top_of_market", "nothing")
    return EndRules(
        bank_floor=None if unlimited_bank else int(ruleset.get("bank_breaks_at") == "zero"),
        bank_in_operating=None if operating == "no_effect" else operating,
        bank_elsewhere=_BANK_BETWEEN_SETS.get(ruleset.need("bank_break_in_sr")),
        top_of_market=None if top == "nothing" else top,
        precedence=ruleset.get("end_precedence", "first"),
        tie_to_first_president=ruleset.get("winner_tie") == "first_to_operate",
        bankrupt_last=ruleset.get("bankrupt_rank") == "last",
        tie_to_priority=ruleset.get("unbroken_tie") == "priority",
        bank_in_merging=_BANK_BETWEEN_SETS.get(ruleset.get("bank_break_in_mr")),
        bank_recovers=ruleset.get("bank_recovers", False),
        final_merger_round=ruleset.get("final_merger_round", False),
    )
